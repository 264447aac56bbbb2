// How soon Explore wins the samples and generated levels, and how short its routes are.
#include "core/explore/explore.h"

#include "core/document/runs/referee.h"
#include "core/exchange/files.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/obstacle_course.h"
#include "tests/support/projects.h"

#include <QDir>

namespace boxwright {
namespace {

Exploration explored(const Document& document, std::uint64_t seed, ExploreSettings::Depth depth,
                     double seconds) {
    return explore(std::make_shared<const Level>(baked(document)), nativePlaybackEngine(),
                   {{.runs = document.runs}, {seconds}, seed, depth})
        .value.value();
}

void benchmarkSample(const QString& name) {
    const Document document = sampleProject(name);
    if (document.runs.empty())
        return;
    const auto saved = playbackOf(document, scriptOf(document.runs[0]));
    playExpecting(*saved, document.runs[0]);
    std::vector<double> steps;
    std::vector<double> seconds;
    std::vector<double> lengths;
    std::vector<double> changes;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Exploration found = explored(document, seed, ExploreSettings::Depth::Route, 5);
        steps.push_back(static_cast<double>(found.stepsToWin));
        seconds.push_back(found.win ? found.secondsToWin : HUGE_VAL);
        lengths.push_back(found.win ? static_cast<double>(found.win->route.size()) : HUGE_VAL);
        changes.push_back(found.win ? changesIn(found.win->route) : HUGE_VAL);
    }
    printRow("Winning " + name + ", at the slowest of ten seeds", std::ranges::max(seconds), 5, 1);
    printRow("  simulated at the median, against 150,000", medianOf(steps), 150000, 1, "steps");
    printRow("  the longest route, against the saved run", std::ranges::max(lengths),
             static_cast<double>(saved->stepCount()), 1.25, "steps");
    std::printf("  Its buttons change %.0f times at the median, and the saved run's %zu times.\n",
                medianOf(changes), document.runs[0].input.size());
}

} // namespace

void benchmarkExploring() {
    for (const QString& file : QDir(SOURCE_DIR "/samples").entryList({"*.boxwright"}))
        benchmarkSample(file.section('.', 0, 0));
}

void benchmarkCourses() {
    std::vector<double> seconds;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const ObstacleCourse course = obstacleCourse(seed);
        const Exploration found = explored(course.document, 1, ExploreSettings::Depth::Win, 5);
        seconds.push_back(found.win ? found.secondsToWin : HUGE_VAL);
        if (!found.win || found.secondsToWin > 2)
            std::printf("  Course %d, %s: %.1f s\n", static_cast<int>(seed), course.obstacles.c_str(),
                        seconds.back());
    }
    printRow("Generated levels not won within 5 s, of all",
             static_cast<double>(std::ranges::count(seconds, HUGE_VAL)), 100, 0.02, "levels");
    printRow("  the median time to win", medianOf(seconds), 5, 1);
}

void benchmarkTwins() {
    double won = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed)
        won += explored(obstacleCourse(seed, true).document, 1, ExploreSettings::Depth::Win, 5).win ? 1 : 0;
    printRow("Impossible twins that were called winnable within 5 s, of all", won, 100, 0, "levels");
}

} // namespace boxwright
