#include "core/document/bake/reference_problems.h"

#include "core/document/frames/animations.h"
#include "core/document/references.h"
#include "core/runtime/format/record_file.h"
#include "core/runtime/format/tables/gameplay_fields.h"

#include <fstream>

namespace boxwright {
namespace {

std::optional<Problem> checkSound(const std::string& file) {
    std::error_code error;
    const bool exists = std::filesystem::is_regular_file(pathFromUtf8(file), error);
    std::string header(12, ' ');
    if (exists)
        std::ifstream(pathFromUtf8(file), std::ios::binary).read(header.data(), std::ssize(header));
    if (file.empty() || isBuiltIn(file) || header.starts_with("OggS") ||
        (header.starts_with("RIFF") && header.ends_with("WAVE")))
        return std::nullopt;
    return Problem{Severity::Warning,
                   {},
                   "The sound " + json::inQuotes(file) +
                       (exists ? " is neither WAV nor Ogg." : " is missing."),
                   exists ? "Save it as one of the two." : "Choose its file again."};
}

/// Windows finds such a file, and Linux and most web servers do not.
std::optional<Problem> checkLetterCase(const std::string& file) {
    const std::string spelled = file.empty() || isBuiltIn(file) ? file : spelledAsOnDisk(file);
    std::error_code error;
    if (spelled == file || !std::filesystem::exists(pathFromUtf8(spelled), error))
        return std::nullopt;
    const std::size_t same = std::ranges::mismatch(file, spelled).in1 - file.begin();
    const std::size_t start = same == 0 ? 0 : file.rfind('/', same - 1) + 1;
    return Problem{Severity::Warning,
                   {},
                   json::inQuotes(file.substr(start)) + " is called " +
                       json::inQuotes(spelled.substr(start)) +
                       " on disk. With another letter case, it is not found on Linux.",
                   "Choose the file again, or rename it."};
}

} // namespace

std::optional<Problem> checkReference(const Document& document, Reference reference,
                                      const std::string& target) {
    const auto unless = [&](bool exists, const std::string& noun, const char* remedy,
                            Severity severity = Severity::Error) {
        return exists
                   ? std::nullopt
                   : std::optional(Problem{
                         severity, {}, "There is no " + noun + ' ' + json::inQuotes(target) + '.', remedy});
    };
    if (auto misspelled =
            isPath(reference) && reference != Reference::Output ? checkLetterCase(target) : std::nullopt)
        return misspelled;
    std::error_code error;
    switch (reference) {
    case Reference::Material:
        return unless(target.empty() || findMaterial(document, target), "material",
                      document.linked && !document.linked->problems.empty()
                          ? "It may be in the library that cannot be read, so mend that first."
                          : "Choose one from the palette.");
    case Reference::PairSide:
        return unless(target == anyMaterial || findMaterial(document, target), "material",
                      "Remove the rule in the Pairs panel.");
    case Reference::Effect: return unless(findEffect(document, target), "effect", "Choose another.");
    case Reference::CollisionLayer:
        return unless(findCollisionLayer(document, target), "collision layer",
                      "Add the layer, or take the shape off it.");
    case Reference::Layer:
        return unless(target.empty() || target == mainLayer ||
                          std::ranges::count(document.layers, target, &Layer::id) > 0,
                      "layer", "Drag it to a layer in the outliner.", Severity::Warning);
    case Reference::Item:
        return unless(target.empty() || resolves(document, reference, target) ||
                          resolves(document, Reference::Sequence, target),
                      "body, marker or joint", "Pick another.", Severity::Warning);
    case Reference::File:
        if (target.empty() || isBuiltIn(target) ||
            std::filesystem::is_regular_file(pathFromUtf8(target), error))
            return std::nullopt;
        return Problem{Severity::Warning,
                       {},
                       "The picture " + json::inQuotes(target) + " is missing.",
                       "Choose its file again."};
    case Reference::Sound: return checkSound(target);
    case Reference::Level:
        return unless(target.empty() || std::filesystem::is_regular_file(pathFromUtf8(target), error),
                      "level", "Choose its file again.", Severity::Warning);
    default: return std::nullopt;
    }
}

void checkProperties(const Document& document, const Properties& properties, const Place& place,
                     Problems& problems) {
    for (const Property& property : properties) {
        const PropertyDefinition* definition = findPropertyDefinition(document, property.id);
        const auto* choice = std::get_if<ChoiceProperty>(&property.content);
        const std::string name = "The property " + json::inQuotes(property.id);
        if (definition && definition->kind() != property.kind())
            problems.push_back({Severity::Warning, place, name + " is defined with another kind.",
                                "Remove it and add it again."});
        else if (choice && !choice->value.empty() &&
                 (!definition || std::ranges::count(definition->options, choice->value) == 0))
            problems.push_back({Severity::Warning, place,
                                name + " has no choice " + json::inQuotes(choice->value) + '.',
                                "Choose another."});
    }
}

void checkAnimationSlots(const Body& body, Problems& problems) {
    const FieldTable& table = fieldsOf(Tag<ControllerSettings>{});
    for (const Field& slot : body.controller ? std::span(table.fields) : std::span<const Field>()) {
        if (slot.reference != Reference::Animation || !slot.appliesTo(&*body.controller))
            continue;
        const std::string& id = slot.type->text(slot.in(&*body.controller));
        if (!id.empty() && id != slot.type->text(slot.in(table.defaults.get())) &&
            std::ranges::count(body.animations, id, &Animation::id) == 0)
            problems.push_back({Severity::Warning,
                                {{{"controller"}}, std::string(slot.key)},
                                "The body has no animation " + json::inQuotes(id) + '.',
                                "Choose another under \"Its animations\"."});
    }
}

} // namespace boxwright
