#include <boxwright/run.h>

#include <tuple>

namespace boxwright {

Outcome<std::unique_ptr<Run>> Run::start(std::shared_ptr<const Level> level, std::vector<Input> script) {
    auto started = Simulation::start(level);
    if (!started.value)
        return {std::nullopt, std::move(started.problems)};
    std::unique_ptr<Run> run(new Run);
    run->m_level = std::move(level);
    run->m_simulation = std::move(*started.value);
    run->m_inputs = std::move(script);
    return {std::move(run), std::move(started.problems)};
}

bool Run::apply(const Input& input) {
    if (const auto* grab = std::get_if<Input::Grab>(&input.what))
        return m_simulation->grab(grab->point, grab->reach);
    if (const auto* tuning = std::get_if<Input::Tuning>(&input.what))
        return m_simulation->tune(**tuning);
    if (const auto* buttons = std::get_if<Buttons>(&input.what))
        m_simulation->runtime().setButtons(m_buttons = *buttons);
    else if (const auto* drag = std::get_if<Input::DragTo>(&input.what))
        m_simulation->dragTo(drag->point);
    else if (const auto* counter = std::get_if<Input::SetCounter>(&input.what))
        m_simulation->runtime().setCounter(counter->name, counter->value);
    else if (std::holds_alternative<Input::Release>(input.what))
        m_simulation->release();
    else if (const LevelBody* player = m_simulation->loaded().player())
        m_simulation->loaded().teleport(player->id, std::get<Input::MovePlayer>(input.what).position);
    return true;
}

void Run::step() {
    while (isReplaying() && m_inputs[m_next].step <= stepCount())
        apply(m_inputs[m_next++]);
    m_simulation->step();
}

bool Run::give(const decltype(Input::what)& what) {
    // A key that is down from the start must not drop what the last level has counted.
    while (isReplaying() && m_inputs[m_next].step <= stepCount() &&
           std::holds_alternative<Input::SetCounter>(m_inputs[m_next].what))
        apply(m_inputs[m_next++]);
    const Input input{stepCount(), what};
    if (!apply(input))
        return false;
    const auto isTuning = [](const Input& any) { return std::holds_alternative<Input::Tuning>(any.what); };
    const auto ahead = m_inputs.begin() + static_cast<std::ptrdiff_t>(m_next);
    m_inputs.erase(isTuning(input) ? std::remove_if(ahead, m_inputs.end(), isTuning) : ahead, m_inputs.end());
    m_inputs.insert(m_inputs.begin() + static_cast<std::ptrdiff_t>(m_next++), input);
    return true;
}

void Run::seek(std::int64_t target) {
    if (target < stepCount()) {
        m_simulation.reset(); // Box2D 3 has room for only so many worlds.
        m_simulation = std::move(*Simulation::start(m_level).value);
        m_next = 0;
        m_buttons = {};
    }
    while (stepCount() < target)
        step();
}

std::vector<Vec2> jumpArc(const WorldSettings& world, const LevelBody& character, bool holdsJump,
                          double depth) {
    constexpr double floorSize = 2000; // m
    auto level = std::make_shared<Level>();
    level->world = world;
    level->world.gravity = {0, -length(world.gravity)};
    level->world.killY.reset();
    LevelBody& floor = level->bodies.emplace_back();
    floor.id = character.id + "/floor";
    floor.fixtures.emplace_back().piece =
        ChainPiece{{{floorSize, 0}, {-floorSize, 0}}, false, {floorSize + 1, 0}, {-floorSize - 1, 0}};
    floor.fixtures.back().category = 0xffff;
    LevelBody& jumper = level->bodies.emplace_back(character);
    std::tie(jumper.position, jumper.velocity, jumper.enabled) = std::tuple(Vec2{0, 5}, Vec2{}, true);
    const auto forgetMaterials = [](std::vector<Fixture>& fixtures) {
        for (Fixture& fixture : fixtures)
            fixture.material.clear();
    };
    forgetMaterials(jumper.fixtures);
    for (LevelAnimation& animation : jumper.animations)
        for (LevelFrame& frame : animation.frames)
            forgetMaterials(frame.fixtures);
    const auto started = Simulation::start(level);
    if (!started.value || !jumper.controller)
        return {};
    Simulation& simulation = **started.value;
    simulation.runtime().setButtons({.right = true});
    for (int step = 0; step < 4 * world.stepRate; ++step)
        simulation.step();
    const Vec2 start = simulation.state(1).position;
    std::vector<Vec2> arc{{}};
    for (int step = 0; step < 10 * world.stepRate && arc.back().y > -depth; ++step) {
        simulation.runtime().setButtons({.right = true, .jump = holdsJump || step == 0});
        simulation.step();
        simulation.loaded().at(0)->setEnabled(false);
        arc.push_back(simulation.state(1).position - start);
    }
    return arc;
}

} // namespace boxwright
