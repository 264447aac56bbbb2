#include "widgets/preview/play_keys_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace boxwright {
namespace {

/// Once it is clicked, it takes the next key. QKeySequenceEdit would not take Shift by itself.
class KeyButton : public QPushButton {
public:
    KeyButton(Editor& editor, std::size_t button, std::size_t place)
        : m_editor(editor), m_button(button), m_place(place) {
        setObjectName(QString("playKey.%1.%2").arg(standardPlayKeys.at(button).id).arg(place + 1));
        setCheckable(true);
        setAutoDefault(false);
        connect(this, &QPushButton::toggled, this, &KeyButton::showKey);
        connect(&editor, &Editor::optionsChanged, this, &KeyButton::showKey);
        showKey();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (!isChecked())
            return QPushButton::keyPressEvent(event);
        const int key = event->key() == Qt::Key_Backspace ? 0 : event->key();
        // Ctrl is the editor's, and so are the keys that start and stop a run.
        if (key != Qt::Key_Escape && key != Qt::Key_Control && (key < Qt::Key_F1 || key > Qt::Key_F35))
            m_editor.changeOptions(
                [&](Options& options) { assignKey(options.playKeys, m_button, m_place, key); });
        setChecked(false);
    }

    void focusOutEvent(QFocusEvent* event) override {
        setChecked(false);
        QPushButton::focusOutEvent(event);
    }

private:
    void showKey() {
        const int key = m_editor.options().playKeys.at(m_button).keys.at(m_place);
        setText(isChecked() ? boxwright::tr("Press a key…")
                : key == 0  ? boxwright::tr("None")
                            : plainCaption(QKeySequence(key).toString(QKeySequence::NativeText)));
    }

    Editor& m_editor;
    std::size_t m_button;
    std::size_t m_place;
};

} // namespace

void showPlayKeys(QWidget& window, Editor& editor) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("playKeys");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Play Keys"));
    auto* grid = new QGridLayout(dialog);
    const std::array gamepad{tr("Stick or pad"),
                             tr("Stick or pad"),
                             tr("Stick or pad"),
                             tr("Stick or pad"),
                             tr("Bottom button"),
                             tr("Left button"),
                             tr("Right button or shoulder")};
    grid->addWidget(plainLabel(tr("Keyboard"), "quiet"), 0, 1, 1, 2);
    grid->addWidget(plainLabel(tr("Gamepad"), "quiet"), 0, 3);
    for (std::size_t i = 0; i < standardPlayKeys.size(); ++i) {
        const int row = static_cast<int>(i) + 1;
        grid->addWidget(plainLabel(translated(standardPlayKeys[i].label)), row, 0);
        grid->addWidget(new KeyButton(editor, i, 0), row, 1);
        grid->addWidget(new KeyButton(editor, i, 1), row, 2);
        grid->addWidget(plainLabel(gamepad.at(i), "quiet"), row, 3);
    }
    grid->setColumnMinimumWidth(1, 120);
    grid->setColumnMinimumWidth(2, 120);
    grid->addWidget(plainLabel(tr("Click a key to change it. Backspace clears it."), "quiet"),
                    grid->rowCount(), 0, 1, 4);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close | QDialogButtonBox::RestoreDefaults);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(
        buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, &editor,
        [&editor] { editor.changeOptions([](Options& options) { options.playKeys = standardPlayKeys; }); });
    grid->addWidget(buttons, grid->rowCount(), 0, 1, 4);
    dialog->open();
}

} // namespace boxwright
