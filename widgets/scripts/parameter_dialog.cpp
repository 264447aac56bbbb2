#include "widgets/scripts/parameter_dialog.h"

#include "core/exchange/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace boxwright {
namespace {

class ParameterDialog : public QDialog {
public:
    ParameterDialog(Editor& editor, QWidget& window, ParameterRequest request)
        : QDialog(&window), m_editor(editor), m_request(std::move(request)) {
        setObjectName("parameterDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(toQt(m_request.command.name));
        setMinimumWidth(340);
        auto* form = new QFormLayout(this);
        for (const ScriptParameter& parameter : m_request.command.parameters) {
            QWidget* control = controlFor(parameter, m_typed[parameter.id] = firstValueOf(parameter));
            const QString label = toQt(parameter.label.empty() ? parameter.id : parameter.label);
            control->setObjectName("parameter." + toQt(parameter.id));
            control->setAccessibleName(label);
            control->setToolTip(parameter.help.empty() ? QString() : plainToolTip(toQt(parameter.help)));
            form->addRow(plainLabel(label, "quiet"), control);
        }
        m_refusal->setObjectName("refusal");
        m_refusal->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form->addRow(m_refusal);
        form->addRow(buttons);
    }

    void accept() override {
        if (QWidget* typing = focusWidget())
            typing->clearFocus();
        ScriptArguments withContents = m_typed;
        for (const ScriptParameter& parameter : m_request.command.parameters)
            try {
                std::string& text = withContents[parameter.id];
                parseArgument(parameter, text);
                if (parameter.type == ParameterType::File && !text.empty())
                    text = contentsOrRefusal(text);
            } catch (const EditError& error) {
                return m_refusal->setText(error.what());
            }
        QDialog::accept();
        m_request.use(m_typed, withContents);
    }

private:
    static std::string contentsOrRefusal(const std::string& file) {
        Outcome<std::string> contents = readWholeFile(pathFromUtf8(file));
        return contents.value ? std::move(*contents.value) : throw EditError(contents.problems.front().cause);
    }

    static std::string pointText(Vec2 point) {
        return json::numberText(point.x) + ',' + json::numberText(point.y);
    }

    std::string firstValueOf(const ScriptParameter& parameter) const {
        const Vec2 middle = m_editor.camera.center;
        if (parameter.type == ParameterType::Point && !parameter.initial)
            return pointText({std::round(middle.x), std::round(middle.y)});
        // A script must not choose the file that it is handed.
        const std::string initial = parameter.type == ParameterType::File ? "" : defaultArgumentOf(parameter);
        const auto last = m_request.last.find(parameter.id);
        try {
            return last == m_request.last.end() ? initial
                                                : (parseArgument(parameter, last->second), last->second);
        } catch (const EditError&) {
            return initial;
        }
    }

    NumberEdit* numberControl(Unit unit, double value, const std::function<void(double)>& set) {
        auto* edit = new NumberEdit;
        edit->setUnit(m_editor.unit(unit));
        edit->setValue(value);
        connect(edit, &NumberEdit::entered, this, [edit, set](double number) {
            edit->setValue(number);
            set(number);
        });
        connect(edit, &NumberEdit::refused, m_refusal, &QLabel::setText);
        return edit;
    }

    static QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins(0, 0, 0, 0);
        for (QWidget* widget : widgets)
            layout->addWidget(widget);
        return row;
    }

    QWidget* choiceControl(const ScriptParameter& parameter, std::string& text) {
        auto* box = new ComboBox;
        const Document& document = m_editor.session.document();
        if (parameter.type == ParameterType::Material) {
            box->addItem(tr("None"), QString());
            for (const Material& material : materialsOf(document))
                box->addItem(nameOrId(material), toQt(material.id));
        } else if (parameter.type == ParameterType::Prefab) {
            for (const Prefab& prefab : prefabsOf(document))
                box->addItem(toQt(prefab.name.empty() ? prefab.id.text : prefab.name), toQt(prefab.id.text));
        } else {
            for (const std::string& option : parameter.options)
                box->addItem(toQt(option), toQt(option));
        }
        box->setCurrentIndex(std::max(box->findData(toQt(text)), 0));
        const auto take = [box, &text] { text = box->currentData().toString().toStdString(); };
        connect(box, &QComboBox::currentIndexChanged, this, take);
        take();
        return box;
    }

    QWidget* textControl(std::string& text, bool isFile) {
        auto* edit = new QLineEdit(toQt(text));
        connect(edit, &QLineEdit::textChanged, this,
                [&text](const QString& typed) { text = typed.toStdString(); });
        if (!isFile)
            return edit;
        auto* choose = withLook("button", new QToolButton);
        choose->setText(tr("Choose…"));
        connect(choose, &QToolButton::clicked, this, [this, edit] {
            if (const QString file = m_request.chooseFile(edit->text()); !file.isEmpty())
                edit->setText(file);
        });
        return rowOf({edit, choose});
    }

    QWidget* controlFor(const ScriptParameter& parameter, std::string& text) {
        const ArgumentValue value = parseArgument(parameter, text);
        if (const double* number = std::get_if<double>(&value))
            return numberControl(parameter.type == ParameterType::Length  ? Unit::Meters
                                 : parameter.type == ParameterType::Angle ? Unit::Radians
                                                                          : Unit::None,
                                 *number, [&text](double entered) { text = json::numberText(entered); });
        if (const Vec2* first = std::get_if<Vec2>(&value)) {
            const auto point = std::make_shared<Vec2>(*first);
            const auto coordinate = [&](double Vec2::* axis) {
                return numberControl(Unit::Meters, first->*axis, [point, axis, &text](double entered) {
                    *point.*axis = entered;
                    text = pointText(*point);
                });
            };
            return rowOf({coordinate(&Vec2::x), coordinate(&Vec2::y)});
        }
        if (const bool* flag = std::get_if<bool>(&value)) {
            auto* box = new QCheckBox;
            box->setChecked(*flag);
            connect(box, &QCheckBox::toggled, this, [&text](bool isOn) { text = isOn ? "true" : "false"; });
            return box;
        }
        return parameter.type == ParameterType::Text || parameter.type == ParameterType::File
                   ? textControl(text, parameter.type == ParameterType::File)
                   : choiceControl(parameter, text);
    }

    Editor& m_editor;
    ParameterRequest m_request;
    ScriptArguments m_typed;
    QLabel* m_refusal = plainLabel({}, "notice");
};

} // namespace

void askParameters(Editor& editor, QWidget& window, ParameterRequest request) {
    auto* dialog = new ParameterDialog(editor, window, std::move(request));
    dialog->open();
    if (auto* first = dialog->findChild<QLineEdit*>()) {
        first->setFocus();
        first->selectAll();
    }
}

} // namespace boxwright
