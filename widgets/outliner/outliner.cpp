#include "widgets/outliner/outliner.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace boxwright {

Outliner::Outliner(Session& session) : m_session(session), m_model(session) {
    setAccessibleName(tr("Outliner"));
    setModel(&m_model);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle); // Names often differ only in their ends.
    setSelectionMode(ExtendedSelection);
    setEditTriggers(EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&session, &Session::selectionChanged, this, &Outliner::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::takeSelection);
    connect(this, &QTreeView::doubleClicked, this, &Outliner::frameRequested);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) { m_model.toggle(index); });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { rememberFold(index, true); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { rememberFold(index, false); });
    connect(&m_model, &QAbstractItemModel::modelReset, this, &Outliner::restoreFolds);
    connect(&session, &Session::updated, viewport(), qOverload<>(&QWidget::update));
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(OutlinerModel::Name, QHeaderView::Stretch);
    restoreFolds();
}

void Outliner::setFilter(const QString& filter) {
    m_isFiltered = !filter.trimmed().isEmpty();
    m_model.setFilter(filter);
}

void Outliner::rememberFold(const QModelIndex& index, bool isOpen) {
    if (m_isFiltered)
        return;
    const auto keep = [](auto& set, const auto& id, bool isIn) {
        if (isIn)
            set.insert(id);
        else
            set.erase(id);
    };
    if (const Layer* layer = m_model.layerAt(index))
        keep(m_collapsedLayers, layer->id, !isOpen);
    else if (m_model.kindAt(index) == Outline::Kind::Body)
        keep(m_expanded, *m_model.selectionAt(index).items.begin(), isOpen);
    else
        keep(m_openHeadings, m_model.foldKeyAt(index), isOpen);
}

void Outliner::restoreFolds() {
    const bool hasLayers = m_model.layerAt(m_model.index(0, 0)) != nullptr;
    for (int column = OutlinerModel::Visible; column < OutlinerModel::ColumnCount; ++column)
        setColumnHidden(column, !hasLayers && column != OutlinerModel::Visible);
    for (int row = 0; const Layer* layer = m_model.layerAt(m_model.index(row, 0)); ++row)
        setExpanded(m_model.index(row, 0), m_isFiltered || !m_collapsedLayers.contains(layer->id));
    for (const ItemId& id : m_expanded)
        expand(m_model.rowOf(id));
    QModelIndexList headings = m_model.gatherings();
    headings << m_model.index(m_model.rowCount() - 1, 0);
    for (const QModelIndex& heading : headings)
        if (m_isFiltered || m_openHeadings.contains(m_model.foldKeyAt(heading)))
            expand(heading);
    // Joints have long names and no switches. Qt is slow with many rows that take the whole width.
    constexpr int mostWideRows = 500;
    if (const QModelIndex last = headings.back();
        last.isValid() && m_model.kindAt(last) == Outline::Kind::Joints)
        for (int row = 0; row < std::min(m_model.rowCount(last), mostWideRows); ++row)
            setFirstColumnSpanned(row, last, true);
    showSelection();
}

void Outliner::showSelection() {
    if (m_isSyncing)
        return;
    const QScopedValueRollback guard(m_isSyncing, true);
    const QItemSelection ranges = m_model.rowsOf(m_session.selection());
    selectionModel()->clearSelection();
    selectionModel()->select(ranges, QItemSelectionModel::Select);
    if (!ranges.isEmpty() && m_session.selection().items.size() == 1 && !m_session.selection().hasParts())
        for (QModelIndex above = ranges.front().parent(); m_model.kindAt(above) > Outline::Kind::Layer;
             above = above.parent())
            expand(above);
    if (!ranges.isEmpty())
        selectionModel()->setCurrentIndex(ranges.front().topLeft(), QItemSelectionModel::NoUpdate);
}

void Outliner::takeSelection() {
    if (m_isSyncing)
        return;
    const QScopedValueRollback guard(m_isSyncing, true);
    Selection selection;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        if (const Layer* layer = m_model.layerAt(index))
            m_session.changeView([id = layer->id](EditState& state) {
                state.selection = {};
                state.currentLayer = id;
            });
        Selection item = m_model.selectionAt(index);
        selection.items.merge(item.items);
        selection.shapes.merge(item.shapes);
        selection.images.merge(item.images);
        selection.joints.merge(item.joints);
    }
    m_session.select(std::move(selection));
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    // A second click renames the one selected row. In a larger selection, a click only selects.
    const bool isAlone = selectionModel()->selectedRows().size() == 1 && event->modifiers() == Qt::NoModifier;
    setEditTriggers(isAlone ? EditKeyPressed | SelectedClicked : EditTriggers(EditKeyPressed));
    QTreeView::mousePressEvent(event);
}

void Outliner::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().quietText);
    painter.drawText(rect().adjusted(12, 6, -12, 0), Qt::TextWordWrap,
                     m_session.document().items.empty()
                         ? tr("No bodies yet. Draw a shape on the canvas to make one.")
                         : tr("Nothing matches the filter."));
}

QWidget* withFilter(Outliner* outliner, QAction* button) {
    auto* filter = new QLineEdit;
    filter->setObjectName("outlinerFilter");
    filter->setPlaceholderText(Outliner::tr("Filter by name or tag"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    QObject::connect(filter, &QLineEdit::textChanged, outliner, &Outliner::setFilter);
    QWidget* bar = buttonRow({button});
    static_cast<QBoxLayout*>(bar->layout())->insertWidget(0, filter, 100);
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(bar);
    layout->addWidget(outliner);
    return panel;
}

} // namespace boxwright

#include "moc_outliner.cpp"
