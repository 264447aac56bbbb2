#include "widgets/commands/amount_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSlider>

namespace boxwright {

void askAmount(Editor& editor, QWidget& view, AmountRequest request) {
    constexpr int sliderSteps = 200;
    auto* dialog = new QDialog(view.window());
    dialog->setObjectName("amountDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(request.title);
    auto* number = new NumberEdit;
    number->setUnit(editor.unit(request.unit));
    number->setAccessibleName(request.label);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, sliderSteps);
    slider->setAccessibleName(request.label);
    QLabel* note = plainLabel({}, "notice");
    note->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{plainLabel(request.label), number, slider, note, buttons})
        layout->addWidget(widget);

    Session& session = editor.session;
    const double stepSize = (request.greatest - request.least) / sliderSteps;
    const auto show = [=, &session](double amount) {
        number->setValue(amount);
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(std::clamp((amount - request.least) / stepSize, 0.0, double{sliderSteps})));
        note->clear();
        if (!session.preview([&](EditState& state) { request.edit(state, amount); }))
            session.cancel();
    };
    QObject::connect(&session, &Session::notice, note, &QLabel::setText);
    QObject::connect(number, &NumberEdit::refused, note, &QLabel::setText);
    QObject::connect(number, &NumberEdit::entered, dialog, show);
    QObject::connect(slider, &QSlider::valueChanged, dialog,
                     [=](int value) { show(tidy(request.least + value * stepSize)); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [dialog, note] {
        if (note->text().isEmpty())
            dialog->accept();
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &session,
                     [&session, title = request.title] { session.commit(title); });
    QObject::connect(dialog, &QDialog::rejected, &session, &Session::cancel);
    emit session.interrupting();
    show(request.initial);
    dialog->setMinimumWidth(280);
    dialog->move(view.mapToGlobal(QPoint(12, 12)));
    dialog->open();
    number->selectAll();
}

} // namespace boxwright
