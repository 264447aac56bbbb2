// The inspector's control for integers, numbers and vectors.
#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/field_row.h"

#include <QBoxLayout>
#include <QHBoxLayout>

namespace boxwright {
namespace {

/// One number of a field's value, whatever the value's type.
struct Component {
    FieldBinding binding;
    double Vec2::* axis;

    const ValueType& outerType() const { return *binding.field->type; }

    bool isOptional() const { return outerType().kind == ValueKind::Optional; }

    ValueKind kind() const { return isOptional() ? outerType().element->kind : outerType().kind; }

    DisplayUnit unit() const {
        DisplayUnit shown = binding.editor->unit(binding.field->unit);
        if (kind() == ValueKind::Integer)
            shown.step = 1;
        return shown;
    }

    std::optional<Vec2> inherited() const {
        return isOptional() && binding.records.inherited ? binding.records.inherited(binding.field->key)
                                                         : std::nullopt;
    }

    std::optional<Vec2> read(const void* value) const {
        std::optional<Vec2> result;
        const auto take = [&](const void* held) {
            if (kind() == ValueKind::Vector)
                result = *static_cast<const Vec2*>(held);
            else
                result = Vec2{kind() == ValueKind::Integer ? *static_cast<const int*>(held)
                                                           : *static_cast<const double*>(held),
                              0};
        };
        if (isOptional())
            outerType().forEach(value, take);
        else
            take(value);
        return result;
    }

    /// An edit that gives every record's number its `next` value, kept in range.
    Edit changing(std::function<double(double)> next) const {
        return binding.changing([*this, fallback = inherited().value_or(Vec2{}),
                                 next = std::move(next)](void* value) {
            Vec2 numbers = read(value).value_or(fallback);
            numbers.*axis = std::clamp(next(numbers.*axis), binding.field->least, binding.field->greatest);
            const auto put = [&](void* held) {
                if (kind() == ValueKind::Vector)
                    *static_cast<Vec2*>(held) = numbers;
                else if (kind() == ValueKind::Integer)
                    *static_cast<int*>(held) = static_cast<int>(std::lround(numbers.x));
                else
                    *static_cast<double*>(held) = numbers.x;
            };
            if (isOptional())
                outerType().append(value, put);
            else
                put(value);
        });
    }

    void enter(double number) const {
        const Field& field = *binding.field;
        Session& session = binding.editor->session;
        if (number >= field.least && number <= field.greatest)
            session.edit(binding.undoLabel(), changing([number](double) { return number; }));
        else
            emit session.notice(
                tr("%1 must be from %2 to %3.")
                    .arg(translated(field.label), unit().format(field.least), unit().format(field.greatest)));
    }

    void show(NumberEdit& edit, const RecordList& records, std::optional<Vec2> inherited) const {
        const auto numberIn = [&](const void* record) {
            const std::optional<Vec2> numbers = read(binding.field->in(record));
            return numbers ? std::optional((*numbers).*axis) : std::nullopt;
        };
        const std::optional<double> first = numberIn(records.front());
        const bool isMixed =
            std::ranges::any_of(records, [&](const void* record) { return numberIn(record) != first; });
        const std::optional<Vec2> fallback = first || isMixed ? std::nullopt : inherited;
        edit.setUnit(unit());
        edit.setFallback(fallback ? std::optional((*fallback).*axis) : std::nullopt);
        edit.setValue(isMixed ? std::nullopt : first,
                      isMixed    ? tr("Mixed")
                      : fallback ? unit().formatRoughly((*fallback).*axis)
                      : binding.field->key.starts_with("break") || binding.field->key.ends_with("Length")
                          ? tr("None")
                          : tr("Automatic"));
    }
};

} // namespace

void makeNumberControl(const FieldBinding& binding, FieldRow& row) {
    std::vector<Component> components{{binding, &Vec2::x}};
    if (components.front().kind() == ValueKind::Vector)
        components.push_back({binding, &Vec2::y});
    Session& session = binding.editor->session;
    row.control = new QWidget;
    auto* layout = new QHBoxLayout(row.control);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    std::vector<NumberEdit*> edits;
    for (const Component& component : components) {
        NumberEdit* edit = edits.emplace_back(new NumberEdit);
        edit->setAccessibleName(translated(binding.field->label) + (components.size() == 1 ? ""
                                                                    : edits.size() == 1    ? " x"
                                                                                           : " y"));
        layout->addWidget(edit);
        QObject::connect(edit, &NumberEdit::entered, edit,
                         [component](double number) { component.enter(number); });
        QObject::connect(edit, &NumberEdit::scaled, edit, [component, &session](double factor) {
            session.edit(component.binding.undoLabel(),
                         component.changing([=](double number) { return number * factor; }));
        });
        QObject::connect(edit, &NumberEdit::refused, &session, &Session::notice);
        if (component.isOptional())
            QObject::connect(edit, &NumberEdit::cleared, edit,
                             [binding] { binding.set(binding.field->type->clear); });
    }
    row.refresh = [components, edits, label = row.label](const RecordList& records) {
        const Component& first = components.front();
        const bool overrides = first.isOptional() && std::ranges::any_of(records, [&](const void* record) {
                                   return first.read(first.binding.field->in(record)).has_value();
                               });
        changeLook(*label, overrides ? "notice" : "quiet");
        for (std::size_t i = 0; i < edits.size(); ++i)
            components[i].show(*edits[i], records, first.inherited());
    };

    row.label->setCursor(components.size() == 1 ? Qt::SizeHorCursor : Qt::SizeAllCursor);
    QObject::connect(row.label, &ScrubLabel::scrubbed, row.control, [components, &session](QPointF steps) {
        const Component& component = steps.y() != 0 ? components.back() : components.front();
        const double change = (steps.x() + steps.y()) * component.unit().step;
        const auto round = component.binding.field->unit == Unit::Radians
                               ? tidyAngle
                               : static_cast<double (*)(double)>(tidy);
        if (change == 0)
            session.cancel();
        else
            session.preview(component.changing([=](double number) { return round(number + change); }));
    });
    QObject::connect(row.label, &ScrubLabel::released, row.control,
                     [binding, &session] { session.commit(binding.undoLabel()); });
}

} // namespace boxwright
