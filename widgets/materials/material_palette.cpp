#include "widgets/materials/material_palette.h"

#include "core/document/edits/definitions.h"
#include "core/exchange/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

namespace boxwright {
namespace {

class Swatch : public QAbstractButton {
public:
    Swatch(const Editor& editor, const Material& material) : m_editor(editor), m_material(material) {
        const QString name = toQt(material.name.empty() ? material.id : material.name);
        setObjectName("material." + toQt(material.id));
        setAccessibleName(name);
        setToolTip(
            plainToolTip(MaterialPalette::tr("%1\nDensity %2 kg/m², friction %3, bounce %4\nClick to give it "
                                             "to the selection and to new shapes.")
                             .arg(name, QString::number(material.density), QString::number(material.friction),
                                  QString::number(material.restitution))));
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(&editor, &Editor::optionsChanged, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {48, 42 + fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent*) override {
        const bool isCurrent = m_editor.options().material == m_material.id;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.5);
        painter.setPen(QPen(hasFocus()  ? theme().text
                            : isCurrent ? theme().accent
                                        : theme().border,
                            isCurrent ? 2 : 1));
        painter.setBrush(toQt(m_material.color));
        painter.drawRoundedRect(QRectF(1.5, 1.5, width() - 3, 35), 6, 6);
        painter.setPen(isCurrent ? theme().text : theme().quietText);
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
    }

private:
    const Editor& m_editor;
    Material m_material;
};

} // namespace

MaterialPalette::MaterialPalette(Editor& editor) : m_editor(editor) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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
    for (const Material& material : m_editor.session.document().materials) {
        auto* swatch = new Swatch(m_editor, material);
        connect(swatch, &QAbstractButton::clicked, this, [this, id = material.id] { choose(id); });
        grid->addWidget(swatch, count / columns, count % columns);
        ++count;
    }
    if (count == 0) {
        auto* add = new QPushButton(tr("Add the standard set"));
        connect(add, &QPushButton::clicked, this, [this] {
            m_editor.session.edit(tr("Add Materials"), [](EditState& state) {
                state.document.materials = newProject().materials;
            });
        });
        grid->addWidget(emptyNote(tr("This project has no materials.")), 0, 0, 1, columns);
        grid->addWidget(add, 1, 0, 1, columns);
    }
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(page);
}

void MaterialPalette::choose(const std::string& id) {
    m_editor.changeOptions([&](Options& options) { options.material = id; });
    m_editor.session.edit(tr("Assign Material"), [&](EditState& state) { assignMaterial(state, id); });
}

} // namespace boxwright
