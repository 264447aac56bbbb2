#include "core/runtime/playback/playback.h"

#include "core/runtime/snapshots/snapshot.h"
#include "core/runtime/world/runtime_state.h"

#include <boxwright/run.h>

namespace boxwright {
namespace {

class RunPlayback final : public Playback {
public:
    explicit RunPlayback(std::unique_ptr<Run> run) : m_run(std::move(run)) {}

    const Level& level() const override { return simulation().level(); }

    void step() override { m_run->step(); }

    std::int64_t stepCount() const override { return m_run->stepCount(); }

    void seek(std::int64_t step) override {
        if (step < stepCount()) {
            m_run->seek(0);
            installInterruption();
        }
        m_run->seek(step);
    }

    bool give(const decltype(Input::what)& what) override { return m_run->give(what); }

    const std::vector<Input>& inputs() const override { return m_run->inputs(); }

    bool isReplaying() const override { return m_run->isReplaying(); }

    Buttons buttons() const override { return m_run->buttons(); }

    std::span<const Event> events() const override { return simulation().runtime().events(); }

    const Problem* failure() const override { return simulation().runtime().failure(); }

    const Score& score() const override { return RuntimeState::of(simulation().runtime()).score; }

    bool isRemoved(std::size_t body) const override { return !simulation().loaded().at(body); }

    bool isEnabled(std::size_t body) const override {
        return !isRemoved(body) && simulation().loaded().at(body)->isEnabled();
    }

    BodyState state(std::size_t body) const override { return simulation().state(body); }

    PlayedBody details(std::size_t index) const override {
        if (isRemoved(index))
            return {};
        const LoadedBody& body = *simulation().loaded().at(index);
        return {body.state(),
                body.centerOfMass(),
                body.angularVelocity(),
                body.isAwake(),
                body.isEnabled(),
                body.controller() ? std::optional(body.controller()->isGrounded()) : std::nullopt,
                body.controller() ? body.controller()->move() : Move::Stand,
                body.tint()};
    }

    const Animator& animator(std::size_t body) const override {
        return simulation().loaded().at(body)->animator();
    }

    std::vector<SpawnedBody> spawnedBodies() const override {
        const std::vector<LevelPrefab>& prefabs = level().prefabs;
        std::vector<SpawnedBody> found;
        for (const auto& [serial, copy] : RuntimeState::of(simulation().runtime()).copies) {
            const auto prefab = std::ranges::find(prefabs, copy->blueprint->prefab(), &LevelPrefab::id);
            // Tuning may have changed the prefab since.
            const std::size_t count =
                prefab == prefabs.end() ? 0 : std::min(prefab->bodies.size(), copy->records.size());
            for (std::size_t i = 0; i < count; ++i) {
                const BodyRecord* body = copy->records[i].get();
                if (!body || !body->isEnabled())
                    continue;
                found.push_back({static_cast<std::size_t>(prefab - prefabs.begin()),
                                 i,
                                 copy->number,
                                 body->state(),
                                 body->isMirrored(),
                                 {},
                                 body->tint()});
                if (const LevelAnimation* animation = body->swapper ? body->animator().animation() : nullptr)
                    found.back().playing = {animation - body->definition->animations.data(),
                                            body->animator().frame()};
            }
        }
        return found;
    }

    std::optional<std::array<BodyState, 2>> jointEnds(std::size_t index) const override {
        const engine::Joint joint = LevelCopy::of(simulation().loaded()).joints.entries()[index].joint;
        if (!joint || !std::ranges::all_of(engine::bodiesOf(joint), engine::isEnabled))
            return std::nullopt;
        const auto stateOf = [](engine::Body body) {
            return BodyState{engine::transformOf(body).position(), engine::angleOf(body)};
        };
        const auto [a, b] = engine::bodiesOf(joint);
        return {{stateOf(a), stateOf(b)}};
    }

    std::vector<PlayedContact> contacts() const override {
        std::vector<PlayedContact> found;
        for (const std::unique_ptr<BodyRecord>& record : LevelCopy::of(simulation().loaded()).records)
            if (record && engine::typeOf(record->body) == BodyType::Dynamic)
                engine::forEachContact(record->body, [&](const engine::Contact& contact) {
                    const BodyRecord* other = record->runtime.recordOf(contact.other);
                    const bool isFoundAlready = other && other->serial < record->serial &&
                                                engine::typeOf(contact.other) == BodyType::Dynamic;
                    for (const Vec2 point :
                         std::span(contact.points).first(isFoundAlready ? 0 : contact.pointCount))
                        found.push_back({point, -contact.normal});
                });
        return found;
    }

    std::optional<Vec2> grip() const override { return simulation().grip(); }

    void setMakesParticles(bool isOn) override { simulation().setMakesParticles(isOn); }

    std::span<const Particle> particles() const override { return simulation().particles(); }

    CameraAim cameraAim() const override { return RuntimeState::of(simulation().runtime()).camera.aim(); }

    bool hasJumped() const override {
        return RuntimeState::of(simulation().runtime()).stepOfLastJump == stepCount();
    }

    void setPictureSize(const std::string& file, Vec2 size) override {
        simulation().runtime().setPictureSize(file, size);
    }

    void draw(const CameraView& view, DrawList& list) override {
        simulation().runtime().draw(view, list, 1, particles());
    }

    void steer(Buttons buttons) override { simulation().runtime().setButtons(buttons); }

    KeptState keep() const override {
        auto saved =
            std::make_shared<const Snapshot>(captureSnapshot(RuntimeState::of(simulation().runtime())));
        std::size_t bytes = sizeof(Snapshot) + saved->meetings.capacity() * sizeof(MeetingSnapshot);
        for (const CopySnapshot& copy : saved->copies)
            bytes += sizeof(CopySnapshot) + copy.bodies.capacity() * sizeof(BodySnapshot) +
                     copy.joints.capacity() * sizeof(JointSnapshot) +
                     copy.sequences.capacity() * sizeof(SequenceSnapshot);
        return {std::move(saved), bytes};
    }

    void resume(const KeptState& kept) override {
        Problems ignored;
        restoreSnapshot(RuntimeState::of(simulation().runtime()), *kept.state, ignored);
    }

    std::optional<Sighting> look(Vec2 from, Vec2 to, std::size_t looker) const override {
        const LoadedBody* own = simulation().loaded().at(looker);
        const std::vector<Fixture>& fixtures = level().bodies[looker].fixtures;
        const auto solid = std::ranges::find(fixtures, Role::Solid, &Fixture::role);
        const std::optional<CastHit> hit =
            simulation().runtime().castRay(from, to,
                                           {.layers = solid == fixtures.end() ? 0xffff : solid->mask,
                                            .ignored = own ? own->handle() : BodyHandle()});
        if (!hit)
            return std::nullopt;
        Sighting sighting{hit->point, hit->normal};
        if (const LoadedBody* body = simulation().runtime().find(hit->body);
            body && &body->copy() == &simulation().loaded())
            sighting.body = BodyRecord::of(*body).definition - level().bodies.data();
        return sighting;
    }

    void setInterruption(std::function<bool()> isWanted, std::function<void()> unwind) override {
        m_interruption = {std::move(isWanted), std::move(unwind)};
        installInterruption();
    }

private:
    Simulation& simulation() const { return m_run->simulation(); }

    void installInterruption() {
        if (m_interruption.isWanted)
            engine::setInterruption(*RuntimeState::of(simulation().runtime()).world, m_interruption);
    }

    std::unique_ptr<Run> m_run;
    engine::Interruption m_interruption;
};

Outcome<std::unique_ptr<Playback>> startRunPlayback(std::shared_ptr<const Level> level,
                                                    std::vector<Input> script) {
    Outcome<std::unique_ptr<Run>> run = Run::start(std::move(level), std::move(script));
    if (!run.value)
        return {std::nullopt, std::move(run.problems)};
    return {std::make_unique<RunPlayback>(std::move(*run.value)), std::move(run.problems)};
}

} // namespace

const PlaybackEngine& nativePlaybackEngine() {
    static const PlaybackEngine native{nativeBox2d, startRunPlayback, tryJumps};
    return native;
}

} // namespace boxwright
