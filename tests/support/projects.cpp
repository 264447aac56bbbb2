#include "tests/support/projects.h"

#include "core/document/file/project_file.h"
#include "core/exchange/files.h"
#include "core/geometry/mass.h"
#include "core/geometry/regions/regions.h"

namespace boxwright {
namespace {

template <class T>
T valueOf(Outcome<T> outcome) {
    if (!outcome.value)
        throw std::runtime_error(described(outcome.problems).toStdString());
    return std::move(*outcome.value);
}

} // namespace

std::string projectText(QString keys) {
    return R"({"format": "boxwright-project", "version": 1, )" + keys.replace('\'', '"').toStdString() + '}';
}

Document project(const QString& keys) {
    return valueOf(readProject(projectText(keys)));
}

Level baked(const Document& document) {
    const Baked result = Baker().bake(document);
    return valueOf<Level>(
        {result.isPlayable() ? std::optional(*result.level) : std::nullopt, result.problems});
}

std::unique_ptr<Simulation> simulationOf(const Document& document) {
    return valueOf(Simulation::start(std::make_shared<Level>(baked(document))));
}

std::unique_ptr<Playback> playbackOf(const Document& document, std::vector<Input> script) {
    return valueOf(nativePlaybackEngine().start(std::make_shared<Level>(baked(document)), std::move(script)));
}

Document sampleProject(const QString& name) {
    return valueOf(openProject(SOURCE_DIR "/samples/" + name + ".boxwright"));
}

Document releasedProject(const QString& name) {
    return valueOf(openProject(SOURCE_DIR "/tests/released/samples/" + name + ".boxwright"));
}

void run(Simulation& simulation, int steps) {
    for (int i = 0; i < steps; ++i)
        simulation.step();
}

BodyState stateOf(const Simulation& simulation, std::string_view id) {
    const auto& bodies = simulation.level().bodies;
    const auto found = std::ranges::find(bodies, id, &LevelBody::id);
    if (found == bodies.end())
        throw std::runtime_error("No such body");
    return simulation.state(found - bodies.begin());
}

LoadedBody& liveBody(const Simulation& simulation, std::string_view id) {
    LoadedBody* body = simulation.loaded().find(id);
    if (!body)
        throw std::runtime_error("No such body");
    return *body;
}

std::vector<Event> eventsOf(Runtime& runtime, EventType type, int steps) {
    std::vector<Event> found;
    for (int i = 0; i < steps; ++i) {
        runtime.step();
        std::ranges::copy_if(runtime.events(), std::back_inserter(found),
                             [type](const Event& event) { return event.type == type; });
    }
    return found;
}

std::pair<Event, double> firstBlow(Simulation& simulation, EventType type, std::string_view id) {
    const LoadedBody& body = liveBody(simulation, id);
    for (int step = 0; step < 600; ++step) {
        const double before = body.state().velocity.y;
        if (const std::vector<Event> events = eventsOf(simulation.runtime(), type, 1); !events.empty())
            return {events[0], body.mass() * (body.state().velocity.y - before)};
    }
    throw std::runtime_error("No such event");
}

QString described(const Problems& problems) {
    QString text;
    for (const Problem& problem : problems)
        text += QString::fromStdString(describe(problem, "file")) + '\n';
    return text;
}

Shape shapeOf(const std::string& id, Geometry geometry) {
    Shape shape;
    shape.id = {id};
    shape.geometry = std::move(geometry);
    return shape;
}

Body bodyOf(const std::string& id, BodyType type, Vec2 position, Geometry geometry) {
    Body body;
    body.id = {id};
    body.type = type;
    body.position = position;
    body.shapes = {shapeOf("shape", std::move(geometry))};
    return body;
}

double areaOf(const Body& body) {
    double area = 0;
    for (const Shape& shape : body.shapes)
        area += massOf(repaired(outlineOf(shape.geometry))).mass;
    return area;
}

} // namespace boxwright
