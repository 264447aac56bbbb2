#include "widgets/outliner/outliner.h"

#include "widgets/common/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace boxwright {

Outliner::Outliner(Session& session) : m_session(session), m_model(session) {
    setAccessibleName(tr("Outliner"));
    setModel(&m_model);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(EditKeyPressed | SelectedClicked);
    setExpandsOnDoubleClick(false);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&session, &Session::selectionChanged, this, &Outliner::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::takeSelection);
    connect(this, &QTreeView::doubleClicked, this, &Outliner::frameRequested);
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_expanded.merge(m_model.selectionAt(index).bodies); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
        m_expanded.erase(*m_model.selectionAt(index).bodies.begin());
    });
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] {
        for (const QModelIndex& index : m_model.indexesOf({m_expanded, {}, {}, {}}))
            expand(index);
        showSelection();
    });
}

void Outliner::showSelection() {
    if (m_isSyncing)
        return;
    const QScopedValueRollback guard(m_isSyncing, true);
    QModelIndexList indexes = m_model.indexesOf(m_session.selection());
    std::ranges::sort(indexes, {},
                      [](const QModelIndex& index) { return std::pair(index.internalId(), index.row()); });
    // Runs of rows become ranges, or selecting all would take quadratic time.
    QItemSelection ranges;
    for (qsizetype first = 0, last = 0; first < indexes.size(); first = ++last) {
        while (last + 1 < indexes.size() &&
               indexes[last + 1] == indexes[last].siblingAtRow(indexes[last].row() + 1))
            ++last;
        ranges.select(indexes[first], indexes[last]);
    }
    selectionModel()->clearSelection();
    selectionModel()->select(ranges, QItemSelectionModel::Select);
    if (!indexes.isEmpty())
        selectionModel()->setCurrentIndex(indexes.front(), QItemSelectionModel::NoUpdate);
}

void Outliner::takeSelection() {
    if (m_isSyncing)
        return;
    const QScopedValueRollback guard(m_isSyncing, true);
    Selection selection;
    for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
        Selection item = m_model.selectionAt(index);
        selection.bodies.merge(item.bodies);
        selection.shapes.merge(item.shapes);
        selection.images.merge(item.images);
    }
    m_session.select(std::move(selection));
}

void Outliner::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().quietText);
    painter.drawText(rect().adjusted(12, 6, -12, 0), Qt::TextWordWrap,
                     tr("No bodies yet. Draw a shape on the canvas to make one."));
}

} // namespace boxwright
