#include "core/exchange/run_trace.h"

#include "core/runtime/format/record_file.h"

#include <array>
#include <charconv>
#include <numbers>

namespace boxwright {
namespace {

/// Box2D's numbers are floats: these are the fewest digits that give the same one back.
std::string floatText(double number) {
    std::array<char, 32> digits{};
    return {
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<float>(number) + 0.0F).ptr};
}

std::string vectorText(Vec2 vector) {
    return '[' + floatText(vector.x) + ',' + floatText(vector.y) + ']';
}

/// In (-π, π]. The float nearest to π lies outside that, so a half turn is given as the one below.
double wrapped(double angle) {
    constexpr double nearlyHalfTurn = 3.1415925;
    const double rest = std::remainder(angle, 2 * std::numbers::pi);
    return std::abs(rest) > nearlyHalfTurn ? nearlyHalfTurn : rest;
}

std::string eventText(const Event& event) {
    constexpr std::array types{"enter",   "exit",  "hit",     "frame",  "effect",  "crush",
                               "respawn", "break", "contact", "cue",    "counter", "finish",
                               "remove",  "spawn", "sound",   "runaway"};
    std::string text = R"({"type":)" + json::inQuotes(types.at(static_cast<std::size_t>(event.type))) +
                       R"(,"step":)" + std::to_string(event.step);
    const auto add = [&](const char* key, const std::string& value) {
        text += ',' + json::inQuotes(key) + ':' + value;
    };
    const auto addText = [&](const char* key, std::string_view value) { add(key, json::inQuotes(value)); };
    if (event.type != EventType::Cue || !event.body.empty())
        addText("body", event.body);
    if (!event.sequence.empty())
        addText("sequence", event.sequence);
    if (event.type == EventType::Frame || event.type == EventType::Cue) {
        addText("name", event.name);
        return text + '}';
    }
    if (event.type > EventType::Cue) {
        // A project and its export have their files in different places, but under one name.
        const auto stemOf = [](std::string_view file) {
            const std::string name = utf8FromPath(pathFromUtf8(file).stem());
            return name.ends_with(".level") ? name.substr(0, name.rfind('.')) : name;
        };
        if (event.type == EventType::Counter) {
            addText("name", event.name);
            add("value", json::numberText(event.value));
        }
        if (event.type == EventType::Finish)
            add("seconds", floatText(event.value));
        if (event.type == EventType::Finish && !event.name.empty())
            addText("level", stemOf(event.name));
        if (event.type == EventType::Spawn) {
            addText("prefab", event.name);
            add("copy", std::to_string(event.copy));
        }
        if (event.type == EventType::Sound)
            addText("sound", stemOf(event.sound.file));
        if (event.type == EventType::Runaway)
            addText("shape", event.shape);
        return text + '}';
    }
    if (event.type > EventType::Effect && event.type != EventType::Contact) {
        if (event.type != EventType::Respawn)
            addText("other", event.other);
        if (event.type == EventType::Break)
            addText("joint", event.name);
        return text + '}';
    }
    addText("shape", event.shape);
    addText("other", event.other);
    addText("otherShape", event.otherShape);
    if (event.type == EventType::Hit) {
        add("damage", json::numberText(event.blow.damage));
        add("point", vectorText(event.blow.point));
    }
    if (event.type == EventType::Contact) {
        add("point", vectorText(event.contact.point));
        add("normal", vectorText(event.contact.normal));
        add("impulse", floatText(event.contact.impulse));
    }
    if (const Emission& emission = event.emission; event.type == EventType::Effect) {
        addText("effect", event.name);
        constexpr std::array causes{"slide", "impact", "footstep", "landing", "roll"};
        addText("cause", causes.at(static_cast<std::size_t>(emission.cause)));
        add("point", vectorText(emission.point));
        add("intensity", floatText(emission.intensity));
        add("normal", vectorText(emission.normal));
        add("slip", vectorText(emission.slip));
        addText("material", emission.material);
        addText("otherMaterial", emission.otherMaterial);
    }
    return text + '}';
}

} // namespace

Outcome<std::string> traceLine(const Playback& run, std::span<const Event> events) {
    if (const Problem* failure = run.failure())
        return {std::nullopt, {*failure}};
    std::string line = R"({"step":)" + std::to_string(run.stepCount()) + R"(,"bodies":{)";
    const std::vector<LevelBody>& bodies = run.level().bodies;
    const auto addBody = [&](const std::string& key, const BodyState& state, const LevelAnimation* animation,
                             std::size_t frame) {
        line += (line.back() == '{' ? "" : ",") + json::inQuotes(key) + R"(:{"position":)" +
                vectorText(state.position) + R"(,"angle":)" + floatText(wrapped(state.angle)) +
                R"(,"velocity":)" + vectorText(state.velocity);
        if (animation)
            line +=
                R"(,"animation":)" + json::inQuotes(animation->id) + R"(,"frame":)" + std::to_string(frame);
        line += '}';
    };
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (run.isRemoved(i))
            continue;
        if (!bodies[i].animations.empty())
            addBody(bodies[i].id, run.state(i), run.animator(i).animation(), run.animator(i).frame());
        else if (bodies[i].type != BodyType::Static)
            addBody(bodies[i].id, run.state(i), nullptr, 0);
    }
    for (const SpawnedBody& spawned : run.spawnedBodies()) {
        const LevelBody& body = run.level().prefabs[spawned.prefab].bodies[spawned.body];
        addBody(body.id + '#' + std::to_string(spawned.copy), spawned.state,
                spawned.playing ? &body.animations[spawned.playing->first] : nullptr,
                spawned.playing ? spawned.playing->second : 0);
    }
    line += R"(},"events":[)";
    for (const Event& event : events)
        line += (line.back() == '[' ? "" : ",") + eventText(event);
    return {line + "]}", {}};
}

} // namespace boxwright
