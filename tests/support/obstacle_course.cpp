#include "tests/support/obstacle_course.h"

#include "core/explore/dice.h"
#include "tests/support/projects.h"

namespace boxwright {
namespace {

class CourseBuilder {
public:
    explicit CourseBuilder(std::uint64_t seed) : m_dice(hashOfAll(seed)) {
        m_own.speed = m_dice.between(5, 8);
        m_own.jumpHeight = m_dice.between(1.8, 3);
        m_own.coyoteTime = m_dice.chance(0.5) ? 0 : 0.1;
        m_own.airJumps = m_dice.chance(0.3) ? 1 : 0;
        m_own.dashSpeed = m_dice.chance(0.3) ? 16 : 0;
        m_own.wallJump = m_dice.chance(0.3);
        m_gravity = m_dice.between(18, 30);
    }

    ObstacleCourse build(bool isTwin) {
        using Obstacle = std::pair<const char*, void (CourseBuilder::*)()>;
        std::vector<Obstacle> kinds{{"gap", &CourseBuilder::gap},       {"gap", &CourseBuilder::gap},
                                    {"ledge", &CourseBuilder::ledge},   {"posts", &CourseBuilder::posts},
                                    {"ferry", &CourseBuilder::ferry},   {"ferries", &CourseBuilder::ferries},
                                    {"lift", &CourseBuilder::lift},     {"door", &CourseBuilder::door},
                                    {"ladder", &CourseBuilder::ladder}, {"pool", &CourseBuilder::pool}};
        if (m_own.wallJump)
            kinds.insert(kinds.end(), 3, {"shaft", &CourseBuilder::shaft});
        std::string names;
        floor(6);
        const std::size_t widened = m_dice.below(6);
        for (std::size_t i = 0; i < 6; ++i) {
            if (i == widened) {
                floor(3 * widestGap(0));
                m_end.x += isTwin ? 1.1 * widestGap(m_own.wallJump ? -2 : 0) + 0.5 : 0.5 * plainReach(0);
                floor(4);
            }
            const auto [name, add] = kinds[m_dice.below(kinds.size())];
            (this->*add)();
            floor(m_dice.between(3, 6));
            names += name + std::string(" ");
        }
        box("goal", m_end + Vec2{-1.5, 0}, m_end + Vec2{-0.5, 2}, "", ", 'role': 'sensor'");
        Document document = project(QString("'bodies': [%1{'id': 'hero', 'type': 'dynamic', 'position': [1, "
                                            "0.02], 'shapes': [{'id': 's', "
                                            "'kind': 'box', 'size': [0.7, 1.5], 'center': [0, 0.75]}]}]")
                                        .arg(m_bodies));
        editBody(document, {"hero"}, [this](Body& hero) { hero.controller = m_own; });
        document.world.gravity = {0, -m_gravity};
        document.world.killY = m_lowest - 4;
        return {std::move(document), names};
    }

private:
    static constexpr double heroWidth = 0.7;

    double fallTime(double height) const { return std::sqrt(2 * height / m_gravity); }

    /// The widest gap for one jump, onto ground that is `rise` higher.
    double plainReach(double rise) const {
        const double sunk = m_gravity * m_own.coyoteTime * m_own.coyoteTime / 2;
        return heroWidth + m_own.speed * (m_own.coyoteTime + fallTime(m_own.jumpHeight) +
                                          fallTime(m_own.jumpHeight - rise - sunk));
    }

    /// With a second jump from the height of the first, and a dash at the top of the last.
    double fullReach(double rise) const {
        return plainReach(rise) + m_own.airJumps * m_own.speed * 2 * fallTime(m_own.jumpHeight) +
               m_own.dashSpeed * m_own.dashTime;
    }

    /// No less than any way can cross: the falls between its moves last longest if they are equal.
    double widestGap(double rise) const {
        const int jumps = 1 + m_own.airJumps;
        const int falls = jumps + (m_own.dashSpeed > 0 ? 1 : 0);
        return heroWidth + m_own.dashSpeed * m_own.dashTime +
               m_own.speed * (m_own.coyoteTime + jumps * fallTime(m_own.jumpHeight) +
                              falls * fallTime((jumps * m_own.jumpHeight - rise) / falls));
    }

    double nearLimit() { return m_dice.between(0.9, 0.97); }

    double outOfReach() const { return m_own.jumpHeight * (1 + m_own.airJumps) + 2; }

    QString box(QString id, Vec2 low, Vec2 high, const QString& bodyKeys = {},
                const QString& shapeKeys = {}) {
        id = id == "goal" ? id : id + QString::number(++m_count);
        m_bodies += QString("{'id': '%1', 'position': [%2, %3]%4, 'shapes': [{'id': 's', 'kind': 'box', "
                            "'size': [%5, %6]%7}]}, ")
                        .arg(id, shown((low.x + high.x) / 2), shown((low.y + high.y) / 2), bodyKeys,
                             shown(high.x - low.x), shown(high.y - low.y), shapeKeys);
        m_lowest = std::min(m_lowest, low.y);
        return id;
    }

    void floor(double width) {
        box("floor", m_end - Vec2{0, 0.5}, m_end + Vec2{width, 0});
        m_end.x += width;
    }

    /// It starts at the end, and goes back and forth.
    void platform(Vec2 travel, double seconds, double phase) {
        box("mover", m_end + Vec2{0.1, -0.4}, m_end + Vec2{2.1, 0},
            QString(", 'type': 'kinematic', 'path': {'mode': 'pingPong', 'phase': %1, 'keys': [{'time': 0}, "
                    "{'time': %2, 'offset': [%3, %4]}]}")
                .arg(phase)
                .arg(seconds)
                .arg(travel.x)
                .arg(travel.y));
        m_end = m_end + travel + Vec2{2.2, 0};
    }

    void gap() {
        const double rise = m_dice.between(-1, 0.5 * m_own.jumpHeight);
        m_end = m_end + Vec2{nearLimit() * fullReach(rise), rise};
    }

    void ledge() {
        const double height = nearLimit() * m_own.jumpHeight * (1 + m_own.airJumps);
        box("wall", m_end - Vec2{0, 0.5}, m_end + Vec2{1, height});
        m_end = m_end + Vec2{1, height};
    }

    void posts() {
        for (int i = 0; i < 3; ++i) {
            m_end = m_end + Vec2{m_dice.between(0.5, 0.75) * plainReach(0.5), m_dice.between(-0.5, 0.5)};
            floor(m_dice.between(0.5, 1));
        }
    }

    Vec2 crossing() { return {widestGap(-2) + m_dice.between(2, 6), m_dice.between(-1, 2)}; }

    void ride(Vec2 travel) {
        const double seconds = length(travel) / m_dice.between(2, 3.5);
        platform(travel, seconds, m_dice.between(0, 6));
    }

    void ferry() { ride(crossing()); }

    /// They meet in every round of the first, or in every second or third.
    void ferries() {
        const Vec2 travel = crossing();
        const double seconds = length(travel) / m_dice.between(2.5, 3.5);
        const double phase = m_dice.between(0, 6);
        platform(travel, seconds, phase);
        m_end.x += 1;
        const double ratio = std::array{1.0, 1.5, 2.0}.at(m_dice.below(3));
        platform(crossing(), seconds * ratio, phase + seconds);
    }

    void lift() { ride({0, outOfReach() + m_dice.between(1, 4)}); }

    /// Its switch is at the far end of ledges that lead up and back.
    void door() {
        floor(26);
        const QString gate =
            box("door", m_end - Vec2{1, 0}, m_end + Vec2{0, 4 * m_own.jumpHeight + outOfReach()});
        Vec2 step = m_end - Vec2{4, 0};
        for (int i = 0; i < 5; ++i) {
            step = step + Vec2{-4, i < 3 ? 0.85 * m_own.jumpHeight : 0};
            box("ledge", step - Vec2{1, 0.2}, step + Vec2{1, 0}, "", ", 'oneWay': true");
        }
        box("switch", step - Vec2{0.3, 0}, step + Vec2{0.3, 0.4}, "",
            ", 'role': 'sensor', 'onEnter': [{'kind': 'switchBody', 'target': '" + gate + "'}]");
    }

    void ladder() {
        const double height = outOfReach() + 2;
        floor(1);
        box("ladder", m_end - Vec2{0.9, 0}, m_end + Vec2{-0.1, height + 0.3}, "",
            ", 'role': 'sensor', 'zone': {'kind': 'ladder'}");
        m_end.y += height;
    }

    /// A wall hangs into it, so the way leads under water.
    void pool() {
        box("wall", m_end - Vec2{0.5, 5}, m_end - Vec2{0, 0.5});
        box("wall", m_end - Vec2{0, 5.5}, m_end + Vec2{8, -5});
        box("wall", m_end + Vec2{3.5, -2.8}, m_end + Vec2{4.5, outOfReach() + 3});
        box("water", m_end - Vec2{0, 5}, m_end + Vec2{8, -0.2}, "",
            ", 'role': 'sensor', 'zone': {'kind': 'water'}");
        m_end.x += 8;
        box("wall", m_end - Vec2{0, 5}, m_end + Vec2{0.5, -0.5});
    }

    void shaft() {
        const double height = outOfReach() + 4;
        box("wall", m_end + Vec2{-0.5, 2}, m_end + Vec2{0, height + 2});
        floor(2.5);
        box("wall", m_end - Vec2{0, 0.5}, m_end + Vec2{0.5, height});
        m_end = m_end + Vec2{0.5, height};
    }

    Dice m_dice;
    ControllerSettings m_own;
    double m_gravity;
    Vec2 m_end; ///< The top right corner of what is built.
    double m_lowest = 0;
    int m_count = 0;
    QString m_bodies;
};

} // namespace

ObstacleCourse obstacleCourse(std::uint64_t seed, bool isTwin) {
    return CourseBuilder(seed).build(isTwin);
}

} // namespace boxwright
