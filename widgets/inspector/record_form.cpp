#include "widgets/inspector/record_form.h"

#include "widgets/commands/background_work.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/section.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QHBoxLayout>
#include <QVBoxLayout>

namespace boxwright {

namespace {

constexpr std::size_t mostAtOnce = 1000; ///< Selected bodies.

QWidget* withRemoveButton(QWidget* control, Session& session, const Records& records) {
    auto* remove = new QToolButton;
    remove->setObjectName(control->objectName() + ".remove");
    remove->setIcon(icon("remove"));
    remove->setToolTip(RecordForm::tr("Remove"));
    remove->setAccessibleName(remove->toolTip());
    QObject::connect(remove, &QToolButton::clicked, remove, [&session, records] {
        session.edit(RecordForm::tr("Remove %1").arg(records.label), records.remove);
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(control, 1);
    layout->addWidget(remove);
    return row;
}

} // namespace

RecordForm::RecordForm(Editor& editor, PictureChooser choosePicture, std::function<Content()> source)
    : m_editor(editor), m_choosePicture(std::move(choosePicture)), m_source(std::move(source)) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 38);
    // Comparing the fields of very many bodies is left until the designer pauses.
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &RecordForm::refresh);
    m_slice.setSingleShot(true);
    connect(&m_slice, &QTimer::timeout, this, &RecordForm::advance);
    const auto follow = [this] {
        m_steps.clear();
        if (m_editor.session.selection().bodies.size() <= mostAtOnce)
            return refresh();
        // A field that is being dragged or typed in stays in use.
        if (widget() && !isAncestorOf(QApplication::focusWidget()) && !underMouse())
            widget()->setEnabled(false);
        m_pause.start();
    };
    connect(&editor.session, &Session::updated, this, follow);
    connect(&editor, &Editor::optionsChanged, this, follow);
    connect(&editor.bakes, &BakeService::baked, this, follow);
}

void RecordForm::showEvent(QShowEvent*) {
    refresh();
}

void RecordForm::refresh() {
    m_pause.stop();
    m_groups.clear();
    m_steps = {[this] {
        Content content = m_source();
        for (Records& records : content.groups)
            m_steps.emplace_back([this, records = std::move(records)] { findFields(records); });
        m_steps.emplace_back([this, summary = content.summary] { showGroups(summary); });
    }};
    advance();
}

void RecordForm::advance() {
    // The control that has started the work must outlive it.
    if (isWaitingForWork() && !m_steps.empty()) {
        m_steps.clear();
        return m_pause.start();
    }
    const QDeadlineTimer end(m_editor.session.selection().bodies.size() > mostAtOnce ? 20 : -1);
    while (!m_steps.empty()) {
        if (end.hasExpired())
            return m_slice.start(0);
        const std::function<void()> step = std::move(m_steps.front());
        m_steps.pop_front();
        step();
    }
}

void RecordForm::findFields(Records records) {
    Group group{std::move(records), {}};
    if (group.records.table) {
        group.fields = shownFields(*group.records.table, group.records.read(m_editor.session.state()));
        std::erase_if(group.fields, [&](const Field* field) {
            return !group.records.only.empty() && std::ranges::count(group.records.only, field->key) == 0;
        });
    }
    if (!group.records.table || !group.fields.empty())
        m_groups.push_back(std::move(group));
}

void RecordForm::showGroups(const QString& summary) {
    decltype(m_shown) shown;
    for (const auto& [records, fields] : m_groups)
        shown.emplace_back(records.title + '/' + records.label + '/' + records.key, fields);
    if (shown != m_shown || !m_summary) {
        m_shown = std::move(shown);
        rebuild(std::vector(m_groups));
        widget()->setEnabled(m_editor.session.selection().bodies.size() <= mostAtOnce);
    }
    m_summary->setText(summary);
    std::size_t row = 0;
    for (const auto& [records, fields] : m_groups) {
        // Groups may share what they read into, so each list is read afresh.
        if (!fields.empty())
            m_steps.emplace_back([this, read = records.read] { m_list = read(m_editor.session.state()); });
        for (std::size_t i = 0; i < fields.size(); ++i)
            m_steps.emplace_back([this, index = row++] { m_rows[index].refresh(m_list); });
    }
    m_steps.emplace_back([this] { widget()->setEnabled(true); });
}

void RecordForm::rebuild(const std::vector<Group>& groups) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    m_summary = plainLabel({}, "quiet");
    m_summary->setContentsMargins(12, 6, 12, 6);
    m_summary->setWordWrap(true);
    layout->addWidget(m_summary);

    std::map<QString, Section*> sections;
    int commonCount = 0;
    const auto sectionCalled = [&](const QString& title, bool isCommon) -> Section& {
        Section*& section = sections[title];
        if (!section)
            layout->insertWidget(isCommon ? ++commonCount : -1,
                                 section = new Section(title, isCommon, m_openByTitle));
        return *section;
    };
    m_rows.clear();
    for (const Group& group : groups) {
        const Records& records = group.records;
        for (const Field* field : group.fields) {
            const FieldRow& row =
                m_rows.emplace_back(makeFieldRow({&m_editor, records, field}, m_choosePicture));
            Section& section =
                sectionCalled(field->section.empty() ? records.title : translated(field->section),
                              field->section.empty() && !records.isFolded);
            const bool needsWholeWidth = qobject_cast<Segments*>(row.control) &&
                                         row.control->sizeHint().width() > minimumWidth() * 0.5;
            // The body's types speak for themselves.
            if (needsWholeWidth && field->key == "type")
                delete row.label;
            else if (needsWholeWidth)
                section.addRow(nullptr, row.label);
            section.addRow(needsWholeWidth ? nullptr : row.label,
                           records.remove && field == group.fields.front()
                               ? withRemoveButton(row.control, m_editor.session, records)
                               : row.control);
        }
        if (records.makeExtra)
            sectionCalled(records.title, !records.isFolded).addRow(nullptr, records.makeExtra());
    }
    layout->addStretch();
    // It takes the dock's width, whatever its controls would like.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // The old page may hold the very control whose signal led here.
    if (QWidget* old = takeWidget()) {
        for (QLineEdit* edit : old->findChildren<QLineEdit*>())
            edit->blockSignals(true);
        old->deleteLater();
    }
    setWidget(page);
}

} // namespace boxwright
