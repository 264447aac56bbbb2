#include "widgets/importing/import_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>
#include <Qt>

namespace boxwright {
namespace {

QDialog* makeDialog(QWidget& window, const QString& name, const QString& title) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(420);
    return dialog;
}

QDialogButtonBox* buttonsFor(QDialog* dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QLabel* wrapped(const QString& text, const char* look) {
    QLabel* label = plainLabel(text, look);
    label->setWordWrap(true);
    return label;
}

QListWidget* layerList(const std::vector<TileLayerChoice>& layers) {
    auto* list = new QListWidget;
    list->setToolTip(
        tr("Every tile of a ticked layer is ground. Tiles with collision shapes are ground in any layer."));
    for (const TileLayerChoice& layer : layers)
        (new QListWidgetItem(toQt(layer.name), list))
            ->setCheckState(layer.looksSolid ? Qt::Checked : Qt::Unchecked);
    list->setFixedHeight(std::min(list->count(), 6) * (list->fontMetrics().height() + 10) + 8);
    return list;
}

} // namespace

void askHowToImport(QWidget& window, const QString& file, ImportKind kind,
                    const std::vector<TileLayerChoice>& layers, const ImportChoice& suggestion,
                    std::function<void(const ImportChoice&)> use) {
    QDialog* dialog = makeDialog(window, "importDialog", tr("Import"));
    const auto choice = std::make_shared<ImportChoice>(suggestion);
    auto* form = new QFormLayout(dialog);
    form->addRow(wrapped(QFileInfo(file).fileName() + " · " + translated(nameOf(kind)), ""));
    const auto addRow = [&](const char* name, const QString& label, QWidget* control) {
        control->setObjectName(name);
        control->setAccessibleName(label);
        form->addRow(plainLabel(label, "quiet"), control);
    };

    auto* target = new Segments({tr("A new project"), tr("The open project")});
    target->setCurrent(choice->makesProject ? 0 : 1);
    target->button(1)->setObjectName("importIntoOpen");
    QObject::connect(target, &Segments::chosen, dialog,
                     [choice](int index) { choice->makesProject = index == 0; });
    addRow("importTarget", tr("Into"), target);

    auto* scale = new NumberEdit;
    scale->setUnit({1, " px", 1});
    scale->setValue(choice->settings.pixelsPerMeter);
    scale->setToolTip(tr("Box2D works best with moving bodies of 0.1 to 10 m."));
    QObject::connect(scale, &NumberEdit::entered, dialog, [choice, scale](double pixels) {
        scale->setValue(choice->settings.pixelsPerMeter = std::clamp(pixels, 0.01, 1e4));
    });
    addRow("importScale", tr("Pixels a meter"), scale);
    // A scene is in meters already.
    form->setRowVisible(scale, kind != ImportKind::Rube);

    QListWidget* solid = layers.empty() ? nullptr : layerList(layers);
    if (solid)
        addRow("solidLayers", tr("Solid tile layers"), solid);
    const auto addFlag = [&](const char* name, const QString& label, const QString& caption, bool& value) {
        auto* box = new QCheckBox(caption);
        box->setChecked(value);
        QObject::connect(box, &QCheckBox::toggled, dialog, [&value](bool isOn) { value = isOn; });
        addRow(name, label, box);
    };
    if (kind == ImportKind::Tiled)
        addFlag("linkMap", tr("Keep linked"), tr("File > Refresh Maps takes over changes"),
                choice->settings.linksMap);
    if (kind == ImportKind::Sheet)
        addFlag("traceFrames", tr("Trace"), tr("Outline every frame"), choice->settings.tracesFrames);

    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    form->addRow(buttons);
    QObject::connect(dialog, &QDialog::accepted, &window, [=, &window, use = std::move(use)] {
        scale->clearFocus();
        for (int row = 0; solid && row < solid->count(); ++row)
            if (solid->item(row)->checkState() == Qt::Checked)
                choice->settings.solidLayers.push_back(solid->item(row)->text().toStdString());
        QTimer::singleShot(0, &window, [choice, use] { use(*choice); });
    });
    dialog->open();
}

void showImportReport(QWidget& window, const QString& headline, const Problems& notes) {
    QDialog* dialog = makeDialog(window, "importReport", tr("Import Report"));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(wrapped(headline, ""));
    layout->addWidget(wrapped(
        notes.empty() ? tr("Nothing was left out or changed.") : tr("Left out or changed:"), "quiet"));
    QStringList lines;
    for (const Problem& note : notes)
        lines << "• " + toQt(note.cause) +
                     (note.place.items.empty() ? "" : " [" + toQt(describe(note.place)) + ']') + ' ' +
                     toQt(note.remedy);
    if (!lines.isEmpty()) {
        auto* list = new QPlainTextEdit(lines.join('\n'));
        list->setReadOnly(true);
        list->setTabChangesFocus(true);
        list->setAccessibleName(tr("Left out or changed"));
        layout->addWidget(list);
        dialog->resize(600, 300);
    }
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok);
    layout->addWidget(buttons);
    dialog->open();
    buttons->setFocus();
}

} // namespace boxwright
