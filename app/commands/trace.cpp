#include "app/commands/trace.h"

#include "core/runtime/format/json.h"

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
    constexpr std::array types{"enter", "exit",    "hit",   "frame",   "effect",
                               "crush", "respawn", "break", "contact", "cue"};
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
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (bodies[i].type == BodyType::Static && bodies[i].animations.empty())
            continue;
        const BodyState state = run.state(i);

        if (line.back() != '{')
            line += ',';
        line += json::inQuotes(bodies[i].id) + R"(:{"position":)" + vectorText(state.position) +
                R"(,"angle":)" + floatText(wrapped(state.angle)) + R"(,"velocity":)" +
                vectorText(state.velocity);
        if (const Animator* animator = bodies[i].animations.empty() ? nullptr : &run.animator(i))
            line += R"(,"animation":)" + json::inQuotes(animator->animation()->id) + R"(,"frame":)" +
                    std::to_string(animator->frame());
        line += '}';
    }
    line += R"(},"events":[)";
    for (const Event& event : events)
        line += (line.back() == '[' ? "" : ",") + eventText(event);
    return {line + "]}", {}};
}

} // namespace boxwright
