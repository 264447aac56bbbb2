// The bodies from front to back, each with its shapes and images if it has more than one part.
#pragma once
#include "widgets/editor/session.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace boxwright {

class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT
public:
    explicit OutlinerModel(Session& session, QObject* parent = nullptr);

    Selection selectionAt(const QModelIndex& index) const;
    /// Of the selection's innermost level that has rows.
    QModelIndexList indexesOf(const Selection& selection) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;

    int columnCount(const QModelIndex& = {}) const override { return 1; }

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    using Row = std::shared_ptr<const Body>;
    void apply(const Changes& changes);
    void reload();
    const Body& bodyAt(const QModelIndex& index) const;

    Session& m_session;
    std::vector<Row> m_rows;
    std::unordered_map<BodyId, int> m_rowById;
};

} // namespace boxwright
