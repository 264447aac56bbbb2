#include "widgets/outliner/outliner_model.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/layers.h"
#include "core/document/joints/joints.h"
#include "core/document/timeline/parents.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <array>

namespace boxwright {

namespace {

const QString rowsMimeType = "application/x-boxwright-rows";

QIcon iconOf(const Body& body) {
    const auto color = isDynamic(body)                    ? &Theme::dynamicBody
                       : body.type == BodyType::Kinematic ? &Theme::kinematicBody
                                                          : &Theme::staticBody;
    if (!body.animations.empty())
        return icon("frames", color);
    if (body.shapes.empty() && !body.images.empty())
        return icon("image", &Theme::quietText);
    return icon(isDynamic(body)                    ? "dynamic"
                : body.type == BodyType::Kinematic ? "kinematic"
                : body.terrain                     ? "terrain"
                                                   : "body",
                color);
}

QIcon iconOf(const ProjectItem& item) {
    return item.visit([](const Body& body) { return iconOf(body); },
                      [](const Marker&) { return icon("marker", &Theme::marker); },
                      [](const Note&) { return icon("note", &Theme::sensor); },
                      [](const Instance&) { return icon("prefab", &Theme::marker); },
                      [](const Tiles&) { return icon("tiles", &Theme::quietText); });
}

std::string_view parentOf(const ProjectItem& item) {
    return item.is<Body>() ? std::string_view(item.as<Body>()->parent) : std::string_view();
}

bool hasSameRows(const ProjectItem& a, const ProjectItem& b) {
    return a.order() == b.order() && a.layer() == b.layer() && parentOf(a) == parentOf(b) &&
           std::ranges::equal(a.shapes(), b.shapes(), {}, &Shape::id, &Shape::id) &&
           std::ranges::equal(a.images(), b.images(), {}, &Image::id, &Image::id);
}

} // namespace

OutlinerModel::OutlinerModel(Session& session, QObject* parent)
    : QAbstractItemModel(parent), m_session(session) {
    connect(&session, &Session::changed, this, &OutlinerModel::apply);
    reload();
}

void OutlinerModel::setFilter(const QString& filter) {
    m_words = filter.split(' ', Qt::SkipEmptyParts);
    reload();
}

void OutlinerModel::apply(const Changes& changes) {
    const Document& now = m_session.document();
    const auto resizes = [](const auto& table) { return !table.added.empty() || !table.removed.empty(); };
    if (changes.affectsAllItems || resizes(changes.items) || resizes(changes.joints) ||
        (!m_words.isEmpty() && !changes.empty()) ||
        !std::ranges::all_of(changes.items.changed, [&](const ItemId& id) {
            return hasSameRows(*m_document.items.find(id), *now.items.find(id));
        }))
        return reload();
    m_document = now;
    // One row's signal repaints the whole view.
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(0, ColumnCount - 1), {Qt::DecorationRole});
}

bool OutlinerModel::passes(const std::string& name, const std::string& id, const GameData& data) const {
    if (m_words.isEmpty())
        return true;
    QString text = toQt(name + ' ' + id);
    for (const std::string& tag : data.tags)
        text += ' ' + toQt(tag);
    return std::ranges::all_of(m_words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::size_t OutlinerModel::addNode(Kind kind, std::string id, std::size_t parent) {
    m_nodes.push_back({kind, static_cast<int>(m_nodes[parent].children.size()), std::move(id), parent, {}});
    return m_nodes[parent].children.emplace_back(m_nodes.size() - 1);
}

void OutlinerModel::addBodies() {
    std::map<std::string, std::size_t> layerNodes;
    for (auto layer = m_document.layers.rbegin(); layer != m_document.layers.rend(); ++layer)
        layerNodes[layer->id] = addNode(Kind::Layer, layer->id, 0);

    struct Listed {
        double order;
        std::size_t rankById;
        const ProjectItem* item;
    };

    std::vector<Listed> bodies;
    for (const ProjectItem& item : m_document.items)
        if (passes(item.name(), item.id().text, item.gameData()))
            bodies.push_back({item.order(), bodies.size(), &item});
    std::ranges::sort(bodies, std::greater(),
                      [](const Listed& next) { return std::pair(next.order, next.rankById); });
    m_bodyNodes.resize(bodies.size());
    std::multimap<std::string_view, const Listed*> children;
    const auto isChild = [&](const ProjectItem& item) {
        const auto find = [&](const std::string& id) { return findBody(m_document, {id}); };
        return m_words.isEmpty() && !parentOf(item).empty() && find(item.as<Body>()->parent) &&
               parentDepthOf(*item.as<Body>(), find) < greatestParentDepth;
    };
    for (const Listed& body : bodies)
        if (isChild(*body.item))
            children.emplace(parentOf(*body.item), &body);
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
    for (const Listed& body : bodies)
        if (!isChild(*body.item))
            add(body, layerNodes[layerOf(m_document, *body.item).id]);
}

void OutlinerModel::reload() {
    beginResetModel();
    m_document = m_session.document();
    m_nodes = {{Kind::Root, 0, {}, 0, {}}};
    m_nodes.reserve(m_document.items.size() + m_document.joints.size() + m_document.layers.size() + 2);
    m_jointNodes.clear();
    addBodies();
    std::size_t group = 0;
    for (const Joint& joint : m_document.joints) {
        if (!m_words.isEmpty() && !passes(nameOf(m_document, joint), joint.id.text, joint))
            continue;
        group = group > 0 ? group : addNode(Kind::Joints, {}, 0);
        m_jointNodes[joint.id] = addNode(Kind::Joint, joint.id.text, group);
    }
    endResetModel();
}

const Layer* OutlinerModel::layerAt(const QModelIndex& index) const {
    return nodeAt(index).kind == Kind::Layer
               ? &*std::ranges::find(m_document.layers, nodeAt(index).id, &Layer::id)
               : nullptr;
}

Selection OutlinerModel::selectionAt(const QModelIndex& index) const {
    const Node& node = nodeAt(index);
    switch (node.kind) {
    case Kind::Body: return Selection::of(ItemId{node.id});
    case Kind::Shape: return Selection::of(ShapeAddress{{{m_nodes[node.parent].id}}, {node.id}});
    case Kind::Image: return Selection::of(ImageAddress{{m_nodes[node.parent].id}, node.id});
    case Kind::Joint: return Selection::of(JointId{node.id});
    default: return {};
    }
}

std::size_t OutlinerModel::nodeOf(const ItemId& id) const {
    const auto idOf = [this](std::size_t node) -> const std::string& { return m_nodes[node].id; };
    const auto found = std::ranges::lower_bound(m_bodyNodes, id.text, {}, idOf);
    return found != m_bodyNodes.end() && idOf(*found) == id.text ? *found : 0;
}

std::vector<std::size_t> OutlinerModel::nodesOf(const Selection& selection) const {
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
    return nodes;
}

QItemSelection OutlinerModel::rowsOf(const Selection& selection) const {
    std::vector<std::pair<std::size_t, int>> rows;
    for (const std::size_t node : nodesOf(selection))
        rows.emplace_back(m_nodes[node].parent, m_nodes[node].row);
    std::ranges::sort(rows);
    QItemSelection ranges;
    for (std::size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == std::pair(rows[last].first, rows[last].second + 1))
            ++last;
        const QModelIndex parent = indexOf(rows[first].first);
        ranges.select(index(rows[first].second, 0, parent),
                      index(rows[last].second, ColumnCount - 1, parent));
    }
    return ranges;
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row])
                                         : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& index) const {
    return indexOf(nodeAt(index).parent);
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

QVariant OutlinerModel::layerData(const Layer& layer, int column, int role) const {
    const bool isCurrent = m_session.state().currentLayer == layer.id ||
                           (m_session.state().currentLayer.empty() && layer.id == mainLayer);
    if (role == Qt::ToolTipRole)
        return std::array{tr("New bodies go to the layer that was clicked last"), tr("Show or hide"),
                          tr("Lock against clicks on the canvas"), tr("Export, or leave out")}
            .at(column);
    if (role != Qt::DecorationRole)
        return column == Name && (role == Qt::DisplayRole || role == Qt::EditRole) ? nameOrId(layer)
                                                                                   : QVariant();
    if (column == Name)
        return icon("layers", isCurrent ? &Theme::accent : &Theme::quietText);
    const bool isUsual = column == Visible  ? layer.visible
                         : column == Locked ? !layer.locked
                                            : layer.exported;
    return icon(std::array{"eye", "lock", "export"}.at(column - 1) +
                    QString(isUsual == (column == Locked) ? "-off" : ""),
                isUsual ? &Theme::quietText : &Theme::accent);
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    if (const Layer* layer = layerAt(index))
        return layerData(*layer, index.column(), role);
    const bool wantsIcon = role == Qt::DecorationRole;
    if (!index.isValid() || index.column() != Name ||
        (!wantsIcon && role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    const Node& node = nodeAt(index);
    if (node.kind == Kind::Body)
        return wantsIcon ? QVariant(iconOf(*m_document.items.find({node.id})))
                         : toQt(nameOf(*m_document.items.find({node.id})));
    if (node.kind == Kind::Joints || node.kind == Kind::Joint)
        return wantsIcon                   ? QVariant(icon("joint", &Theme::joint))
               : node.kind == Kind::Joints ? tr("Joints")
                                           : toQt(nameOf(m_document, *m_document.joints.find({node.id})));
    if (!wantsIcon)
        return toQt(node.id);
    return icon(node.kind == Kind::Shape
                    ? toQt(kindOf(findShape({m_document}, *selectionAt(index).shapes.begin())->geometry))
                    : "image",
                &Theme::quietText);
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !(flags(index) & Qt::ItemIsEditable) || value == data(index, role))
        return false;
    const Node node = nodeAt(index);
    const Selection item = selectionAt(index);
    const std::string name = value.toString().trimmed().toStdString();
    const auto rename = [&](auto& record) { record.name = name; };
    return m_session.edit(tr("Rename"), [&](EditState& state) {
        if (node.kind == Kind::Layer)
            editLayer(state.document, node.id, rename);
        else if (node.kind == Kind::Body)
            state.document.items.update({node.id}, [&](ProjectItem& renamed) { renamed.name() = name; });
        else if (node.kind == Kind::Joint)
            state.document.joints.update({node.id}, rename);
        else
            renameShape(state, *item.shapes.begin(), name);
    });
}

void OutlinerModel::toggle(const QModelIndex& index) {
    if (!layerAt(index) || index.column() == Name)
        return;
    bool Layer::* flag = std::array{&Layer::visible, &Layer::locked, &Layer::exported}.at(index.column() - 1);
    m_session.edit(tr("Change Layer"), [flag, id = nodeAt(index).id](EditState& state) {
        editLayer(state.document, id, [&](Layer& layer) { layer.*flag = !(layer.*flag); });
        state.selection = {};
    });
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const Kind kind = nodeAt(index).kind;
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    flags.setFlag(Qt::ItemIsEditable, index.column() == Name && kind != Kind::Image && kind != Kind::Joints);
    flags.setFlag(Qt::ItemIsDragEnabled, kind == Kind::Layer || kind == Kind::Body);
    return flags.setFlag(Qt::ItemIsDropEnabled,
                         kind == Kind::Layer || kind == Kind::Root ||
                             (kind == Kind::Body && findBody(m_document, {nodeAt(index).id})));
}

QStringList OutlinerModel::mimeTypes() const {
    return {rowsMimeType};
}

/// A layer's id, or nothing for the selected bodies.
QMimeData* OutlinerModel::mimeData(const QModelIndexList& indexes) const {
    auto* data = new QMimeData;
    data->setData(rowsMimeType, layerAt(indexes.value(0))
                                    ? QByteArray::fromStdString(nodeAt(indexes.front()).id)
                                    : QByteArray());
    return data;
}

bool OutlinerModel::dropMimeData(const QMimeData* data, Qt::DropAction, int row, int,
                                 const QModelIndex& parent) {
    if (!data->hasFormat(rowsMimeType))
        return false;
    const std::string dragged = data->data(rowsMimeType).toStdString();
    const Node target = nodeAt(parent);
    const int layers = static_cast<int>(m_document.layers.size());
    // Rows run from front to back.
    const auto first = static_cast<std::size_t>(row >= 0 ? row : target.kind == Kind::Root ? rowCount() : 0);
    if (target.kind == Kind::Body)
        return dragged.empty() && m_session.edit(tr("Set Parent"), [&](EditState& state) {
            boxwright::setParent(state, target.id);
        });
    if (!dragged.empty())
        return m_session.edit(tr("Move Layer"), [&](EditState& state) {
            moveLayer(
                state.document, dragged,
                std::max(layers - (target.kind == Kind::Layer ? target.row : static_cast<int>(first)), 0));
        });
    if (target.kind == Kind::Root && layers > 0)
        return false;
    ItemId behind;
    for (std::size_t i = first; i < target.children.size() && behind.empty(); ++i)
        if (const Node& node = m_nodes[target.children[i]];
            node.kind == Kind::Body && !m_session.selection().items.contains({node.id}))
            behind = {node.id};
    return m_session.edit(tr("Move in Outliner"), [&](EditState& state) {
        for (const ItemId& id : state.selection.items)
            editBody(state.document, id, [&](Body& body) {
                if (!state.selection.items.contains({body.parent}) && findBody(state.document, {body.parent}))
                    body.parent.clear();
            });
        moveItems(state.document, state.selection.items, target.kind == Kind::Layer ? target.id : mainLayer,
                  behind);
    });
}

} // namespace boxwright

#include "moc_outliner_model.cpp"
