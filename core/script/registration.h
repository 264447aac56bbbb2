// What a script offers: commands with their parameters, checks and export formats.
#pragma once
#include "core/runtime/format/fields.h"

#include <boxwright/problem.h>

#include <map>
#include <variant>

namespace boxwright {

enum class ParameterType {
    Number,
    Integer,
    Length,
    Angle,
    Boolean,
    Text,
    Point,
    Choice,
    Material,
    Prefab,
    File
};

struct ScriptParameter {
    std::string id;
    ParameterType type = ParameterType::Number;
    std::string label;
    std::string help;
    std::optional<RawJson> initial;
    double least = -1e9;
    double greatest = 1e9;
    std::vector<std::string> options;

    bool operator==(const ScriptParameter&) const = default;
};

struct ScriptCommand {
    std::string name;
    std::vector<ScriptParameter> parameters;
};

struct ScriptFormat {
    std::string name;
    std::string suffix; ///< Without the dot.
};

struct Registered {
    std::vector<ScriptCommand> commands;
    std::vector<std::string> checks;
    std::vector<ScriptFormat> formats;

    std::size_t count() const { return commands.size() + checks.size() + formats.size(); }
};

/// By id, as they are typed: "12", "true", "3,4.5". For a file it is the file's contents.
using ScriptArguments = std::map<std::string, std::string>;
using ArgumentValue = std::variant<bool, double, Vec2, std::string>;

/// As it would be typed. Without a default of its own, it is the plainest value that the parameter takes.
std::string defaultArgumentOf(const ScriptParameter& parameter);
/// Throws EditError if the text does not suit the parameter.
ArgumentValue parseArgument(const ScriptParameter& parameter, const std::string& text);

std::span<const Option> optionsOf(Tag<ParameterType>);
const FieldTable& fieldsOf(Tag<ScriptParameter>);

} // namespace boxwright
