#include "widgets/editor/session.h"

#include "core/document/libraries.h"
#include "widgets/commands/background_work.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace boxwright {

namespace {

constexpr std::size_t manyBodies = 5000; ///< Editing and showing fewer takes under 0.1 s.

bool isLarge(const Document& before, const Document& after) {
    if (std::max(before.bodies.size(), after.bodies.size()) < manyBodies)
        return false;
    const Changes changes = changesBetween(before, after);
    return changes.affectsAllBodies || changes.bodies.size() >= manyBodies ||
           before.world.pixelsPerMeter != after.world.pixelsPerMeter;
}

void commitTo(History& history, const QString& label) {
    if (std::vector<History::Step> dropped = history.commit(label.toStdString()); !dropped.empty())
        freeInBackground(std::move(dropped));
}

} // namespace

Session::Session(Document document) : m_history(std::move(document)) {
    connect(&m_libraries, &LibraryCache::changed, this, [this] { publish([] {}); });
}

void Session::publish(const std::function<void()>& change) {
    const EditState before = state();
    change();
    m_history.link([this](const std::vector<std::string>& files) { return m_libraries.linked(files); });
    const Changes changes = changesBetween(before.document, document());
    const bool isReselected = before.selection != selection();
    if (isReselected || !changes.looksTheSame())
        ++m_revision;
    if (!changes.looksTheSame())
        emit changed(changes);
    if (isReselected)
        emit selectionChanged();
    emit updated();
}

std::optional<EditState> Session::workOut(const QString& label, const Edit& edit) {
    const QScopedValueRollback guard(m_isPreparing, true);
    const bool isNested = isWaitingForWork(); // Then the views' preparations are the other worker's.
    std::optional<EditState> next;
    try {
        // A timer may change the document meanwhile, and the edit must not take that back.
        for (int revision = m_revision - 1; std::exchange(revision, m_revision) != m_revision;) {
            const auto work = [&, base = m_history.base(), shown = document()](const Progress&) {
                next = edited(base, edit);
                if (!isNested && isLarge(shown, next->document))
                    emit preparing(next->document);
            };
            if (!runInBackground(QApplication::activeWindow(), label, std::cref(work), true,
                                 selection().bodies.size()))
                throw EditError(tr("Canceled.").toStdString());
        }
    } catch (const EditError& refusal) {
        emit notice(QString::fromStdString(refusal.what()));
        return std::nullopt;
    }
    return next;
}

void Session::prepareFor(Document next) {
    link(next, m_libraries.linked(next.libraries));
    if (isWaitingForWork() || !isLarge(document(), next))
        return;
    const QScopedValueRollback guard(m_isPreparing, true);
    runInBackground(
        QApplication::activeWindow(), tr("Laying out the level"),
        [&](const Progress&) { emit preparing(next); }, false);
}

void Session::reset(Document document) {
    emit interrupting();
    publish([&] { m_history = History(std::move(document)); });
}

void Session::swap(History& other) {
    endGesture();
    emit interrupting();
    publish([&] { std::swap(m_history, other); });
}

void Session::changeView(const Edit& change) {
    emit interrupting();
    EditState next = m_history.base();
    change(next);
    prepareFor(next.document);
    publish([&] { m_history.changeView([&](EditState& state) { state = std::move(next); }); });
}

void Session::markSaved() {
    publish([&] { m_history.markSaved(); });
}

void Session::markUnsaved() {
    publish([&] { m_history.markUnsaved(); });
}

bool Session::edit(const QString& label, const Edit& edit) {
    emit interrupting();
    std::optional<EditState> next = workOut(label, edit);
    publish([&] {
        m_history.cancel();
        if (next)
            m_history.show(std::move(*next));
        commitTo(m_history, label);
    });
    return next.has_value();
}

void Session::replace(const QString& label, Document document) {
    emit interrupting();
    link(document, m_libraries.linked(document.libraries));
    prepareFor(document);
    publish([&] { m_history.replace(label.toStdString(), std::move(document)); });
}

void Session::endGesture() {
    if (!m_history.isPreviewing() && !m_held)
        return;
    emit interrupting();
    cancel();
}

void Session::setFocus(Focus focus) {
    endGesture();
    publish([&] { m_history.setFocus(std::move(focus)); });
}

void Session::select(Selection selection) {
    endGesture();
    publish([&] { m_history.select(std::move(selection)); });
}

void Session::undo() {
    if (m_history.isPreviewing() || m_held)
        return endGesture();
    emit interrupting();
    prepareFor(m_history.afterUndo().document);
    publish([&] { m_history.undo(); });
}

void Session::redo() {
    emit interrupting();
    prepareFor(m_history.afterRedo().document);
    publish([&] { m_history.redo(); });
}

bool Session::preview(const Edit& edit) {
    std::optional<std::string> refusal;
    publish([&] { refusal = m_history.preview(edit); });
    if (refusal)
        emit notice(QString::fromStdString(*refusal));
    return !refusal;
}

bool Session::preview(const QString& label, const Edit& edit) {
    std::optional<EditState> next = workOut(label, edit);
    if (next)
        publish([&] { m_history.show(std::move(*next)); });
    return next.has_value();
}

void Session::previewOrHold(Edit edit) {
    if (selection().bodies.size() < manyBodies)
        preview(edit);
    else
        m_held = std::move(edit);
}

void Session::commit(const QString& label) {
    if (m_held)
        preview(label, std::exchange(m_held, nullptr));
    publish([&] { commitTo(m_history, label); });
}

void Session::cancel() {
    m_held = nullptr;
    if (m_history.isPreviewing())
        prepareFor(m_history.base().document);
    publish([&] { m_history.cancel(); });
}

} // namespace boxwright
