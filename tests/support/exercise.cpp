#include "tests/support/exercise.h"

#include "core/document/bake/bake.h"
#include "core/document/expansion.h"
#include "core/document/file/project_file.h"
#include "core/document/file/saved_project.h"
#include "tests/support/maps.h"
#include "tests/support/scripts.h"

#include <boxwright/level_file.h>
#include <boxwright/simulation.h>

namespace boxwright {
namespace {

constexpr double mostPoints = 30'000; ///< A larger level is only measured, to keep the runs many.

void require(bool holds, const char* promise) {
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

Problems play(const Level& level) {
    auto started = Simulation::start(std::make_shared<const Level>(level));
    require(started.value.has_value(), "a level that passed validation starts");
    Simulation& simulation = **started.value;
    simulation.setMakesParticles(true);
    for (const LevelPrefab& prefab : level.prefabs)
        simulation.runtime().spawn(simulation.loaded(), prefab.id, {{3, 4}, 1, true});
    for (int step = 0; step < 40; ++step) {
        simulation.runtime().setButtons({.left = step > 30,
                                         .right = step < 20,
                                         .down = step == 25,
                                         .jump = step % 8 > 5,
                                         .action = step == 12});
        simulation.step();
        if (step == 22 && !simulation.runtime().failure()) {
            const Problems problems = simulation.runtime().restore(simulation.runtime().snapshot());
            require(!hasErrors(problems), qPrintable("a snapshot can be restored\n" + described(problems)));
        }
    }
    const Problem* failure = simulation.runtime().failure();
    return failure ? Problems{*failure} : Problems();
}

Problems use(const Outcome<Document>& project) {
    if (!project.value)
        return project.problems;
    if (const Problems damage = damageOf(*project.value); !damage.empty()) {
        textToSave(*project.value, {});
        return damage;
    }
    const std::string text = writeProject(*project.value);
    const Outcome<Document> again = readProject(text);
    require(again.value && writeProject(*again.value) == text, "a saved project opens, and saves the same");
    const Outcome<Expansion> size = expansionOf(*project.value);
    if (!size.value || size.value->points > mostPoints || size.value->items > 500)
        return size.problems;
    const Baked result = Baker().bake(*project.value);
    if (!result.isPlayable())
        return result.problems;
    const Outcome<Level> level = readLevel(writeLevel(*result.level));
    require(level.value.has_value(), "an export loads");
    return play(*level.value);
}

} // namespace

Problems exercise(const QString& target, std::string_view bytes) {
    if (target == "project")
        return use(readSavedProject(bytes));
    if (target == "level") {
        const Outcome<Level> level = readLevel(bytes);
        return level.value ? play(*level.value) : level.problems;
    }
    if (target == "script") {
        const Outcome<EditState> result =
            Script("input", {.seconds = 5, .maxBytes = 32 << 20}).run(std::string(bytes), {yardProject()});
        if (!result.value)
            return result.problems;
        return use({result.value->document});
    }
    static const ImportFolder folder;
    static const QString tileset = writeTileset(folder);
    QFile file(folder.path("input"));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) >= 0 &&
                file.flush(),
            "the input is written");
    return use(importFile(file.fileName(), {.tracesFrames = true,
                                            .solidLayers = {"Land"},
                                            .linksMap = true,
                                            .oneWayLayers = {"Land/platform"}}));
}

/// GEOS 3.11 leaks there when a buffer fails and it tries again.
extern "C" const char* __lsan_default_suppressions() { // NOLINT(readability-identifier-naming)
    return "leak:geos::operation::overlay::\n";
}

} // namespace boxwright
