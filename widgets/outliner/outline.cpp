#include "widgets/outliner/outline.h"

#include "core/document/joints/joints.h"
#include "core/document/timeline/parents.h"
#include "widgets/common/qt_types.h"

#include <map>

namespace boxwright {
namespace {

std::string_view parentOf(const ProjectItem& item) {
    return item.is<Body>() ? std::string_view(item.as<Body>()->parent) : std::string_view();
}

std::string_view prefabOf(const ProjectItem& item) {
    return item.is<Instance>() ? std::string_view(item.as<Instance>()->prefab) : std::string_view();
}

} // namespace

struct Outline::Listed {
    double order;
    std::size_t rankById;
    const ProjectItem* item;
};

Outline::Outline(const Document& document, QStringList words) : m_words(std::move(words)) {
    m_nodes.reserve(document.items.size() + document.joints.size() + document.layers.size() + 2);
    addBodies(document);
    addJoints(document);
}

bool Outline::hasSameRows(const ProjectItem& a, const ProjectItem& b) {
    return a.order() == b.order() && a.layer() == b.layer() && a.group() == b.group() &&
           parentOf(a) == parentOf(b) && prefabOf(a) == prefabOf(b) &&
           std::ranges::equal(a.shapes(), b.shapes(), {}, &Shape::id, &Shape::id) &&
           std::ranges::equal(a.images(), b.images(), {}, &Image::id, &Image::id);
}

bool Outline::passes(const std::string& names, const GameData& data) const {
    QString text = toQt(names);
    for (const std::string& tag : data.tags)
        text += ' ' + toQt(tag);
    return std::ranges::all_of(m_words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::size_t Outline::addNode(Kind kind, std::string id, std::size_t parent) {
    if (kind == Kind::Group || kind == Kind::Row)
        m_gatherings.push_back(m_nodes.size());
    m_nodes.push_back({kind, static_cast<int>(m_nodes[parent].children.size()), std::move(id), parent, {}});
    return m_nodes[parent].children.emplace_back(m_nodes.size() - 1);
}

void Outline::addBodies(const Document& document) {
    constexpr std::size_t leastInRow = 3;
    std::map<std::string, std::size_t> layerNodes;
    for (auto layer = document.layers.rbegin(); layer != document.layers.rend(); ++layer)
        layerNodes[layer->id] = addNode(Kind::Layer, layer->id, 0);
    std::vector<Listed> bodies;
    for (const ProjectItem& item : document.items)
        if (m_words.isEmpty() ||
            passes(item.name() + ' ' + item.id().text + ' ' + item.group(), item.gameData()))
            bodies.push_back({item.order(), bodies.size(), &item});
    std::ranges::sort(bodies, std::greater(),
                      [](const Listed& next) { return std::pair(next.order, next.rankById); });
    m_bodyNodes.resize(bodies.size());
    std::multimap<std::string_view, const Listed*> children;
    std::map<std::size_t, std::vector<const Listed*>> byLayer;
    for (const Listed& body : bodies) {
        const ProjectItem& item = *body.item;
        const auto find = [&](const std::string& id) { return findBody(document, {id}); };
        if (m_words.isEmpty() && !parentOf(item).empty() && find(item.as<Body>()->parent) &&
            parentDepthOf(*item.as<Body>(), find) < greatestParentDepth)
            children.emplace(parentOf(item), &body);
        else
            byLayer[layerNodes[layerOf(document, item).id]].push_back(&body);
    }
    const std::function<void(const Listed&, std::size_t)> add = [&](const Listed& body, std::size_t under) {
        const ProjectItem& item = *body.item;
        const std::size_t node = m_bodyNodes[body.rankById] = addNode(Kind::Body, item.id().text, under);
        for (auto [child, end] = children.equal_range(item.id().text); child != end; ++child)
            add(*child->second, node);
        if (item.shapes().size() + item.images().size() < 2)
            return;
        for (const Shape& shape : item.shapes())
            addNode(Kind::Shape, shape.id.text, node);
        for (const Image& image : item.images())
            addNode(Kind::Image, image.id, node);
    };
    for (const auto& [layer, listed] : byLayer) {
        // A group stands where its frontmost item does.
        std::map<std::string_view, std::size_t> groups;
        for (auto first = listed.begin(), end = first; first != listed.end(); first = end) {
            const ProjectItem& item = *(*first)->item;
            const bool mayStartRow = item.is<Instance>() && item.group().empty() && m_words.isEmpty();
            end = std::find_if_not(first + 1, listed.end(), [&](const Listed* next) {
                return mayStartRow && next->item->group().empty() && prefabOf(*next->item) == prefabOf(item);
            });
            std::size_t under = layer;
            if (end - first >= static_cast<std::ptrdiff_t>(leastInRow))
                under = addNode(Kind::Row, std::string(prefabOf(item)), layer);
            else if (!item.group().empty())
                under = groups.contains(item.group())
                            ? groups[item.group()]
                            : groups[item.group()] = addNode(Kind::Group, item.group(), layer);
            for (auto each = first; each != end; ++each)
                add(**each, under);
        }
    }
}

void Outline::addJoints(const Document& document) {
    std::vector<std::pair<QString, const Joint*>> joints;
    for (const Joint& joint : document.joints)
        if (const std::string name = nameOf(document, joint);
            m_words.isEmpty() || passes(name + ' ' + joint.id.text, joint))
            joints.emplace_back(toQt(name), &joint);
    std::ranges::stable_sort(joints, nameOrder(), &std::pair<QString, const Joint*>::first);
    const std::size_t heading = joints.empty() ? 0 : addNode(Kind::Joints, {}, 0);
    for (const auto& [name, joint] : joints)
        m_jointNodes[joint->id] = addNode(Kind::Joint, joint->id.text, heading);
}

Selection Outline::selectionAt(std::size_t index) const {
    const Node& node = m_nodes[index];
    switch (node.kind) {
    case Kind::Body: return Selection::of(ItemId{node.id});
    case Kind::Shape: return Selection::of(ShapeAddress{{{m_nodes[node.parent].id}}, {node.id}});
    case Kind::Image: return Selection::of(ImageAddress{{m_nodes[node.parent].id}, node.id});
    case Kind::Joint: return Selection::of(JointId{node.id});
    case Kind::Group:
    case Kind::Row: break;
    default: return {};
    }
    Selection members;
    for (std::vector<std::size_t> waiting = node.children; !waiting.empty();) {
        const Node& next = m_nodes[waiting.back()];
        waiting.pop_back();
        if (next.kind == Kind::Body)
            members.items.insert({next.id});
        waiting.insert(waiting.end(), next.children.begin(), next.children.end());
    }
    return members;
}

void Outline::gatherWholeGroups(std::vector<std::size_t>& nodes) const {
    if (m_gatherings.empty())
        return;
    std::unordered_map<std::size_t, std::size_t> counts;
    for (const std::size_t node : nodes)
        ++counts[m_nodes[node].parent];
    const auto isWhole = [&](std::size_t node) {
        return (m_nodes[node].kind == Kind::Group || m_nodes[node].kind == Kind::Row) && counts[node] > 1 &&
               counts[node] == m_nodes[node].children.size();
    };
    std::erase_if(nodes, [&](std::size_t node) { return isWhole(m_nodes[node].parent); });
    std::ranges::copy_if(m_gatherings, std::back_inserter(nodes), isWhole);
}

std::size_t Outline::nodeOf(const ItemId& id) const {
    const auto idOf = [this](std::size_t node) -> const std::string& { return m_nodes[node].id; };
    const auto found = std::ranges::lower_bound(m_bodyNodes, id.text, {}, idOf);
    return found != m_bodyNodes.end() && idOf(*found) == id.text ? *found : 0;
}

std::vector<std::size_t> Outline::nodesOf(const Selection& selection) const {
    std::vector<std::size_t> nodes;
    for (const JointId& id : selection.joints)
        if (m_jointNodes.contains(id))
            nodes.push_back(m_jointNodes.at(id));
    // Both are in id order, so in a large selection the next is most often the one.
    auto next = m_bodyNodes.begin();
    for (const ItemId& id : selection.items) {
        if (next != m_bodyNodes.end() && m_nodes[*next].id != id.text)
            next = std::ranges::lower_bound(
                next, m_bodyNodes.end(), id.text, {},
                [this](std::size_t node) -> const std::string& { return m_nodes[node].id; });
        if (next == m_bodyNodes.end() || m_nodes[*next].id != id.text)
            continue;
        const std::size_t body = *next++;
        const std::size_t before = nodes.size();
        for (const std::size_t part : m_nodes[body].children)
            if (m_nodes[part].kind == Kind::Shape
                    ? selection.shapes.contains({{id}, {m_nodes[part].id}})
                    : m_nodes[part].kind == Kind::Image && selection.images.contains({id, m_nodes[part].id}))
                nodes.push_back(part);
        if (nodes.size() == before)
            nodes.push_back(body);
    }
    gatherWholeGroups(nodes);
    return nodes;
}

} // namespace boxwright
