// The states of a world that Box2D cannot step.
#include "core/runtime/format/json.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

Problem problemAt(const LevelBody& body, const char* before, const char* after, const char* remedy) {
    return {Severity::Error,
            {{{"body", body.id}}},
            before + json::inQuotes(body.name.empty() ? body.id : body.name) + after,
            remedy};
}

/// Box2D's time for a step grows with the square of one body's contacts: 12,000 of them take seconds.
bool isBuried(b2Body& body) {
    static constexpr int fewestPieces = 32;
    static constexpr int mostContacts = 5000;
    int pieces = 0;
    for (const b2Fixture* piece = body.GetFixtureList(); piece; piece = piece->GetNext())
        ++pieces;
    if (pieces < fewestPieces || body.GetType() != b2_dynamicBody || !body.IsEnabled())
        return false;

    struct Counter : b2QueryCallback {
        bool ReportFixture(b2Fixture* other) override {
            if (other->GetBody() != own->GetBody() && (!filter || filter->ShouldCollide(own, other)))
                ++contacts;
            return contacts <= mostContacts;
        }

        b2ContactFilter* filter = nullptr;
        b2Fixture* own = nullptr;
        int contacts = 0;
    } counter;

    counter.filter = body.GetWorld()->GetContactManager().m_contactFilter;
    for (counter.own = body.GetFixtureList(); counter.own; counter.own = counter.own->GetNext())
        body.GetWorld()->QueryAABB(&counter, counter.own->GetAABB(0));
    return counter.contacts > mostContacts;
}

} // namespace

bool Runtime::State::hasBlownUp() {
    // A body that only falls never gets this far: a float stops counting its steps before.
    constexpr float farthest = 1e9F;
    const auto isSound = [](const b2Body& body) {
        const b2Vec2 all = b2Abs(body.GetPosition()) + b2Abs(body.GetLinearVelocity());
        return all.x + all.y + std::abs(body.GetAngle()) + std::abs(body.GetAngularVelocity()) < farthest;
    };
    failure.reset();
    for (const auto& level : levels)
        for (b2Body* const& body : level->m_bodies)
            if (body && !isSound(*body)) {
                failure = problemAt(*built.at(body).definition, "The simulation blew up at ", ".",
                                    "Look for extreme masses, speeds or joint settings there.");
                return true;
            }
    return false;
}

bool Runtime::State::hasBuriedBody() {
    failure.reset();
    for (const auto& level : levels)
        for (b2Body* const& body : level->m_bodies)
            if (body && isBuried(*body)) {
                failure = problemAt(*built.at(body).definition, "The body ",
                                    " starts among so many other pieces that the simulation would stall.",
                                    "Move it clear of them, or simplify its shapes.");
                return true;
            }
    return false;
}

} // namespace boxwright
