#include "widgets/commands/preview_dialog.h"

#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QSlider>
#include <QVBoxLayout>

#include <utility>

namespace boxwright {

PreviewDialog::PreviewDialog(Editor& editor, QWidget& view, const QString& name, const QString& title)
    : QDialog(view.window()), m_editor(editor), m_view(view), m_summary(plainLabel({}, "quiet")),
      m_refusal(plainLabel({}, "notice")), m_typo(plainLabel({}, "notice")) {
    setObjectName(name);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(320);
    m_summary->setObjectName("summary");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    connect(&editor.session, &Session::notice, this, &PreviewDialog::showRefusal);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    for (QLabel* label : {m_summary, m_refusal, m_typo}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    m_typo->hide();
    layout->addWidget(buttons);
}

PreviewDialog::~PreviewDialog() {
    if (isVisible())
        m_editor.session.job().cancel();
}

void PreviewDialog::start() {
    m_editor.session.job().finish();
    emit m_editor.session.interrupting();
    refresh();
    adjustSize();
    const QWidget& window = *m_view.window();
    move(window.mapToGlobal(window.rect().topRight()).x() - width() - 8, m_view.mapToGlobal(QPoint()).y());
    open();
    // A field is read only when it is left, and a click on OK must be able to do that.
    for (NumberEdit* field : findChildren<NumberEdit*>())
        connect(field, &QLineEdit::textEdited, m_ok, [this] { m_ok->setEnabled(true); });
    if (auto* first = findChild<QLineEdit*>()) {
        first->setFocus();
        first->selectAll();
    }
}

void PreviewDialog::accept() {
    m_editor.session.job().finish();
    if (std::exchange(m_isTypoNew, false) || !m_refusal->text().isEmpty())
        return;
    m_editor.session.commit(windowTitle());
    QDialog::accept();
}

void PreviewDialog::reject() {
    m_editor.session.job().cancel();
    m_editor.session.cancel();
    QDialog::reject();
}

void PreviewDialog::refresh() {
    showRefusal({});
    m_typo->hide();
    m_isTypoNew = false;
    readControls();
    if (Edit edit = slowEdit())
        m_editor.session.previewInJob(windowTitle(), std::move(edit),
                                      [this](bool isShown) { showResult(isShown); });
    else
        showResult(m_editor.session.preview([this](EditState& state) { apply(state); }));
}

void PreviewDialog::showRefusal(const QString& reason) {
    m_refusal->setText(reason);
    m_ok->setEnabled(reason.isEmpty());
}

void PreviewDialog::showResult(bool isShown) {
    if (!isShown)
        m_editor.session.cancel();
    m_summary->setText(isShown ? describe() : QString());
    m_summary->setVisible(!m_summary->text().isEmpty());
}

void PreviewDialog::addRow(const QString& name, const QString& label, QWidget* control) {
    control->setObjectName(name);
    control->setAccessibleName(label);
    m_form->addRow(plainLabel(label, "quiet"), control);
}

void PreviewDialog::addFlag(const QString& name, const QString& label, bool& value) {
    auto* box = new QCheckBox;
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, [this, &value](bool isOn) {
        value = isOn;
        refresh();
    });
    addRow(name, label, box);
}

void PreviewDialog::addNumber(const QString& name, const QString& label, DisplayUnit unit, Vec2 range,
                              double& value, bool hasSlider) {
    constexpr int sliderSteps = 200;
    const double stepSize = (range.y - range.x) / sliderSteps;
    auto* number = new NumberEdit;
    number->setUnit(std::move(unit));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, sliderSteps);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{number, slider}) {
        widget->setAccessibleName(label);
        layout->addWidget(widget, widget == slider ? 2 : 1);
    }
    slider->setVisible(hasSlider);
    const auto show = [=, &value] {
        number->setValue(value);
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(std::clamp((value - range.x) / stepSize, 0.0, double{sliderSteps})));
    };
    const auto take = [=, this, &value](double amount) {
        value = hasSlider ? amount : std::clamp(amount, range.x, range.y);
        show();
        refresh();
    };
    connect(number, &NumberEdit::refused, this, [this](const QString& reason) {
        m_typo->setText(reason);
        m_typo->show();
        m_isTypoNew = true;
    });
    connect(number, &NumberEdit::entered, this, take);
    connect(slider, &QSlider::valueChanged, this, [=](int step) { take(tidy(range.x + step * stepSize)); });
    show();
    addRow(name, label, row);
}

} // namespace boxwright

#include "moc_preview_dialog.cpp"
