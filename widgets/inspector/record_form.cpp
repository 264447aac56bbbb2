#include "widgets/inspector/record_form.h"

#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/keyed_rows.h"
#include "widgets/inspector/section.h"

#include <QApplication>
#include <QBoxLayout>
#include <QElapsedTimer>
#include <QHBoxLayout>
#include <QVBoxLayout>

namespace boxwright {

namespace {

QWidget* withButton(QWidget* control, QWidget* button) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(control, 1);
    layout->addWidget(button);
    return row;
}

QWidget* removeButton(const QWidget* control, Session& session, const Records& records) {
    auto* remove = new QToolButton;
    remove->setObjectName(control->objectName() + ".remove");
    remove->setIcon(icon("remove"));
    remove->setToolTip(RecordForm::tr("Remove"));
    remove->setAccessibleName(remove->toolTip());
    QObject::connect(remove, &QToolButton::clicked, remove, [&session, records] {
        session.edit(RecordForm::tr("Remove %1").arg(records.label), records.remove);
    });
    return remove;
}

} // namespace

RecordForm::RecordForm(Editor& editor, PictureChooser choosePicture, std::function<Content()> source)
    : m_editor(editor), m_choosePicture(std::move(choosePicture)), m_source(std::move(source)) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 36);
    // Rows that were made for another selection must not wait for a drag's end, since they could be used.
    connect(&editor.session, &Session::selectionChanged, this, [this] { m_lastRefreshMilliseconds = 0; });
    connect(&editor.session, &Session::updated, this, &RecordForm::follow);
    connect(&editor, &Editor::optionsChanged, this, &RecordForm::follow);
    connect(&editor.bakes, &BakeService::baked, this, &RecordForm::follow);
    // While an edit is being told, the playhead hears of it before the rows are made anew.
    connect(&editor.playhead, &Playhead::changed, this, [this] {
        for (const FieldRow& row : m_rows)
            if (row.followsPlayhead && m_shownRevision == m_editor.session.revision())
                row.refresh({});
    });
}

void RecordForm::showEvent(QShowEvent*) {
    refresh();
}

void RecordForm::setSearch(const QString& text) {
    m_searchWords = text.split(' ', Qt::SkipEmptyParts);
    m_summary = nullptr;
    refresh();
}

bool RecordForm::matchesSearch(const Records& records, const Field* field) const {
    if (m_searchWords.isEmpty())
        return true;
    QStringList names{field && !field->section.empty() ? translated(field->section) : records.title,
                      records.label, records.searchWords};
    if (field)
        names << translated(field->label) << toQt(field->key);
    return std::ranges::all_of(m_searchWords, [text = names.join(' ')](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

void RecordForm::follow() {
    // A drag on the canvas changes the selected bodies many times a second. If the form cannot keep up with
    // that, it waits for the drag's end.
    constexpr qint64 affordableMilliseconds = 8;
    if (!m_editor.session.history().isPreviewing() || m_lastRefreshMilliseconds <= affordableMilliseconds ||
        underMouse())
        refresh();
}

void RecordForm::refresh() {
    const EditState& state = m_editor.session.state();
    QElapsedTimer clock;
    clock.start();
    Content content = m_source();
    std::vector<Group> groups;
    decltype(m_shown) shown;
    for (Records& records : content.groups) {
        std::vector<const Field*> fields =
            records.table ? shownFields(*records.table, records.read(state)) : std::vector<const Field*>();
        std::erase_if(fields, [&](const Field* field) {
            return (!records.only.empty() && std::ranges::count(records.only, field->key) == 0) ||
                   !matchesSearch(records, field);
        });
        if (!matchesSearch(records, nullptr))
            records.makeExtra = nullptr;
        if (fields.empty() && (records.table || !records.makeExtra))
            continue;
        QString name = records.title + '/' + records.label + '/' + records.key;
        for (const Field* field : fields)
            if (field->isKeyable && isKeyed({&m_editor, records, field}))
                name += '/' + toQt(field->key);
        shown.emplace_back(name, fields);
        groups.push_back({std::move(records), std::move(fields)});
    }
    m_lastRefreshMilliseconds = clock.elapsed();
    if (shown != m_shown || !m_summary) {
        m_shown = std::move(shown);
        rebuild(groups);
    }
    clock.start();
    m_shownRevision = m_editor.session.revision();
    m_summary->setText(groups.empty() && !m_searchWords.isEmpty() ? tr("No field here matches the search.")
                                                                  : content.summary);
    m_summary->setVisible(!m_summary->text().isEmpty());
    std::size_t row = 0;
    for (const auto& [records, fields] : groups) {
        // Groups may share what they read into, so each list is read afresh.
        const RecordList list = fields.empty() ? RecordList() : records.read(state);
        for (std::size_t i = 0; i < fields.size(); ++i)
            m_rows[row++].refresh(list);
    }
    m_lastRefreshMilliseconds += clock.elapsed();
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
                                 section = m_searchWords.isEmpty()
                                               ? new Section(title, isCommon, m_openByTitle)
                                               : new Section(title, true, m_openWhileSearching));
        return *section;
    };
    m_rows.clear();
    for (const Group& group : groups) {
        const Records& records = group.records;
        for (const Field* field : group.fields) {
            const FieldRow& row =
                m_rows.emplace_back(makeKeyableRow({&m_editor, records, field}, m_choosePicture));
            const bool isInGroup = field->section.empty() || records.isSetting;
            Section& section = sectionCalled(isInGroup ? records.title : translated(field->section),
                                             isInGroup && !records.isFolded);
            if (records.isReadOnly) {
                row.control->setEnabled(false);
                row.label->setEnabled(false);
            }
            const bool needsWholeWidth = qobject_cast<Segments*>(row.control) &&
                                         row.control->sizeHint().width() > minimumWidth() * 0.5;
            // The body's types speak for themselves.
            if (needsWholeWidth && field->key == "type")
                delete row.label;
            else if (needsWholeWidth)
                section.addRow(nullptr, row.label);
            QWidget* control = row.keyButton ? withButton(row.control, row.keyButton) : row.control;
            if (records.remove && field == group.fields.front())
                control = withButton(control, removeButton(row.control, m_editor.session, records));
            section.addRow(needsWholeWidth ? nullptr : row.label, control);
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

#include "moc_record_form.cpp"
