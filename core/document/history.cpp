#include "core/document/history.h"

#include "core/document/file/libraries.h"
#include "core/document/footprint.h"
#include "core/document/frames/animations.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/prefabs/prefab_edits.h"
#include "core/document/references.h"
#include "core/document/timeline/parents.h"

namespace boxwright {

namespace {

/// The focus follows a lone selected body, and the selection loses what is gone.
void settle(EditState& state) {
    focusOn(state, state.selection.items.size() == 1 ? *state.selection.items.begin() : ItemId());
    state.selection = pruned(std::move(state.selection), state);
    if (!state.selection.sequence.empty())
        state.currentSequence = state.selection.sequence;
    else if (!state.selection.trackKeys.empty())
        state.currentSequence = state.selection.trackKeys.begin()->track.sequence;
    if (state.selection.items.size() == 1 && !state.openPrefab)
        state.currentLayer = state.document.items.find(*state.selection.items.begin())->layer();
}

/// Refuses an edit that would make the project too large to open again, unless it was so already.
void refuseOversize(EditState& next, const EditState& before) {
    const Outcome<Expansion> size = before.expansion
                                        ? expansionOf(next.project(), before.project(), *before.expansion)
                                        : expansionOf(next.project());
    if (!size.value && (before.expansion || expansionOf(before.project()).value))
        throw EditError(size.problems.front().cause);
    next.expansion = size.value;
}

} // namespace

EditState edited(const EditState& before, const Edit& edit) {
    EditState next = before;
    edit(next);
    refuseCycle(next, before);
    refuseBadParents(next.document, before.document);
    writeBackOpenPrefab(next);
    refuseOversize(next, before);
    dropDangling(next, before);
    settle(next);
    return next;
}

History::History(Document document, std::size_t maxUndoBytes)
    : m_current{std::move(document), {}}, m_maxUndoBytes(maxUndoBytes) {}

void History::select(Selection selection) {
    m_current.selection = std::move(selection);
    settle(m_current);
}

void History::setFocus(Focus focus) {
    if (!m_current.selection.items.contains(focus.body))
        m_current.selection = Selection::of(focus.body);
    m_current.focus = std::move(focus);
    settle(m_current);
}

void History::changeView(const Edit& change) {
    cancel();
    change(m_current);
    writeBackOpenPrefab(m_current);
    settle(m_current);
}

void History::link(const Linker& linker) {
    Document& project = m_current.openPrefab ? m_current.openPrefab->project : m_current.document;
    const std::shared_ptr<const Linked> before = project.linked;
    boxwright::link(project, linker(project.libraries));
    m_current.document.linked = project.linked;
    if (project.linked != before)
        m_current.expansion.reset();
}

void History::replace(std::string label, Document document) {
    cancel();
    EditState next{std::move(document), m_current.selection};
    settle(next);
    show(std::move(next));
    commit(std::move(label));
}

std::optional<std::string> History::edit(std::string label, const Edit& edit) {
    cancel();
    auto refusal = preview(edit);
    commit(std::move(label));
    return refusal;
}

std::optional<std::string> History::preview(const Edit& edit) {
    if (EditState& from = m_base ? *m_base : m_current; !from.expansion)
        from.expansion = expansionOf(from.project()).value;
    try {
        show(edited(base(), edit));
    } catch (const EditError& error) {
        return error.what();
    }
    return std::nullopt;
}

void History::show(EditState next) {
    if (!m_base)
        m_base = std::move(m_current);
    m_current = std::move(next);
}

void History::commit(std::string label) {
    if (m_base && m_base->project() != m_current.project()) {
        const std::size_t bytes = bytesOnlyIn(*m_base, m_current);
        m_undo.push_back({std::move(label), std::move(*m_base), m_revision, bytes});
        m_redo.clear();
        m_revision = ++m_lastRevision;
        std::size_t total = 0;
        for (const Step& step : m_undo)
            total += step.bytes;
        // The last edit can be undone however large it is.
        for (; total > m_maxUndoBytes && m_undo.size() > 1; m_undo.pop_front())
            total -= m_undo.front().bytes;
    }
    m_base.reset();
}

void History::cancel() {
    if (m_base)
        m_current = std::move(*m_base);
    m_base.reset();
}

void History::travel(std::deque<Step>& from, std::deque<Step>& to) {
    cancel();
    if (from.empty())
        return;
    Step step = std::move(from.back());
    from.pop_back();
    std::swap(step.state, m_current);
    std::swap(step.revision, m_revision);
    to.push_back(std::move(step));
}

} // namespace boxwright
