// Random buttons over random levels. SOAK_STEPS says how many steps, and SOAK_SEED with which level to begin.
#include "core/document/edits/feels.h"
#include "tests/support/hero.h"

using namespace boxwright;
using namespace boxwright::course;

namespace {

constexpr Vec2 soakRoom{40, 14}; ///< m. Pits go 4 m below 0.

#if BOXWRIGHT_BOX2D == 3
NativeBodyRef nativeRef(NativeBody body) {
    return body;
}
#else
NativeBodyRef nativeRef(NativeBody body) {
    return *body;
}
#endif

class SoakDice {
public:
    explicit SoakDice(int seed) : m_random(seed) {}

    double within(double least, double greatest) {
        return std::lerp(least, greatest, static_cast<double>(m_random() % 10000) / 10000);
    }

    int below(int count) { return static_cast<int>(m_random() % count); }

    bool oneIn(int count) { return below(count) == 0; }

private:
    std::mt19937 m_random;
};

struct SoakLevel {
    QString bodies;
    QString joints;
    Ring surface{{-2, soakRoom.y}, {0, soakRoom.y}, {0, 0}, {3, 0}};
};

void addSoakGround(SoakLevel& level, SoakDice& dice) {
    Ring& surface = level.surface;
    while (surface.back().x < soakRoom.x - 9) {
        const Vec2 at = surface.back();
        const auto heightNear = [&](double most) {
            return std::clamp(at.y + dice.within(-most, most), -1.0, 4.0);
        };
        const int kind = dice.below(6);
        if (const double width = dice.within(0.3, 1.6); kind == 0) {
            surface.insert(surface.end(),
                           {{at.x, at.y - 1.5}, {at.x + width, at.y - 1.5}, {at.x + width, at.y}});
        } else if (kind == 1) {
            surface.insert(surface.end(), {at + Vec2{width * dice.within(0.1, 0.9), -dice.within(0.5, 2)},
                                           at + Vec2{width, 0}});
        } else if (const double height = heightNear(0.6); kind == 2 && std::abs(height - at.y) > 0.03) {
            surface.push_back({at.x, height});
        } else if (const int planks = 4 + dice.below(9); kind == 3 && level.joints.isEmpty()) {
            std::tie(level.bodies, level.joints) = bridge(at, planks);
            surface.insert(surface.end(),
                           {{at.x, at.y - 3}, {at.x + planks * 0.5, at.y - 3}, {at.x + planks * 0.5, at.y}});
        }
        const double run = dice.within(0.4, 2.5);
        surface.push_back({surface.back().x + run, dice.oneIn(2) ? surface.back().y : heightNear(2)});
    }
    surface.insert(surface.end(), {{soakRoom.x, surface.back().y}, soakRoom, {soakRoom.x + 2, soakRoom.y}});
    level.bodies = terrain(surface) + level.bodies +
                   box("lid", {-2, soakRoom.y}, soakRoom + Vec2{2, 2}, ", 'terrain': true");
}

SoakLevel soakLevel(SoakDice& dice) {
    SoakLevel level;
    addSoakGround(level, dice);
    for (int i = 0; i < 16; ++i) {
        const QString id = QString("part%1").arg(i);
        const Vec2 at{dice.within(4, soakRoom.x - 4), dice.within(0, 6)};
        const Vec2 size{dice.within(0.3, 3), dice.within(0.15, 1.2)};
        const QString tilt = QString(", 'angle': %1").arg(dice.oneIn(2) ? 0 : dice.within(-0.6, 0.6));
        const Vec2 way{dice.within(-4, 4), dice.within(-4, 4)};
        const double seconds = dice.within(1.5, 4);
        const QString path = QString(", 'type': 'kinematic', 'path': {'mode': 'pingPong', 'keys': [{'time': "
                                     "0}, {'time': %1, 'offset': [%2, %3], 'angle': %4}]}")
                                 .arg(seconds)
                                 .arg(way.x)
                                 .arg(way.y)
                                 .arg(dice.oneIn(3) ? dice.within(-1.5, 1.5) : 0);
        const std::array zones{"'kind': 'ladder'", "'kind': 'water'", "'kind': 'wind'"};
        switch (i % 8) {
        case 0:
            level.bodies += box(id, at, at + size, tilt + (dice.oneIn(2) ? ", 'terrain': true" : ""));
            break;
        case 1:
        case 2:
            level.bodies +=
                box(id, at, at + Vec2{size.x + 1, 0.2}, dice.oneIn(4) ? path : tilt, ", 'oneWay': true");
            break;
        case 3: level.bodies += box(id, at, at + size + Vec2{1, 0}, path); break;
        case 4:
            level.bodies +=
                dice.oneIn(2) ? zone(id, at, at + Vec2{size.x, 4}, zones.at(dice.below(3))) : QString();
            break;
        default:
            const Vec2 low{at.x, 8 + i * 0.3};
            level.bodies +=
                i == 13 ? QString(",{'id': 'ball', 'type': 'dynamic', 'position': [%1, 12], 'shapes': "
                                  "[{'id': 's', 'kind': 'circle', 'radius': %2}]}")
                              .arg(at.x)
                              .arg(size.y / 2)
                        : box(id, low, low + Vec2{size.y + 0.1, dice.within(0.2, 1)}, ", 'type': 'dynamic'",
                              QString(", 'density': %1").arg(dice.within(0.3, 3)));
        }
    }
    level.bodies += ",{'id': 'guard', 'type': 'dynamic', 'position': [2.2, 0.02], 'controller': {'kind': "
                    "'patrol', 'speed': 2}, "
                    "'shapes': [{'id': 's', 'kind': 'capsule', 'size': [0.8, 0.6], 'center': [0, 0.3]}]}";
    return level;
}

class Soak {
public:
    explicit Soak(int seed)
        : m_dice(seed), m_level(soakLevel(m_dice)), m_rate(std::array{60, 60, 60, 30, 120}.at(seed % 5)),
          m_hero(m_level.bodies, {1, 0}, {}, {}, m_rate, m_dice.oneIn(2) ? crouchingFigure() : QString(),
                 m_level.joints),
          m_settings(withFeel({}, feels()[m_dice.below(static_cast<int>(feels().size()))])) {
        m_hero.body().controller()->setSettings(m_settings);
    }

    /// What went wrong, if anything did.
    QString play(int steps) {
        while (m_fault.isEmpty() && m_hero.runtime().stepCount() < steps) {
            // It drifts to the right and back, so that it sees the whole level.
            const double drift = m_hero.runtime().stepCount() / (12 * m_rate) % 2 == 0 ? 1 : -1;
            const Buttons buttons{.up = m_dice.oneIn(5),
                                  .down = m_dice.oneIn(6),
                                  .jump = m_dice.oneIn(2),
                                  .dash = m_dice.oneIn(5),
                                  .axis = m_dice.oneIn(6) ? 0 : drift * std::min(m_dice.within(-1, 4), 1.0)};
            for (int left = 1 + m_dice.below(m_rate / 2); left > 0; --left)
                step(buttons);
            if (m_dice.oneIn(12))
                restAndJump();
        }
        return m_fault;
    }

    qsizetype crushes() const { return m_hero.events.count(EventType::Crush); }

    int jumpsFromRest = 0;
    double deepest = 0;

private:
    void fail(const QString& what) {
        if (m_fault.isEmpty())
            m_fault = QString("%1 at step %2, at %3")
                          .arg(what)
                          .arg(m_hero.runtime().stepCount())
                          .arg(shown(m_hero.at()));
    }

    std::span<const Touch> touches(Vec2 offset) const {
        return m_hero.runtime().surroundings().touches(nativeRef(m_hero.body().native()), offset);
    }

    /// m/s of the fastest thing close by.
    double fastestNeighbor() const {
        double fastest = 0;
        for (const CastHit& hit :
             m_hero.runtime().overlapping(CirclePiece{1.5}, {m_hero.at() + Vec2{0, 0.75}}))
            if (const LoadedBody* other = m_hero.runtime().find(hit.body); other != &m_hero.body())
                fastest = std::max(fastest, length(other->state().velocity) +
                                                2.5 * std::abs(other->angularVelocity()));
        return fastest;
    }

    bool isInGround(Vec2 point) const {
        bool isInside = false;
        for (std::size_t i = 1; i < m_level.surface.size(); ++i)
            if (const Vec2 a = m_level.surface[i - 1], b = m_level.surface[i];
                a.x <= point.x && point.x < b.x)
                isInside = point.y < std::lerp(a.y, b.y, (point.x - a.x) / (b.x - a.x));
        return isInside;
    }

    void step(Buttons buttons) {
        const double before = length(m_hero.state().velocity);
        const double sideways = std::abs(m_hero.state().velocity.x);
        const double neighborBefore = fastestNeighbor();
        m_hero.hold(buttons, 1);
        // What has been reported as crushing it is not among its touches.
        for (const Touch& touch : touches({})) {
            deepest = std::max(deepest, -touch.gap);
            if (touch.gap < -0.05)
                fail(QString("It is %1 m inside %2")
                         .arg(-touch.gap)
                         .arg(m_hero.runtime().find(touch.handle)->data().id.c_str()));
        }
        const Vec2 middle = m_hero.at() + Vec2{0, 0.35};
        if (middle.x < 0 || middle.x > soakRoom.x || middle.y > soakRoom.y || isInGround(middle))
            fail("It has left the level");
        // Its own moves give it speed, and so do gravity, wind and what it has lately met.
        constexpr double wind = 10;
        const double gravity = m_settings.gravityUnder(30);
        m_given = std::max({neighborBefore, fastestNeighbor(), m_hero.isGrounded() ? 0 : m_given});
        const double own =
            std::hypot(std::max({m_settings.speed + wind * 0.3, m_settings.dashSpeed, sideways}),
                       std::sqrt(2 * gravity * m_settings.jumpHeight) + gravity / m_rate);
        const double gain =
            (gravity * std::max(m_settings.fallGravity, 1.0) + m_settings.acceleration + wind) / m_rate;
        if (const double speed = length(m_hero.state().velocity);
            speed > std::max(before + gain, own) + m_given)
            fail(QString("Its speed goes from %1 to %2 m/s").arg(before).arg(speed));
    }

    bool hasRoomAbove() const {
        for (const double height : {0.02, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5})
            if (std::ranges::any_of(touches({0, height}), [=](const Touch& touch) {
                    return touch.normal.y < -0.01 || touch.gap + touch.normal.y * height < -0.02;
                }))
                return false;
        const PolygonPiece headroom{{{-0.32, 1.5}, {0.32, 1.5}, {0.32, 2}, {-0.32, 2}}};
        return m_hero.runtime()
            .overlapping(headroom, {m_hero.at()},
                         {.oneWay = OneWayCast::Ignored, .ignored = m_hero.body().handle()})
            .empty();
    }

    void restAndJump() {
        int stillSteps = 0;
        for (int left = 2 * m_rate; left > 0 && stillSteps < m_rate / 5; --left) {
            step({});
            stillSteps = length(m_hero.state().velocity) < 0.02 ? stillSteps + 1 : 0;
        }
        const bool isClear = hasRoomAbove() && fastestNeighbor() < 0.1;
        const double from = m_hero.at().y;
        if (stillSteps < m_rate / 5 || !isClear)
            return;
        ++jumpsFromRest;
        double highest = from;
        for (int left = m_rate / 5; left > 0; --left) {
            step({.jump = true});
            highest = std::max(highest, m_hero.at().y);
        }
        if (highest < from + 0.3)
            fail("It cannot jump");
    }

    SoakDice m_dice;
    SoakLevel m_level;
    int m_rate;
    Hero m_hero;
    ControllerSettings m_settings;
    double m_given = 0; ///< m/s of the fastest thing that it has met since it left the ground.
    QString m_fault;
};

} // namespace

class SoakTest : public QObject {
    Q_OBJECT
private slots:

    void initTestCase_data() { addBodyKinds(); }

    void theCharacterNeverFails() {
        constexpr int stepsPerLevel = 5000;
        const int steps =
            qEnvironmentVariableIsSet("SOAK_STEPS") ? qEnvironmentVariableIntValue("SOAK_STEPS") : 100000;
        const int first = qEnvironmentVariableIntValue("SOAK_SEED");
        QStringList faults;
        int jumps = 0;
        qsizetype crushes = 0;
        double deepest = 0;
        // The box and the capsule each take half of the steps.
        for (int seed = first; seed < first + std::max(steps / 2 / stepsPerLevel, 1); ++seed) {
            Soak soak(seed);
            if (const QString fault = soak.play(stepsPerLevel); !fault.isEmpty()) {
                faults << QString("Seed %1: %2").arg(seed).arg(fault);
                qInfo("%s", qPrintable(faults.back()));
            }
            crushes += soak.crushes();
            jumps += soak.jumpsFromRest;
            deepest = std::max(deepest, soak.deepest);
        }
        qInfo("%d jumps from rest, %lld crushes, and at most %.1f mm inside a solid", jumps, crushes,
              deepest * 1000);
        QCOMPARE(faults.size(), 0);
        QVERIFY(jumps > 0);
    }
};

REGISTER_SUITE(SoakTest)
#include "soak_test.moc"
