#include "widgets/outliner/outliner_model.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/groups.h"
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
    const auto keepsRows = [&](const ItemId& id) {
        const ProjectItem& before = *m_document.items.find(id);
        const ProjectItem& after = *now.items.find(id);
        // Joints are listed by their names, which may be made of their bodies'.
        return Outline::hasSameRows(before, after) && (now.joints.empty() || before.name() == after.name());
    };
    const auto keepsName = [&](const JointId& id) {
        return nameOf(m_document, *m_document.joints.find(id)) == nameOf(now, *now.joints.find(id));
    };
    if (changes.affectsAllItems || resizes(changes.items) || resizes(changes.joints) ||
        (!m_words.isEmpty() && !changes.empty()) || !std::ranges::all_of(changes.items.changed, keepsRows) ||
        !std::ranges::all_of(changes.joints.changed, keepsName))
        return reload();
    m_document = now;
    // One row's signal repaints the whole view.
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(0, ColumnCount - 1), {Qt::DecorationRole});
}

void OutlinerModel::reload() {
    beginResetModel();
    m_document = m_session.document();
    m_nodes = Outline(m_document, m_words);
    endResetModel();
}

const Layer* OutlinerModel::layerAt(const QModelIndex& index) const {
    return nodeAt(index).kind == Kind::Layer
               ? &*std::ranges::find(m_document.layers, nodeAt(index).id, &Layer::id)
               : nullptr;
}

std::string OutlinerModel::foldKeyAt(const QModelIndex& index) const {
    const Node& node = nodeAt(index);
    return std::to_string(static_cast<int>(node.kind)) + ' ' + node.id;
}

QModelIndexList OutlinerModel::gatherings() const {
    QModelIndexList rows;
    for (const std::size_t node : m_nodes.gatherings())
        rows << indexOf(node);
    return rows;
}

bool OutlinerModel::isHidden(const Node& node) const {
    if (node.kind == Kind::Body)
        return m_document.items.find({node.id})->hidden();
    return (node.kind == Kind::Group || node.kind == Kind::Row) &&
           std::ranges::all_of(node.children, [this](std::size_t child) { return isHidden(m_nodes[child]); });
}

QVariant OutlinerModel::eyeData(const Node& node, int role) const {
    // A single body gets an eye only to bring it back.
    if (node.kind != Kind::Group && node.kind != Kind::Row && !isHidden(node))
        return {};
    if (role == Qt::ToolTipRole)
        return tr("Show or hide in the editor. A game gets it either way.");
    return role != Qt::DecorationRole ? QVariant()
           : isHidden(node)           ? icon("eye-off", &Theme::accent)
                                      : icon("eye", &Theme::quietText);
}

QString OutlinerModel::nameAt(const Node& node) const {
    const Prefab* prefab = node.kind == Kind::Row ? findPrefab(m_document, node.id) : nullptr;
    switch (node.kind) {
    case Kind::Body: return toQt(nameOf(*m_document.items.find({node.id})));
    case Kind::Row:
        return isolated(toQt(prefab && !prefab->name.empty() ? prefab->name : node.id)) +
               QString(" × %1").arg(node.children.size());
    case Kind::Joints: return tr("Joints");
    case Kind::Joint: return toQt(nameOf(m_document, *m_document.joints.find({node.id})));
    default: return toQt(node.id);
    }
}

QIcon OutlinerModel::iconAt(const Node& node) const {
    switch (node.kind) {
    case Kind::Body: return iconOf(*m_document.items.find({node.id}));
    case Kind::Group: return icon("group", &Theme::quietText);
    case Kind::Row: return icon("prefab", &Theme::marker);
    case Kind::Shape:
        return icon(
            toQt(kindOf(
                findShape({m_document}, ShapeAddress{{{m_nodes[node.parent].id}}, {node.id}})->geometry)),
            &Theme::quietText);
    case Kind::Image: return icon("image", &Theme::quietText);
    default: return icon("joint", &Theme::joint);
    }
}

QItemSelection OutlinerModel::rowsOf(const Selection& selection) const {
    std::vector<std::pair<std::size_t, int>> rows;
    for (const std::size_t node : m_nodes.nodesOf(selection))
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
    if (index.isValid() && index.column() == Visible)
        return eyeData(nodeAt(index), role);
    if (!index.isValid() || index.column() != Name)
        return {};
    if (role == Qt::DecorationRole)
        return iconAt(nodeAt(index));
    return role == Qt::DisplayRole || role == Qt::EditRole ? nameAt(nodeAt(index)) : QVariant();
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
        else if (node.kind == Kind::Group)
            renameGroup(state.document, node.id, name);
        else if (node.kind == Kind::Joint)
            state.document.joints.update({node.id}, rename);
        else
            renameShape(state, *item.shapes.begin(), name);
    });
}

void OutlinerModel::toggle(const QModelIndex& index) {
    if (!layerAt(index) && index.column() == Visible && data(index, Qt::DecorationRole).isValid()) {
        const bool hides = !isHidden(nodeAt(index));
        m_session.edit(hides ? tr("Hide") : tr("Show"),
                       [hides, ids = selectionAt(index).items](EditState& state) {
                           setHidden(state.document, ids, hides);
                           state.selection = {};
                       });
        return;
    }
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
    flags.setFlag(Qt::ItemIsEditable,
                  index.column() == Name && kind != Kind::Image && kind != Kind::Joints && kind != Kind::Row);
    flags.setFlag(Qt::ItemIsDragEnabled, kind >= Kind::Layer && kind <= Kind::Body);
    return flags.setFlag(Qt::ItemIsDropEnabled,
                         kind <= Kind::Group ||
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
    if (!dragged.empty() && target.kind == Kind::Group)
        return false;
    if (!dragged.empty())
        return m_session.edit(tr("Move Layer"), [&](EditState& state) {
            moveLayer(
                state.document, dragged,
                std::max(layers - (target.kind == Kind::Layer ? target.row : static_cast<int>(first)), 0));
        });
    if (target.kind == Kind::Root && layers > 0)
        return false;
    ItemId behind;
    for (std::size_t i = first; i < target.children.size() && behind.empty(); ++i) {
        const Node& listed = m_nodes[target.children[i]];
        const bool isHeading = listed.kind == Kind::Group || listed.kind == Kind::Row;
        for (const std::size_t each : isHeading ? listed.children : std::vector{target.children[i]})
            if (const Node& node = m_nodes[each];
                behind.empty() && node.kind == Kind::Body && !m_session.selection().items.contains({node.id}))
                behind = {node.id};
    }
    const Node layer = target.kind == Kind::Group ? m_nodes[target.parent] : target;
    return m_session.edit(tr("Move in Outliner"), [&](EditState& state) {
        for (const ItemId& id : state.selection.items)
            editBody(state.document, id, [&](Body& body) {
                if (!state.selection.items.contains({body.parent}) && findBody(state.document, {body.parent}))
                    body.parent.clear();
            });
        moveItems(state.document, state.selection.items, layer.kind == Kind::Layer ? layer.id : mainLayer,
                  behind);
        moveIntoGroup(state, target.kind == Kind::Group ? target.id : "");
    });
}

} // namespace boxwright

#include "moc_outliner_model.cpp"
