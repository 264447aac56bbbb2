#include "core/script/subject.h"

#include "core/document/file/libraries.h"
#include "core/document/footprint.h"
#include "core/document/prefabs/instances.h"
#include "core/document/references.h"
#include "core/exchange/files.h"
#include "core/script/lists.h"
#include "core/script/sandbox.h"

#include <utility>

namespace boxwright {
namespace {

bool holdsItself(const Document& document, const PrefabId& id) {
    const Prefab* prefab = document.prefabs.find(id);
    return prefab && std::ranges::any_of(itemsOfKind<Instance>(*prefab), [&](const Instance& instance) {
               return containsPrefab(document, instance.prefab, id.text);
           });
}

void refuseNewCycles(const Document& document, const Document& start) {
    for (const Prefab& prefab : document.prefabs)
        if (holdsItself(document, prefab.id) && !holdsItself(start, prefab.id))
            throw EditError("The prefab " + json::inQuotes(prefab.id.text) + " cannot contain itself.");
}

} // namespace

Subject::Subject(const EditState& start, Access access, std::filesystem::path folder, std::size_t maxBytes)
    : m_start(start), m_settled(start), m_state(start), m_access(access), m_folder(std::move(folder)),
      m_maxBytes(maxBytes) {}

void Subject::spend(std::size_t bytes) {
    // What is written often replaces as much, so only measuring tells. That is too slow to do each time.
    constexpr std::size_t measurementsPerBound = 16;
    if ((m_unmeasuredBytes += bytes) < m_maxBytes / measurementsPerBound)
        return;
    if (!m_startBytes)
        m_startBytes = bytesHeldBy(typeOf<Document>(), &m_start.document);
    if (bytesHeldBy(typeOf<Document>(), &m_state.document) + bytes > *m_startBytes + m_maxBytes)
        throw EditError(outOfMemoryText(m_maxBytes));
    m_unmeasuredBytes = 0;
}

Document& Subject::change(std::size_t bytes) {
    if (m_access == Access::Read)
        throw EditError("A check or an export format can only read the project.");
    spend(bytes);
    m_isSettled = false;
    return m_state.document;
}

const EditState& Subject::settled() {
    if (m_isSettled)
        return m_settled;
    if (m_state.document.libraries != m_settled.document.libraries) {
        for (const std::string& library : m_state.document.libraries)
            requireReadable(library);
        link(m_state.document, readLibraries(m_state.document.libraries));
        m_settled.expansion.reset();
    }
    if (!m_state.document.prefabs.changesSince(m_settled.document.prefabs).empty())
        refuseNewCycles(m_state.document, m_start.document);
    goBackTo(edited(m_settled, [this](EditState& next) { next = m_state; }));
    return m_settled;
}

void Subject::apply(const Edit& edit) {
    settled();
    change();
    const EditState next = edited(m_settled, edit);
    spend(bytesOnlyIn(next, m_settled));
    goBackTo(next);
    m_frontOrder.reset();
}

void Subject::changeView(const Edit& change) {
    goBackTo(edited(settled(), change));
}

void Subject::goBackTo(const EditState& earlier) {
    m_state = m_settled = earlier;
    m_isSettled = true;
    m_hasRemoved = false;
}

void Subject::dropDanglingReferences() {
    if (m_hasRemoved)
        settled();
}

void Subject::file(ProjectItem& item) {
    if (!m_frontOrder) {
        m_frontOrder = 0;
        for (const ProjectItem& other : document().items)
            m_frontOrder = std::max(*m_frontOrder, std::floor(other.order()));
    }
    if (item.order() == 0)
        item.order() = *m_frontOrder + 1;
    m_frontOrder = std::max(*m_frontOrder, std::floor(item.order()));
    if (item.layer().empty())
        item.layer() = m_state.currentLayer;
    if (item.layer() == mainLayer)
        item.layer().clear();
}

bool Subject::mayRead(const std::string& file) const {
    const auto realOf = [](const std::string& path) { return finalPath(QString::fromStdString(path)); };
    if (isBuiltIn(file) ||
        (!m_folder.empty() && realOf(file).startsWith(realOf(utf8FromPath(m_folder)) + '/')))
        return true;
    std::call_once(m_gatherNames, [this] {
        const ReferenceVisit gather = [this](Reference kind, const std::string& id) {
            if (isPath(kind))
                m_namedFiles.insert(id);
        };
        Document start = m_start.project();
        visitReferences(fieldsOf(Tag<Document>{}), &start, gather);
        for (const Library& library : start.linked ? start.linked->libraries : std::vector<Library>()) {
            static_cast<Definitions&>(start) = library;
            static_cast<Content&>(start) = {};
            visitReferences(fieldsOf(Tag<Document>{}), &start, gather);
        }
    });
    return m_namedFiles.contains(file);
}

void Subject::requireReadable(const std::string& file) const {
    if (!mayRead(file))
        throw EditError("A script cannot have " + json::inQuotes(file) +
                        " read. It is outside the project's folder, and the project did not name it before.");
}

} // namespace boxwright
