// The layers, their bodies from front to back with their children and parts, and the joints.
#pragma once

#include "widgets/editor/session.h"

#include <QAbstractItemModel>
#include <QItemSelection>
#include <QMimeData>

#include <unordered_map>

namespace boxwright {

class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT
public:
    /// The last three are a layer's switches.
    enum Column { Name, Visible, Locked, Exported, ColumnCount };

    explicit OutlinerModel(Session& session, QObject* parent = nullptr);

    /// Keeps the bodies and joints that have every word in their name, id or tags.
    void setFilter(const QString& filter);
    Selection selectionAt(const QModelIndex& index) const;
    /// Null unless it is a layer's row.
    const Layer* layerAt(const QModelIndex& index) const;
    /// Of the selection's innermost level that has rows. Neighbors share a range, or selecting all would take
    /// quadratic time.
    QItemSelection rowsOf(const Selection& selection) const;

    /// Invalid if it is not listed.
    QModelIndex rowOf(const ItemId& id) const { return indexOf(nodeOf(id)); }

    /// Flips the switch, if the index is one.
    void toggle(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;

    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    enum class Kind { Root, Layer, Body, Shape, Image, Joints, Joint };

    struct Node {
        Kind kind;
        int row;
        std::string id;
        std::size_t parent;
        std::vector<std::size_t> children;
    };

    void apply(const Changes& changes);
    void reload();
    std::size_t addNode(Kind kind, std::string id, std::size_t parent);
    void addBodies();
    /// The root if it is not listed.
    std::size_t nodeOf(const ItemId& id) const;
    std::vector<std::size_t> nodesOf(const Selection& selection) const;
    bool passes(const std::string& name, const std::string& id, const GameData& data) const;

    const Node& nodeAt(const QModelIndex& index) const {
        return m_nodes[index.isValid() ? index.internalId() : 0];
    }

    QModelIndex indexOf(std::size_t node) const {
        return node == 0 ? QModelIndex() : createIndex(m_nodes[node].row, 0, node);
    }

    QVariant layerData(const Layer& layer, int column, int role) const;

    Session& m_session;
    Document m_document; ///< What the nodes were made from, or last compared with.
    QStringList m_words;
    std::vector<Node> m_nodes;            ///< The first is the root.
    std::vector<std::size_t> m_bodyNodes; ///< In id order.
    std::unordered_map<JointId, std::size_t> m_jointNodes;
};

} // namespace boxwright
