#include "core/script/registration.h"

#include "core/document/edit_state.h"

#include <QStringList>

namespace boxwright {

std::span<const Option> optionsOf(Tag<ParameterType>) {
    static constexpr std::array<Option, 11> options{{{"number"},
                                                     {"integer"},
                                                     {"length"},
                                                     {"angle"},
                                                     {"boolean"},
                                                     {"text"},
                                                     {"point"},
                                                     {"choice"},
                                                     {"material"},
                                                     {"prefab"},
                                                     {"file"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<ScriptParameter>) {
    using R = ScriptParameter;
    return declareFields<R>("parameter", [](FieldTableBuilder<R>& t) {
        t.add(&R::id, "id", "", "Its key in the table that the command gets, and its name for `--arg`.")
            .names(Reference::Self)
            .required();
        t.add(&R::type, "type", "",
              "A length is in meters and an angle in radians. For a file, the command gets the contents.");
        t.add(&R::label, "label", "", "In the dialog. By default it is the id.");
        t.add(&R::help, "help", "", "The tooltip.");
        t.add(&R::initial, "default", "", "Without one, a point starts in the middle of the view.");
        t.add(&R::least, "min", "", "The least number that it takes.");
        t.add(&R::greatest, "max", "", "The greatest number that it takes.");
        t.add(&R::options, "options", "", "Of a choice.");
    });
}

std::string defaultArgumentOf(const ScriptParameter& parameter) {
    if (parameter.initial) {
        std::string text;
        Vec2 point;
        if (readField({.type = &typeOf<std::string>()}, &text, *parameter.initial))
            return text;
        return readField({.type = &typeOf<Vec2>()}, &point, *parameter.initial)
                   ? json::numberText(point.x) + ',' + json::numberText(point.y)
                   : parameter.initial->text;
    }
    if (parameter.type <= ParameterType::Angle)
        return json::numberText(std::min(std::max(0.0, parameter.least), parameter.greatest));
    return parameter.type == ParameterType::Boolean ? "false"
           : parameter.type == ParameterType::Point ? "0,0"
           : parameter.options.empty()              ? ""
                                                    : parameter.options.front();
}

ArgumentValue parseArgument(const ScriptParameter& parameter, const std::string& text) {
    const auto require = [&](bool holds, const std::string& what) {
        if (!holds)
            throw EditError("The parameter " + json::inQuotes(parameter.id) + " takes " + what + ", not " +
                            json::inQuotes(text.substr(0, 60)) + '.');
    };
    const auto numberIn = [&](const QString& part, const std::string& what) {
        bool isNumber = false;
        const double number = part.toDouble(&isNumber);
        require(isNumber && number >= parameter.least && number <= parameter.greatest &&
                    (parameter.type != ParameterType::Integer || number == std::floor(number)),
                what + " from " + json::numberText(parameter.least) + " to " +
                    json::numberText(parameter.greatest));
        return number;
    };
    if (parameter.type <= ParameterType::Angle)
        return numberIn(QString::fromStdString(text),
                        parameter.type == ParameterType::Integer ? "a whole number" : "a number");
    if (parameter.type == ParameterType::Boolean) {
        require(text == "true" || text == "false", "true or false");
        return text == "true";
    }
    if (parameter.type == ParameterType::Point) {
        const QStringList parts = QString::fromStdString(text).split(',');
        require(parts.size() == 2, "a point, X,Y");
        return Vec2{numberIn(parts[0], "two numbers"), numberIn(parts[1], "two numbers")};
    }
    if (parameter.type == ParameterType::Choice) {
        std::string choices;
        for (const std::string& option : parameter.options)
            choices += (choices.empty() ? "one of " : ", ") + json::inQuotes(option);
        require(std::ranges::count(parameter.options, text) > 0, choices.empty() ? "its `options`" : choices);
    }
    return text;
}

} // namespace boxwright
