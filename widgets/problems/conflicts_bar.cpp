#include "widgets/problems/conflicts_bar.h"

#include "core/document/merge/conflicts.h"
#include "core/document/prefabs/open_prefab.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/problems/problems_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>

namespace boxwright {

ConflictsBar::ConflictsBar(Session& session) : m_session(session), m_summary(plainLabel({}, "notice")) {
    setObjectName("conflicts");
    withLook("bar", this);
    m_list->setObjectName("conflicts.list");
    m_list->setAccessibleName(tr("Merge conflicts"));
    m_list->setHeaderLabels({tr("Item"), tr("Key"), tr("Ours, as shown"), tr("Theirs")});
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_list, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* row) {
        emit placeRequested(openConflicts(m_session.document()).at(m_list->indexOfTopLevelItem(row)).place);
    });

    auto* top = new QHBoxLayout;
    m_summary->setWordWrap(true);
    top->addWidget(m_summary, 1);
    const auto addButton = [&](const QString& name, const QString& text, Side side, bool takesAll) {
        auto* button = new QPushButton(text);
        button->setObjectName("conflicts." + name);
        top->addWidget(button);
        connect(button, &QPushButton::clicked, this, [=, this] {
            if (takesAll)
                m_list->selectAll();
            take(side, m_list->selectedItems());
        });
        if (!takesAll)
            connect(m_list, &QTreeWidget::itemSelectionChanged, button,
                    [=, this] { button->setEnabled(!m_list->selectedItems().isEmpty()); });
    };
    addButton("ours", tr("Take Ours"), Side::Ours, false);
    addButton("theirs", tr("Take Theirs"), Side::Theirs, false);
    top->addSpacing(12);
    addButton("allOurs", tr("All Ours"), Side::Ours, true);
    addButton("allTheirs", tr("All Theirs"), Side::Theirs, true);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_list);
    connect(&session, &Session::updated, this, &ConflictsBar::refresh);
    hide();
}

void ConflictsBar::refresh() {
    constexpr int mostRowsShown = 5;
    const Document& document = m_session.project();
    if (document.conflicts == m_shown)
        return;
    m_shown = document.conflicts;
    const int current = std::max(m_list->currentIndex().row(), 0);
    {
        // The buttons would be disabled for a moment, and the keyboard would pass on to All Ours.
        const QSignalBlocker quiet(m_list);
        m_list->clear();
    }
    const auto orNone = [](const std::string& value) { return value.empty() ? tr("(none)") : toQt(value); };
    for (OpenConflict& conflict : openConflicts(document)) {
        const QString key = toQt(std::exchange(conflict.place.key, {}));
        const QString item = placeByName(conflict.place, document);
        auto* row = new QTreeWidgetItem(m_list, {item.isEmpty() ? tr("project") : item, key,
                                                 orNone(conflict.ours), orNone(conflict.theirs)});
        row->setData(0, Qt::UserRole, qulonglong{conflict.index});
        for (int column = 0; column < row->columnCount(); ++column)
            row->setToolTip(column, plainToolTip(row->text(column)));
    }
    const int count = m_list->topLevelItemCount();
    setVisible(count > 0);
    if (count == 0)
        return;
    m_summary->setText(count == 1 ? tr("A merge has left a conflict.")
                                  : tr("A merge has left %1 conflicts.").arg(count));
    m_list->setCurrentItem(m_list->topLevelItem(std::min(current, count - 1)));
    m_list->setFixedHeight(m_list->header()->sizeHint().height() +
                           m_list->sizeHintForRow(0) * std::min(count, mostRowsShown) + 2);
}

void ConflictsBar::take(Side side, const QList<QTreeWidgetItem*>& rows) {
    std::vector<std::size_t> conflicts;
    for (const QTreeWidgetItem* row : rows)
        conflicts.push_back(row->data(0, Qt::UserRole).toULongLong());
    const bool isTaken =
        m_session.edit(side == Side::Ours ? tr("Take Ours") : tr("Take Theirs"), [&](EditState& state) {
            editProject(state, [&](Document& project) { takeSide(project, conflicts, side); });
        });
    if (isTaken && !m_session.document().conflicts.versions)
        emit m_session.notice(tr("Every conflict is settled. Save the project to finish the merge."));
}

} // namespace boxwright

#include "moc_conflicts_bar.cpp"
