#include "widgets/outliner/outliner_model.h"

#include "core/document/edits/bodies.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <utility>

namespace boxwright {
namespace {

int childCount(const Body& body) {
    const auto parts = static_cast<int>(body.shapes.size() + body.images.size());
    return parts > 1 ? parts : 0;
}

QIcon iconOf(const Body& body) {
    if (!body.animations.empty())
        return icon("frames", isDynamic(body)                    ? &Theme::dynamicBody
                              : body.type == BodyType::Kinematic ? &Theme::kinematicBody
                                                                 : &Theme::staticBody);
    if (body.shapes.empty() && !body.images.empty())
        return icon("image", &Theme::quietText);
    if (body.type == BodyType::Dynamic)
        return icon("dynamic", &Theme::dynamicBody);
    if (body.type == BodyType::Kinematic)
        return icon("kinematic", &Theme::kinematicBody);
    return icon(body.terrain ? "terrain" : "body", &Theme::staticBody);
}

/// A part's internal id is its body's row plus one; a body's is 0.
bool isPart(const QModelIndex& index) {
    return index.internalId() != 0;
}

} // namespace

OutlinerModel::OutlinerModel(Session& session, QObject* parent)
    : QAbstractItemModel(parent), m_session(session) {
    connect(&session, &Session::changed, this, &OutlinerModel::apply);
    reload();
}

void OutlinerModel::apply(const Changes& changes) {
    if (!changes.bodies.added.empty() || !changes.bodies.removed.empty())
        return reload();
    for (const BodyId& id : changes.bodies.changed) {
        const int row = m_rowById.at(id);
        const Row now = m_session.document().bodies.share(id);
        if (now->order != m_rows[row]->order || childCount(*now) != childCount(*m_rows[row]))
            return reload();
        const Row before = std::exchange(m_rows[row], now);
        if (before->name != now->name || before->type != now->type || before->terrain != now->terrain ||
            before->animations.empty() != now->animations.empty())
            emit dataChanged(index(row, 0), index(row, 0));
        if (childCount(*now) > 0)
            emit dataChanged(index(0, 0, index(row, 0)), index(childCount(*now) - 1, 0, index(row, 0)));
    }
}

void OutlinerModel::reload() {
    beginResetModel();
    const Table<Body>& bodies = m_session.document().bodies;
    m_rows.clear();
    for (auto body = bodies.begin(); body != bodies.end(); ++body)
        m_rows.push_back(body.pointer());
    std::ranges::sort(m_rows, [](const Row& a, const Row& b) { return isDrawnBefore(*b, *a); });
    m_rowById.clear();
    for (const Row& row : m_rows)
        m_rowById.emplace(row->id, static_cast<int>(m_rowById.size()));
    endResetModel();
}

const Body& OutlinerModel::bodyAt(const QModelIndex& index) const {
    return *m_rows[isPart(index) ? index.internalId() - 1 : index.row()];
}

Selection OutlinerModel::selectionAt(const QModelIndex& index) const {
    const Body& body = bodyAt(index);
    const auto part = static_cast<std::size_t>(index.row());
    if (!isPart(index))
        return Selection::of(body.id);
    if (part < body.shapes.size())
        return Selection::of(ShapeAddress{{body.id}, body.shapes[part].id});
    return Selection::of(ImageAddress{body.id, body.images[part - body.shapes.size()].id});
}

QModelIndexList OutlinerModel::indexesOf(const Selection& selection) const {
    QModelIndexList indexes;
    for (const BodyId& id : selection.bodies) {
        const auto row = m_rowById.find(id);
        if (row == m_rowById.end())
            continue;
        const QModelIndex body = index(row->second, 0);
        const qsizetype before = indexes.size();
        for (int part = 0; selection.hasParts() && part < rowCount(body); ++part) {
            const Selection item = selectionAt(index(part, 0, body));
            if (std::ranges::includes(selection.shapes, item.shapes) &&
                std::ranges::includes(selection.images, item.images))
                indexes << index(part, 0, body);
        }
        if (indexes.size() == before)
            indexes << body;
    }
    return indexes;
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row() + 1))
                                         : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& index) const {
    return isPart(index) ? createIndex(static_cast<int>(index.internalId()) - 1, 0, quintptr{0})
                         : QModelIndex();
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return !parent.isValid() ? static_cast<int>(m_rows.size())
           : isPart(parent)  ? 0
                             : childCount(bodyAt(parent));
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Body& body = bodyAt(index);
    const auto part = static_cast<std::size_t>(index.row());
    const bool isShape = part < body.shapes.size();
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return toQt(!isPart(index) ? nameOf(body)
                    : isShape      ? body.shapes[part].id.text
                                   : body.images[part - body.shapes.size()].id);
    if (role == Qt::DecorationRole)
        return !isPart(index)
                   ? iconOf(body)
                   : icon(isShape ? toQt(kindOf(body.shapes[part].geometry)) : "image", &Theme::quietText);
    return {};
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !index.isValid() || value == data(index, role))
        return false;
    const Selection item = selectionAt(index);
    const std::string name = value.toString().trimmed().toStdString();
    return m_session.edit(tr("Rename"), [&](EditState& state) {
        if (!item.hasParts())
            return state.document.bodies.update(*item.bodies.begin(), [&](Body& body) { body.name = name; });
        renameShape(state, *item.shapes.begin(), name);
    });
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const bool isNamed = index.isValid() && (!isPart(index) || static_cast<std::size_t>(index.row()) <
                                                                   bodyAt(index).shapes.size());
    return QAbstractItemModel::flags(index) | (isNamed ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace boxwright
