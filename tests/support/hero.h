// A character to steer through a small level, and the parts of such levels.
#pragma once
#include "tests/support/projects.h"

namespace boxwright::course {

inline const QString flat =
    "{'id': 'ground', 'terrain': true, 'shapes': [{'id': 's', 'kind': 'box', 'size': [400, "
    "1], 'center': [0, -0.5], 'material': 'floor'}]}";

/// As a suite's global data, it has each case run with a box and with a capsule.
inline void addBodyKinds() {
    QTest::addColumn<QString>("kind");
    QTest::newRow("box") << "box";
    QTest::newRow("capsule") << "capsule";
}

inline QString bodyKind() {
    QFETCH_GLOBAL(QString, kind);
    return kind;
}

/// 0.7 m by 1.5 m, with its origin between its feet.
inline QString standingShape() {
    return "{'id': 's', 'kind': '" + bodyKind() + "', 'size': [0.7, 1.5], 'center': [0, 0.75]}";
}

/// Animations in place of shapes of its own. It crouches to 0.8 m.
inline QString crouchingFigure() {
    return "'animations': [{'id': 'idle', 'frames': [{'duration': 1, 'shapes': [" + standingShape() +
           "]}]}, {'id': 'crouch', 'frames': [{'duration': 1, 'shapes': [{'id': 's', 'kind': '" + bodyKind() +
           "', 'size': [0.7, 0.8], 'center': [0, 0.4]}]}]}]";
}

class Hero {
public:
    /// `controller` and `floor` are further keys, each after a comma. `figure` takes the place of its shapes.
    Hero(const QString& bodies, Vec2 feet = {}, const QString& controller = {}, const QString& floor = {},
         int rate = 60, const QString& figure = {}, const QString& joints = {})
        : m_rate(rate) {
        m_simulation = simulationOf(project(
            QString(
                "'world': {'gravity': [0, -30], 'stepRate': %1}, 'materials': [{'id': 'floor' %2}], "
                "'materialPairs': [{'a': '*', 'b': '*', 'friction': 2}], 'bodies': [%3,"
                "{'id': 'hero', 'type': 'dynamic', 'position': [%4, %5], 'controller': {'kind': 'character' "
                "%6}, %7}], 'joints': [%8]")
                .arg(QString::number(rate), floor, bodies, QString::number(feet.x),
                     QString::number(feet.y + skinGap), controller,
                     figure.isEmpty() ? "'shapes': [" + standingShape() + ']' : figure, joints)));
    }

    /// Returns the greatest height on the way.
    double hold(Buttons buttons, int steps) {
        double highest = -1e9;
        body().controller()->setButtons(buttons);
        for (int i = 0; i < steps; ++i) {
            m_simulation->step();
            highest = std::max(highest, at().y);
            lowest = std::min(lowest, at().y);
            airborneSteps += isGrounded() ? 0 : 1;
            for (const Event& event : m_simulation->runtime().events())
                events << event.type;
        }
        return highest;
    }

    double holdFor(Buttons buttons, double seconds) { return hold(buttons, qRound(seconds * m_rate)); }

    /// Its mean velocity meanwhile.
    Vec2 pace(Buttons buttons, double seconds) {
        const Vec2 from = at();
        holdFor(buttons, seconds);
        return (at() - from) * m_rate / qRound(seconds * m_rate);
    }

    BodyState state(const char* id = "hero") const { return stateOf(*m_simulation, id); }

    Vec2 at() const { return state().position; }

    LoadedBody& body(const char* id = "hero") const { return liveBody(*m_simulation, id); }

    bool isGrounded() const { return body().controller()->isGrounded(); }

    Move move() const { return body().controller()->move(); }

    Runtime& runtime() const { return m_simulation->runtime(); }

    int airborneSteps = 0;
    double lowest = 1e9;
    QList<EventType> events;

private:
    int m_rate;
    std::unique_ptr<Simulation> m_simulation;
};

inline QString terrain(const Ring& surface) {
    QString points;
    for (const Vec2 point : surface)
        points += QString("[%1, %2],").arg(point.x, 0, 'f', 6).arg(point.y, 0, 'f', 6);
    return QString("{'id': 'ground', 'terrain': true, 'shapes': [{'id': 's', 'kind': 'polygon', 'points': "
                   "[%1 [%2, -90], [%3, -90]]}]}")
        .arg(points)
        .arg(surface.back().x)
        .arg(surface.front().x);
}

inline QString slope(double degrees) {
    const double rise = 40 * std::tan(degrees * std::numbers::pi / 180);
    return terrain({{-40, -rise}, {40, rise}});
}

inline QString block(const QString& id, const QString& keys, const QString& shape) {
    return "{'id': '" + id + "', " + keys + ", 'shapes': [{'id': 's', 'kind': 'box', " + shape + "}]}";
}

/// A box between two corners, after a comma. `keys` and `shape` are further keys, each after a comma.
inline QString box(const QString& id, Vec2 low, Vec2 high, const QString& keys = {},
                   const QString& shape = {}) {
    return ',' +
           block(id,
                 QString("'position': [%1, %2]").arg((low.x + high.x) / 2).arg((low.y + high.y) / 2) + keys,
                 QString("'size': [%1, %2]").arg(high.x - low.x).arg(high.y - low.y) + shape);
}

inline QString zone(const QString& id, Vec2 low, Vec2 high, const QString& settings,
                    const QString& keys = {}) {
    return box(id, low, high, keys, ", 'role': 'sensor', 'zone': {" + settings + '}');
}

/// Light planks of half a meter, as the Chain tool makes them: the bodies, after a comma, and the joints.
inline std::pair<QString, QString> bridge(Vec2 from, int planks) {
    QString bodies;
    QString joints = QString("{'id': 'end', 'kind': 'revolute', 'bodyB': 'plank%1', 'anchorA': [%2, %3], "
                             "'anchorB': [0.25, 0]}")
                         .arg(planks - 1)
                         .arg(from.x + planks * 0.5)
                         .arg(from.y);
    for (int i = 0; i < planks; ++i) {
        const Vec2 start = from + Vec2{i * 0.5, 0};
        bodies += box(QString("plank%1").arg(i), start - Vec2{0, 0.075}, start + Vec2{0.5, 0.075},
                      ", 'type': 'dynamic', 'angularDamping': 0.5", ", 'density': 0.7");
        joints +=
            QString(",{'id': 'hinge%1', 'kind': 'revolute', 'bodyB': 'plank%1', 'anchorB': [-0.25, 0], %2}")
                .arg(i)
                .arg(i == 0 ? QString("'anchorA': [%1, %2]").arg(from.x).arg(from.y)
                            : QString("'bodyA': 'plank%1', 'anchorA': [0.25, 0]").arg(i - 1));
    }
    return {bodies, joints};
}

} // namespace boxwright::course
