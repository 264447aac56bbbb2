#include "widgets/inspector/inspector.h"

#include "core/document/edits/definitions.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/name_list.h"
#include "widgets/inspector/section.h"

#include <QScrollBar>

namespace boxwright {

namespace {

QWidget* collisionLayerList(Session& session) {
    const auto list = [](const Document& document) {
        std::vector<NameList::Item> items;
        for (const CollisionLayer& layer : document.collisionLayers)
            items.push_back({layer.id, layer.name,
                             Inspector::tr("Id \"%1\", bit %2 of Box2D's filter")
                                 .arg(toQt(layer.id), QString::number(layer.bit))});
        return items;
    };
    const auto rename = [](Document& document, const std::string& id, const std::string& name) {
        for (CollisionLayer& layer : document.collisionLayers)
            if (layer.id == id)
                layer.name = name;
    };
    return new NameList(session, "layers",
                        {Inspector::tr("Collision Layer"), list, rename, removeCollisionLayer,
                         addCollisionLayer, Inspector::tr("Type a name to add a layer")});
}

} // namespace

Inspector::Inspector(Editor& editor, PictureChooser choosePicture)
    : m_editor(editor), m_choosePicture(std::move(choosePicture)) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 38);
    connect(&editor.session, &Session::updated, this, &Inspector::refresh);
    connect(&editor, &Editor::optionsChanged, this, &Inspector::refresh);
    connect(&editor.bakes, &BakeService::baked, this, &Inspector::refresh);
    refresh();
}

void Inspector::refresh() {
    std::vector<Group> groups;
    std::vector<const Field*> fields;
    for (Records& records : recordsFor(m_editor)) {
        Group& group = groups.emplace_back(Group{std::move(records), {}, {}});
        group.list = group.records.read(m_editor.session.state());
        group.fields = shownFields(*group.records.table, group.list);
        fields.insert(fields.end(), group.fields.begin(), group.fields.end());
    }
    if (fields != m_shownFields) {
        m_shownFields = std::move(fields);
        rebuild(groups);
    }
    auto row = m_rows.begin();
    for (const Group& group : groups)
        for (std::size_t i = 0; i < group.fields.size(); ++i)
            (row++)->refresh(group.list);
    m_summary->setText(summary());
}

void Inspector::rebuild(const std::vector<Group>& groups) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    m_summary = plainLabel({}, "quiet");
    m_summary->setContentsMargins(12, 0, 12, 6);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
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
    for (const Group& group : groups)
        for (const Field* field : group.fields) {
            const FieldRow& row =
                m_rows.emplace_back(makeFieldRow({&m_editor, group.records, field}, m_choosePicture));
            Section& section =
                sectionCalled(field->section.empty() ? group.records.title : translated(field->section),
                              field->section.empty());
            const bool needsWholeWidth = qobject_cast<Segments*>(row.control) &&
                                         row.control->sizeHint().width() > minimumWidth() * 0.5;
            if (needsWholeWidth)
                delete row.label;
            section.addRow(needsWholeWidth ? nullptr : row.label, row.control);
            if (field == group.fields.back() && group.records.makeExtra)
                section.addRow(nullptr, group.records.makeExtra());
        }
    if (m_editor.session.selection().empty())
        sectionCalled(tr("Collision layers"), true).addRow(nullptr, collisionLayerList(m_editor.session));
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

QString Inspector::summary() const {
    const Selection& selection = m_editor.session.selection();
    const auto counted = [](std::size_t count, const QString& one, const QString& many) {
        return count == 1 ? one : many.arg(count);
    };
    if (selection.empty())
        return tr("Nothing selected");
    QStringList parts{counted(selection.bodies.size(), tr("Id %1").arg(toQt(selection.bodies.begin()->text)),
                              tr("%1 bodies"))};
    const std::vector<ShapeAddress> shapes = shapesOf(m_editor.session.document(), selection);
    if (!shapes.empty())
        parts << counted(shapes.size(),
                         translated(kindOf(findShape(m_editor.session.document(), shapes.front())->geometry)),
                         tr("%1 shapes"));
    if (!selection.keys.empty())
        parts << counted(selection.keys.size(), tr("1 key"), tr("%1 keys"));
    if (!selection.points.empty())
        parts << counted(selection.points.size(), tr("1 point"), tr("%1 points"));
    return parts.join(" · ");
}

} // namespace boxwright
