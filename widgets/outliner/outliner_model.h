// Shows an Outline in a view, and turns what is done there into edits.
#pragma once

#include "widgets/editor/session.h"
#include "widgets/outliner/outline.h"

#include <QAbstractItemModel>
#include <QItemSelection>
#include <QMimeData>

namespace boxwright {

class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT
public:
    /// The last three are a layer's switches. A group has only the first of them.
    enum Column { Name, Visible, Locked, Exported, ColumnCount };

    explicit OutlinerModel(Session& session, QObject* parent = nullptr);

    /// Keeps the bodies and joints that have every word in their name, id or tags.
    void setFilter(const QString& filter);

    Selection selectionAt(const QModelIndex& index) const {
        return m_nodes.selectionAt(index.isValid() ? index.internalId() : 0);
    }

    Outline::Kind kindAt(const QModelIndex& index) const { return nodeAt(index).kind; }

    /// It names a row from one version of the project to the next.
    std::string foldKeyAt(const QModelIndex& index) const;
    /// The groups and the rows of instances.
    QModelIndexList gatherings() const;
    /// Null unless it is a layer's row.
    const Layer* layerAt(const QModelIndex& index) const;
    /// Of the selection's innermost level that has rows. Neighbors share a range, or selecting all would take
    /// quadratic time.
    QItemSelection rowsOf(const Selection& selection) const;

    /// Invalid if it is not listed.
    QModelIndex rowOf(const ItemId& id) const { return indexOf(m_nodes.nodeOf(id)); }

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
    using Kind = Outline::Kind;
    using Node = Outline::Node;

    void apply(const Changes& changes);
    void reload();
    bool isHidden(const Node& node) const;
    QVariant eyeData(const Node& node, int role) const;
    QString nameAt(const Node& node) const;
    QIcon iconAt(const Node& node) const;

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
    Outline m_nodes;
};

} // namespace boxwright
