// Times work, and prints each figure beside its baseline.
#pragma once

#include "core/document/document.h"

#include <QElapsedTimer>
#include <QString>

namespace boxwright {

double medianOf(std::vector<double> values);
/// The median, in seconds.
double secondsFor(int repeats, const std::function<void()>& work);
/// Medians of two kinds of work that take turns, so that a change in the machine's speed meets both.
std::pair<double, double> secondsForBoth(int repeats, const std::function<void()>& ours,
                                         const std::function<void()>& baseline);
/// `most` is the greatest share of the baseline that is aimed for. Seconds unless `unit` says otherwise.
void printRow(const QString& work, double ours, double baseline, double most, const char* unit = nullptr);

struct ProgramCost {
    double seconds = 0;
    double megabytes = 0; ///< At the peak.
};

/// Until it ends, or with `staysOpen` until it has nothing left to do. It gets settings of its own.
ProgramCost costOf(const QStringList& command, bool staysOpen = false);
/// The quickest of some runs.
ProgramCost bestCostOf(const QStringList& command, bool staysOpen = false);
/// Where the benchmarks keep their files.
QString scratchFile(const QString& name);

/// One static hexagon a meter, in a field shaped like a screen.
Document hexagons(int count);
Ring hexagon();

void benchmarkRealLevel();
void benchmarkRealCanvas();
void benchmarkLook();
void benchmarkTiles();
void benchmarkCommands();
void benchmarkCanvas();
void benchmarkEditing();
void benchmarkRuntime();
void benchmarkWeb();
void benchmarkExploring();
void benchmarkCourses();
void benchmarkTwins();
void benchmarkScripts();
void benchmarkGrowth();

} // namespace boxwright
