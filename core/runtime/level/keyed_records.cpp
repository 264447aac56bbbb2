#include "core/runtime/level/keyed_records.h"

#include "core/runtime/format/json.h"
#include "core/runtime/format/tables/level_fields.h"
#include "core/runtime/look/sketcher.h"

namespace boxwright {
namespace {

std::string keysFault(const LevelTrack& track, const std::optional<KeyedField>& field,
                      const LevelBody* body) {
    if (!field || !field->applies())
        return "Its item has no field " + json::inQuotes(track.key) + " that can be keyed.";
    for (const TrackKey& key : track.keys) {
        const std::string which = "The key at " + json::numberText(key.time) + " s ";
        const std::optional<KeyedValue> value = field->parse(key.value);
        if (!value)
            return which + "has a value of the wrong kind for " + json::inQuotes(track.key) +
                   ", or one out of range.";
        if (&key != track.keys.data() && !(key.time > (&key - 1)->time))
            return which + "does not come after the one before it.";
        if (const auto* id = track.key == animationKey ? std::get_if<std::string>(&*value) : nullptr;
            id && !id->empty() && std::ranges::count(body->animations, *id, &LevelAnimation::id) == 0)
            return which + "names the animation " + json::inQuotes(*id) + ", which the body does not have.";
    }
    return {};
}

} // namespace

std::optional<KeyedShape> keyedShapeOf(const LevelBody& body, std::string_view shape) {
    const Fixture* piece = nullptr;
    const auto search = [&](const std::vector<Fixture>& fixtures) {
        if (const auto found = std::ranges::find(fixtures, shape, &Fixture::shape);
            !piece && found != fixtures.end())
            piece = &*found;
    };
    search(body.fixtures);
    for (const LevelAnimation& animation : body.animations)
        for (const LevelFrame& frame : animation.frames)
            search(frame.fixtures);
    const auto entry = std::ranges::find(body.shapes, shape, &LevelShape::id);
    if (!piece && entry == body.shapes.end())
        return std::nullopt;
    return KeyedShape{entry == body.shapes.end() ? LevelShape{{}, {}, std::string(shape)} : *entry,
                      piece ? piece->surfaceSpeed : 0};
}

std::string trackFault(const LevelTrack& track, const LevelBody* body, const LevelJoint* joint) {
    if (track.body.empty() == track.joint.empty())
        return "A track needs either a body or a joint.";
    if (!track.joint.empty()) {
        if (!joint)
            return "There is no joint " + json::inQuotes(track.joint) + '.';
        // Another track may switch the motor on.
        LevelJoint driven = *joint;
        driven.motor = true;
        return keysFault(track, KeyedField::find(fieldsOf(Tag<LevelJoint>{}), &driven, track.key), nullptr);
    }
    if (!body)
        return "There is no body " + json::inQuotes(track.body) + '.';
    if (track.shape.empty())
        return keysFault(track, KeyedField::find(fieldsOf(Tag<LevelBody>{}), body, track.key), body);
    const std::optional<KeyedShape> shape = keyedShapeOf(*body, track.shape);
    return shape ? keysFault(track, KeyedField::find(fieldsOf(Tag<KeyedShape>{}), &*shape, track.key), body)
                 : "The body has no shape " + json::inQuotes(track.shape) + '.';
}

Color tintOf(const BodySettings& body) {
    return withOpacity(body.tint, body.opacity);
}

} // namespace boxwright
