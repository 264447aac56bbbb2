// Builds documents and simulations from short pieces of JSON, and compares numbers.
#pragma once
#include "core/document/bake/bake.h"
#include "core/document/history.h"
#include "core/runtime/playback/playback.h"
#include "tests/support/suites.h"

#include <boxwright/simulation.h>

#include <QTest>

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    do {                                                                                                     \
        const QString mismatch = boxwright::mismatchOf(actual, expected, tolerance);                         \
        QVERIFY2(mismatch.isEmpty(), qPrintable(mismatch));                                                  \
    } while (false)
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& whole = text;                                                                         \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)

namespace boxwright {

/// m between two polygons at rest. Box2D 2.4 gives them a skin.
constexpr double skinGap = nativeBox2d == Box2dVersion::Box2d2 ? 0.015 : 0;

inline double apart(double a, double b) {
    return std::abs(a - b);
}

inline double apart(Vec2 a, Vec2 b) {
    return distance(a, b);
}

inline QString shown(double number) {
    return QString::number(number, 'g', 10);
}

inline QString shown(Vec2 point) {
    return '(' + shown(point.x) + ", " + shown(point.y) + ')';
}

QString mismatchOf(auto actual, auto expected, double tolerance) {
    return apart(actual, expected) <= tolerance ? QString()
                                                : shown(actual) + " is not near " + shown(expected);
}

inline char* toString(Vec2 point) {
    return qstrdup(qPrintable(shown(point)));
}

/// `keys` are the root's, after format and version. Single quotes stand for double ones.
std::string projectText(QString keys);
/// These throw if the input has errors.
Document project(const QString& keys);
Level baked(const Document& document);
std::unique_ptr<Simulation> simulationOf(const Document& document);
std::unique_ptr<Playback> playbackOf(const Document& document, std::vector<Input> script = {});
/// One of the folder `samples`, by its name.
Document sampleProject(const QString& name);
/// The same as the first release had it.
Document releasedProject(const QString& name);

void run(Simulation& simulation, int steps);
BodyState stateOf(const Simulation& simulation, std::string_view id);
LoadedBody& liveBody(const Simulation& simulation, std::string_view id);
/// Those of this type, over so many steps.
std::vector<Event> eventsOf(Runtime& runtime, EventType type, int steps);
/// Runs until an event of this type, and gives it with the upward momentum that the body gained in that step.
std::pair<Event, double> firstBlow(Simulation& simulation, EventType type, std::string_view id);
/// All of them, as the command line prints them.
QString described(const Problems& problems);
/// Of all the body's shapes.
double areaOf(const Body& body);

Shape shapeOf(const std::string& id, Geometry geometry);
/// Its one shape has the id "shape".
Body bodyOf(const std::string& id, BodyType type, Vec2 position, Geometry geometry);

} // namespace boxwright
