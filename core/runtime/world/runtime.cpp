#include "core/runtime/world/runtime_state.h"

#include <boxwright/level_file.h>

namespace boxwright {
namespace {

double withinStep(double share) {
    return share < 1 ? std::max(share, 0.0) : 1;
}

void refuseInCallback(const RuntimeState& state, Problems& problems) {
    if (engine::isLocked(*state.world))
        problems.push_back({Severity::Error,
                            {},
                            "A level cannot be loaded from inside a Box2D callback.",
                            "Load it after the step."});
}

Problems problemsOfLoading(const RuntimeState& state, const Level* level) {
    Problems problems =
        level ? validate(*level) : Problems{{Severity::Error, {}, "There is no level to load.", {}}};
    refuseInCallback(state, problems);
    if (!hasErrors(problems))
        std::ranges::move(limitsOn(nativeBox2d, *level), std::back_inserter(problems));
    return problems;
}

LoadedLevel* buildLevel(RuntimeState& state, std::shared_ptr<const Level> level) {
    const auto blueprint = std::make_shared<Blueprint>(std::move(level));
    return &state.buildCopy(blueprint, blueprint, {}).face;
}

} // namespace

Runtime::Runtime(std::unique_ptr<RuntimeState> state) : m_state(std::move(state)) {}

Runtime::Runtime(NativeWorldRef world, const WorldSettings& settings)
    : Runtime(std::make_unique<RuntimeState>()) {
    m_state->world = engine::joinWorld(world, m_state->rules);
    m_state->configure(settings);
}

Outcome<std::unique_ptr<Runtime>> Runtime::create(const WorldSettings& settings) {
    auto state = std::make_unique<RuntimeState>();
    state->world = engine::createWorld(state->rules);
    if (!state->world)
        return {std::nullopt,
                {{Severity::Error, {}, "Box2D has no room for another world.", "Destroy one first."}}};
    state->configure(settings);
    return {std::unique_ptr<Runtime>(new Runtime(std::move(state))), {}};
}

Runtime::~Runtime() = default;

Outcome<LoadedLevel*> Runtime::load(std::shared_ptr<const Level> level, const Placement& placement) {
    if (level && placement != Placement()) {
        auto placed = std::make_shared<Level>(*level);
        place(*placed, placement);
        level = std::move(placed);
    }
    Problems problems = problemsOfLoading(*m_state, level.get());
    if (hasErrors(problems))
        return {std::nullopt, std::move(problems)};
    return {buildLevel(*m_state, std::move(level)), std::move(problems)};
}

Outcome<LoadedLevel*> Runtime::spawn(const LoadedLevel& from, std::string_view prefab,
                                     const Placement& placement) {
    const std::shared_ptr<Blueprint>& root = LevelCopy::of(from).root;
    const std::shared_ptr<Blueprint> blueprint = root->ofPrefab(prefab);
    if (!blueprint)
        return {
            std::nullopt,
            {{Severity::Error, {{{"prefab", std::string(prefab)}}}, "The level has no such prefab.", {}}}};
    Problems problems = blueprint->problemsAt(placement);
    refuseInCallback(*m_state, problems);
    if (hasErrors(problems))
        return {std::nullopt, std::move(problems)};
    return {&m_state->buildCopy(blueprint, root, placement).face, std::move(problems)};
}

Outcome<LoadedLevel*> Runtime::changeLevel(std::shared_ptr<const Level> level) {
    Problems problems = problemsOfLoading(*m_state, level.get());
    if (hasErrors(problems))
        return {std::nullopt, std::move(problems)};
    while (!m_state->copies.empty())
        m_state->unload(*m_state->copies.begin()->second);
    m_state->checkpoint.reset();
    m_state->failure.reset();
    m_state->configure(level->world);
    return {buildLevel(*m_state, std::move(level)), std::move(problems)};
}

bool Runtime::destroyBody(LoadedLevel& loaded, std::string_view id) {
    return m_state->findCopy(&loaded) && destroyBody(loaded.handle(id));
}

bool Runtime::destroyBody(BodyHandle body) {
    BodyRecord* record = m_state->handles.find(body);
    if (!record || engine::isLocked(*m_state->world))
        return false;
    record->levelCopy.destroyBody(*record);
    return true;
}

bool Runtime::unload(LoadedLevel& loaded) {
    LevelCopy* copy = m_state->findCopy(&loaded);
    if (!copy || engine::isLocked(*m_state->world))
        return false;
    m_state->unload(*copy);
    return true;
}

LoadedBody* Runtime::find(BodyHandle body) const {
    return m_state->handles.find(body);
}

LoadedBody* Runtime::ownerOf(ConstNativeBodyRef body) const {
    return m_state->recordOf(engine::handleOf(body));
}

std::optional<FixtureOwner> Runtime::ownerOf(ConstNativeFixture fixture) const {
    const FixtureOrigin* origin = engine::originOf(*m_state->world, engine::handleOf(fixture));
    return origin ? std::optional(FixtureOwner{BodyRecord::of(origin->owner), origin->fixture})
                  : std::nullopt;
}

const Fixture* Runtime::definitionOf(ConstNativeFixture fixture) const {
    return ownerOf(fixture).value_or(FixtureOwner()).fixture;
}

std::vector<LoadedLevel*> Runtime::copies() const {
    std::vector<LoadedLevel*> all;
    for (const auto& [serial, copy] : m_state->copies)
        all.push_back(&copy->face);
    return all;
}

LoadedLevel* Runtime::findCopy(int number) const {
    const auto found = m_state->copiesByNumber.find(number);
    return found == m_state->copiesByNumber.end() ? nullptr : &found->second->face;
}

void Runtime::setButtons(Buttons buttons) {
    for (const auto& [serial, body] : m_state->controlled)
        body->steering->setButtons(buttons);
}

void Runtime::setPlayerButtons(Buttons buttons) {
    if (const LoadedBody* body = player())
        body->controller()->setButtons(buttons);
}

LoadedBody* Runtime::player() const {
    return m_state->player();
}

bool Runtime::setPlayer(BodyHandle body) {
    if (body && !(find(body) && find(body)->controller()))
        return false;
    m_state->chosenPlayer = body;
    return true;
}

const Counters& Runtime::counters() const {
    return m_state->score.counters;
}

double Runtime::counter(std::string_view name) const {
    return m_state->score.counter(name);
}

bool Runtime::setCounter(std::string_view name, double value) {
    if (std::isfinite(value))
        m_state->score.set(name, value);
    return std::isfinite(value);
}

bool Runtime::isFinished() const {
    return m_state->score.isFinished;
}

void Runtime::setAppliesKnockback(bool isOn) {
    m_state->hits.appliesKnockback = isOn;
}

void Runtime::setAppliesHitStop(bool isOn) {
    m_state->hits.appliesHitStop = isOn;
}

void Runtime::step() {
    if (!engine::isLocked(*m_state->world))
        m_state->step();
}

const Problem* Runtime::failure() const {
    return m_state->failure ? &*m_state->failure : nullptr;
}

std::int64_t Runtime::stepCount() const {
    return m_state->stepCount;
}

double Runtime::stepSeconds() const {
    return m_state->stepSeconds();
}

NativeWorldRef Runtime::world() const {
    return engine::nativeOf(*m_state->world);
}

Vec2 Runtime::gravity() const {
    return engine::gravityOf(*m_state->world);
}

std::span<const Event> Runtime::events() const {
    return m_state->events;
}

CameraView Runtime::view(Vec2 pixels, double share) const {
    return m_state->camera.aim(withinStep(share)).viewOn(pixels, m_state->settings.camera.height);
}

void Runtime::draw(const CameraView& view, DrawList& list, double share,
                   std::span<const Particle> particles) {
    m_state->staging.draw(view, withinStep(share), particles, list);
}

void Runtime::setPictureSize(const std::string& file, Vec2 size) {
    m_state->staging.setPictureSize(file, size);
}

#if BOXWRIGHT_BOX2D == 3
void Runtime::setCallbacks(const Box2dCallbacks& callbacks) {
    engine::setCallbacks(*m_state->world, callbacks);
}
#else
void Runtime::setContactListener(b2ContactListener* listener) {
    engine::setContactListener(*m_state->world, listener);
}
#endif

void Runtime::setBeforeSolving(std::function<void()> hook) {
    m_state->beforeSolving = std::move(hook);
}

const Surroundings& Runtime::surroundings() const {
    return m_state->surroundings;
}

} // namespace boxwright
