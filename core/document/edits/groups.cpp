#include "core/document/edits/groups.h"

#include <map>

namespace boxwright {
namespace {

std::map<std::string, std::size_t> groupSizes(const Content& content) {
    std::map<std::string, std::size_t> sizes;
    for (const ProjectItem& item : content.items)
        if (!item.group().empty())
            ++sizes[item.group()];
    return sizes;
}

} // namespace

std::set<ItemId> groupAround(const Content& content, const ItemId& id) {
    std::set<ItemId> members{id};
    if (const ProjectItem* item = content.items.find(id); item && !item->group().empty())
        for (const ProjectItem& other : content.items)
            if (other.group() == item->group())
                members.insert(members.end(), other.id());
    return members;
}

std::string groupSelection(EditState& state, const std::string& stem) {
    const auto taken = groupSizes(state.document);
    const std::string name =
        freeName(stem, " ", [&](const std::string& each) { return taken.contains(each); });
    const std::string layer = itemsOf(state.document, state.selection).back()->layer();
    for (const ItemId& id : state.selection.items)
        state.document.items.update(id, [&](ProjectItem& item) {
            // Another layer may scroll differently, or be left out of the export.
            if (item.layer() != layer)
                throw EditError("A group lies on one layer. Move these items to the same layer first.");
            item.group() = name;
        });
    state.selection = {state.selection.items};
    return name;
}

void ungroupSelection(EditState& state) {
    for (const ItemId& id : state.selection.items)
        state.document.items.update(id, [](ProjectItem& item) { item.group().clear(); });
}

void moveIntoGroup(EditState& state, const std::string& name) {
    std::map<std::string, std::size_t> unselected = groupSizes(state.document);
    for (const ProjectItem* item : itemsOf(state.document, state.selection))
        --unselected[item->group()];
    for (const ItemId& id : state.selection.items)
        state.document.items.update(id, [&](ProjectItem& item) {
            if (!name.empty() || unselected[item.group()] > 0)
                item.group() = name;
        });
}

void renameGroup(Content& content, const std::string& from, const std::string& to) {
    if (to.empty() || groupSizes(content).contains(to))
        throw EditError("A group needs a name that no other group has.");
    for (const Table<ProjectItem> before = content.items; const ProjectItem& item : before)
        if (item.group() == from)
            content.items.update(item.id(), [&](ProjectItem& member) { member.group() = to; });
}

void setHidden(Content& content, const std::set<ItemId>& ids, bool isHidden) {
    for (const ItemId& id : ids)
        content.items.update(id, [isHidden](ProjectItem& item) { item.hidden() = isHidden; });
}

void regroupCopies(const Content& content, std::vector<ProjectItem>& copies) {
    std::map<std::string, std::size_t> copied;
    for (const ProjectItem& copy : copies)
        if (!copy.group().empty())
            ++copied[copy.group()];
    if (copied.empty())
        return;
    std::map<std::string, std::size_t> sizes = groupSizes(content);
    std::map<std::string, std::string> names;
    for (const auto& [name, count] : copied) {
        if (!sizes.contains(name) || count < sizes[name])
            continue;
        // "Bridge 2" is followed by "Bridge 3".
        const std::size_t space = name.find_last_not_of("0123456789");
        const std::string stem =
            space > 0 && space < name.size() - 1 && name[space] == ' ' ? name.substr(0, space) : name;
        names[name] = freeName(stem, " ", [&](const std::string& each) {
            return sizes.contains(each) || copied.contains(each);
        });
        sizes[names[name]] = count;
    }
    for (ProjectItem& copy : copies)
        if (names.contains(copy.group()))
            copy.group() = names[copy.group()];
}

} // namespace boxwright
