#include "widgets/materials/material_palette.h"

#include "core/document/edits/materials.h"
#include "core/document/file/libraries.h"
#include "core/exchange/files.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QDrag>
#include <QGridLayout>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace boxwright {
namespace {

class Swatch : public QAbstractButton {
public:
    Swatch(Editor& editor, const Material& material, QAction& edit)
        : m_editor(editor), m_material(material), m_edit(edit) {
        const QString name = toQt(material.name.empty() ? material.id : material.name);
        setObjectName("material." + toQt(material.id));
        setAccessibleName(name);
        setToolTip(plainToolTip(
            MaterialPalette::tr(
                "%1\nDensity %2 kg/m², friction %3, bounce %4\nClick to choose it for new shapes. "
                "Drag it onto a shape, or press A, to assign it. Double-click to edit it.")
                .arg(name, QString::number(material.density), QString::number(material.friction),
                     QString::number(material.restitution))));
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(&editor, &Editor::optionsChanged, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {48, 32 + fontMetrics().height()}; }

protected:
    void mouseDoubleClickEvent(QMouseEvent*) override { m_edit.trigger(); }

    void mousePressEvent(QMouseEvent* event) override {
        m_pressPoint = event->pos();
        QAbstractButton::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (!isDown() || (event->pos() - m_pressPoint).manhattanLength() < QApplication::startDragDistance())
            return;
        setDown(false);
        auto* data = new QMimeData;
        data->setData(Canvas::materialMimeType, QByteArray::fromStdString(m_material.id));
        auto* drag = new QDrag(window());
        drag->setMimeData(data);
        drag->setPixmap(colorIcon(toQt(m_material.color)).pixmap(20));
        drag->exec(Qt::CopyAction);
    }

    void paintEvent(QPaintEvent*) override {
        const bool isCurrent = m_editor.options().material == m_material.id;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.5);
        painter.setPen(QPen(hasFocus()  ? theme().text
                            : isCurrent ? theme().accent
                                        : withAlpha(theme().quietText, 130),
                            isCurrent ? 2 : 1));
        painter.setBrush(toQt(m_material.color));
        const QRectF chip(1.5, 1.5, width() - 3, 27);
        painter.drawRoundedRect(chip, 6, 6);
        if (const QImage texture = m_editor.pictures.textureOf(m_material); !texture.isNull()) {
            painter.setBrush(texture);
            painter.drawRoundedRect(chip, 6, 6);
        }
        if (!libraryOf(m_editor.session.document(), {Reference::Material, m_material.id}).empty())
            paintLibraryBadge(painter, chip.topRight().toPoint());
        painter.setPen(isCurrent ? theme().text : theme().quietText);
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
    }

private:
    Editor& m_editor;
    Material m_material;
    QAction& m_edit;
    QPoint m_pressPoint;
};

} // namespace

MaterialPalette::MaterialPalette(Editor& editor, const ActionList& actions)
    : m_editor(editor), m_actions(actions) {
    m_swatches->setWidgetResizable(true);
    m_swatches->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_swatches);
    layout->addWidget(
        buttonRow({actions["material.assign"], actions["tool.edges"], actions["tool.eyedropper"],
                   actions["material.add"], actions["material.duplicate"], actions["material.delete"],
                   actions["material.edit"]}));
    connect(&editor.session, &Session::changed, this, [this](const Changes& changes) {
        if (changes.definitions)
            rebuild();
    });
    rebuild();
}

void MaterialPalette::rebuild() {
    constexpr int columns = 3;
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(10, 4, 10, 6);
    grid->setSpacing(4);
    int count = 0;
    // By name, so that one keeps its place when it moves into a library.
    std::vector<Material> materials = materialsOf(m_editor.session.document());
    std::ranges::stable_sort(materials, nameOrder(), nameOrId<Material>);
    for (const Material& material : materials) {
        auto* swatch = new Swatch(m_editor, material, *m_actions["material.edit"]);
        connect(swatch, &QAbstractButton::clicked, this, [this, id = material.id] {
            m_editor.changeOptions([&](Options& options) { options.material = id; });
        });
        grid->addWidget(swatch, count / columns, count % columns);
        ++count;
    }
    if (count == 0) {
        auto* add = new QPushButton(tr("Add the standard set"));
        connect(add, &QPushButton::clicked, this, [this] {
            m_editor.session.edit(tr("Add Materials"), [](EditState& state) {
                const Document standard = newDressedProject();
                for (const Material& material : standard.materials)
                    bringDefinition(standard, state.document, {Reference::Material, material.id});
            });
        });
        grid->addWidget(emptyNote(tr("This project has no materials.")), 0, 0, 1, columns);
        grid->addWidget(add, 1, 0, 1, columns);
    }
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    if (QWidget* old = m_swatches->takeWidget())
        old->deleteLater();
    m_swatches->setWidget(page);
}

void dropMaterial(Editor& editor, const std::string& id, Vec2 position) {
    const auto shape = editor.scene.shapeAt(position, editor.camera.meters(4));
    editor.session.edit(MaterialPalette::tr("Assign Material"), [&](EditState& state) {
        if (!shape || !findMaterial(state.document, id))
            throw EditError(
                MaterialPalette::tr("Drop one of this project's materials on a shape.").toStdString());
        editShape(state, *shape, [&](Shape& changed) { changed.material = id; });
    });
}

} // namespace boxwright

#include "moc_material_palette.cpp"
