// A dialog for the settings of one edit, whose result the canvas shows meanwhile.
#pragma once

#include "widgets/common/number_edit.h"
#include "widgets/editor/editor.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>

namespace boxwright {

/// It deletes itself when it closes. Accepting commits what is shown as one undo step, called like its title.
class PreviewDialog : public QDialog {
    Q_OBJECT
public:
    PreviewDialog(Editor& editor, QWidget& view, const QString& name, const QString& title);

    ~PreviewDialog() override;

    /// Returns at once. It opens at the window's right edge, where it leaves the view free.
    void start();
    void accept() override;
    void reject() override;

protected:
    Editor& editor() const { return m_editor; }

    /// Names the control `name`, for tests.
    void addRow(const QString& name, const QString& label, QWidget* control);

    void setRowVisible(QWidget* control, bool isVisible) { m_form->setRowVisible(control, isVisible); }

    void addFlag(const QString& name, const QString& label, bool& value);
    /// With a slider if `hasSlider`; a number outside the range can then be typed too.
    void addNumber(const QString& name, const QString& label, DisplayUnit unit, Vec2 range, double& value,
                   bool hasSlider);
    /// Shows the edit again, after a setting has changed.
    void refresh();

    /// Takes from the controls what apply() needs.
    virtual void readControls() {}

    /// Throwing EditError shows its reason, and holds back OK.
    virtual void apply(EditState&) {}

    /// If the edit may be slow, this gives it as a value, and it runs as a job in place of apply().
    virtual Edit slowEdit() const { return {}; }

    /// A line about the result.
    virtual QString describe() const { return {}; }

private:
    void showRefusal(const QString& reason);
    void showResult(bool isShown);

    Editor& m_editor;
    QWidget& m_view;
    QFormLayout* m_form = new QFormLayout;
    QLabel* m_summary;
    QLabel* m_refusal;
    QLabel* m_typo;
    QWidget* m_ok = nullptr;
    bool m_isTypoNew = false; ///< It holds back OK once, so that the message is seen.
};

} // namespace boxwright
