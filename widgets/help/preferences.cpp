#include "widgets/help/preferences.h"

#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <Qt>

namespace boxwright {
namespace {

/// The second label is for the toggle being on.
QWidget* choiceFor(QAction* toggle, const QStringList& labels) {
    auto* choice = new Segments(labels);
    choice->setCurrent(toggle->isChecked() ? 1 : 0);
    choice->button(1)->setObjectName(toggle->objectName());
    QObject::connect(choice, &Segments::chosen, toggle, [toggle](int index) {
        if (toggle->isChecked() != (index == 1))
            toggle->trigger();
    });
    return choice;
}

QWidget* flagFor(QAction* toggle) {
    auto* box = new QCheckBox(toggle->text().remove('&'));
    box->setChecked(toggle->isChecked());
    QObject::connect(box, &QCheckBox::clicked, toggle, &QAction::trigger);
    return box;
}

} // namespace

QWidget* gridStepControl(Editor& editor) {
    auto* edit = new NumberEdit;
    edit->setAccessibleName(tr("Grid step"));
    edit->setToolTip(tr("Grid step"));
    edit->setFixedWidth(edit->fontMetrics().averageCharWidth() * 9);
    const auto show = [edit, &editor] {
        edit->setUnit(editor.unit(Unit::Meters));
        edit->setValue(editor.options().gridStep);
    };
    QObject::connect(&editor, &Editor::optionsChanged, edit, show);
    QObject::connect(&editor.session, &Session::changed, edit, show);
    QObject::connect(edit, &NumberEdit::refused, &editor.session, &Session::notice);
    QObject::connect(edit, &NumberEdit::entered, edit, [&editor](double step) {
        editor.changeOptions([&](Options& options) {
            options.gridStep = std::clamp(step, Options::leastGridStep, Options::greatestGridStep);
        });
    });
    show();
    return edit;
}

void showPreferences(QWidget& window, Editor& editor, const ActionList& actions) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("preferences");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Preferences"));
    dialog->setMinimumWidth(440);
    auto* form = new QFormLayout(dialog);
    const auto addRow = [&](const QString& label, QWidget* control) {
        form->addRow(plainLabel(label, "quiet"), control);
    };
    addRow(tr("Theme"), choiceFor(actions["view.lightTheme"], {tr("Dark"), tr("Light")}));
    addRow(tr("Lengths in"), choiceFor(actions["view.pixels"], {tr("Meters"), tr("Pixels")}));
    addRow(tr("Mouse wheel"),
           choiceFor(actions["view.wheelScrolls"], {tr("Zooms"), tr("Scrolls; Ctrl zooms")}));
    addRow(tr("Snapping"), flagFor(actions["snap.on"]));
    for (const char* id : {"snap.grid", "snap.pixels", "snap.points", "snap.edges"})
        addRow({}, flagFor(actions[id]));
    addRow(tr("Grid step"), gridStepControl(editor));
    const auto buttonFor = [&](const QString& text, const char* id) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, dialog, &QDialog::accept);
        QObject::connect(button, &QPushButton::clicked, actions[id], &QAction::trigger);
        return button;
    };
    addRow(tr("Keyboard"), buttonFor(tr("Change Shortcuts…"), "edit.shortcuts"));
    addRow({}, buttonFor(tr("Change Play Keys…"), "preview.keys"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    dialog->open();
}

} // namespace boxwright
