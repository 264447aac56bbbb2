#include "core/runtime/format/tables/joint_fields.h"

#include "core/runtime/format/tables/level_fields.h"

#include <array>

namespace boxwright {

namespace {

using R = JointSettings;
constexpr double greatestStrength = 1e15;
constexpr double greatestLength = 1e4; ///< m

template <JointKind... kinds>
bool is(const R& joint) {
    return ((joint.kind == kinds) || ...);
}

bool hasBodies(const R& joint) {
    return joint.kind != JointKind::Gear;
}

bool isSpringLink(const R& joint) {
    return joint.kind == JointKind::Distance && joint.hasSpring();
}

void addDriveFields(FieldTableBuilder<R>& t) {
    using enum JointKind;
    const auto drivable = +[](const R& j) { return j.isDrivable(); };
    const auto turnsWithin = +[](const R& j) { return j.limited && j.kind == Revolute; };
    const auto slidesWithin = +[](const R& j) { return j.limited && j.hasAxis(); };
    t.add(&R::limited, "limited", "Limits", "Keeps it within a range, which has handles on the canvas.")
        .onlyIf(drivable);
    t.add(&R::lowerAngle, "lowerAngle", "Lower", "The farthest clockwise.")
        .measured(Unit::Radians)
        .within(greatestAngle)
        .onlyIf(turnsWithin);
    t.add(&R::upperAngle, "upperAngle", "Upper", "The farthest counter-clockwise.")
        .measured(Unit::Radians)
        .within(greatestAngle)
        .onlyIf(turnsWithin);
    t.add(&R::lowerTravel, "lowerTravel", "Lower", "The farthest back along the axis.")
        .measured(Unit::Meters)
        .within(greatestLength)
        .onlyIf(slidesWithin);
    t.add(&R::upperTravel, "upperTravel", "Upper", "The farthest forward along the axis.")
        .measured(Unit::Meters)
        .within(greatestLength)
        .onlyIf(slidesWithin);
    t.add(&R::motor, "motor", "Motor", "Drives it. At a speed of 0 it is a brake.")
        .keyable()
        .onlyIf(drivable);
    t.add(&R::motorSpin, "motorSpin", "Spin", "Counter-clockwise: negative drives a cart to the right.")
        .measured(Unit::RadiansPerSecond)
        .within(1e4)
        .keyable()
        .onlyIf<R>([](const R& j) { return j.motor && is<Revolute, Wheel>(j); });
    t.add(&R::motorSpeed, "motorSpeed", "Speed", "Along the axis.")
        .measured(Unit::MetersPerSecond)
        .within(1e4)
        .keyable()
        .onlyIf<R>([](const R& j) { return j.motor && j.kind == Prismatic; });
    t.add(&R::maxForce, "maxForce", "Max force",
          "The most that it pushes. Left empty, it is scaled to the masses.")
        .measured(Unit::Newtons)
        .within(0, greatestStrength)
        .keyable()
        .onlyIf<R>([](const R& j) { return (j.motor && j.kind == Prismatic) || is<Motor, Friction>(j); });
    t.add(&R::maxTorque, "maxTorque", "Max torque",
          "The most that it turns. Left empty, it is scaled to the masses.")
        .measured(Unit::NewtonMeters)
        .within(0, greatestStrength)
        .keyable()
        .onlyIf<R>([](const R& j) { return (j.motor && is<Revolute, Wheel>(j)) || is<Motor, Friction>(j); });
    t.add(&R::correction, "correction", "Correction", "How much of its error it takes back in a step.")
        .measured(Unit::Share)
        .within(0, 1)
        .onlyIf(is<Motor>);
}

void addSpringFields(FieldTableBuilder<R>& t) {
    using enum JointKind;
    const auto springy = +[](const R& j) { return j.hasSpring(); };
    t.add(&R::link, "link", "Acts as",
          "A rod keeps its length, a spring returns to it, and a rope only stays within it.")
        .onlyIf(is<Distance>);
    t.add(&R::length, "length", "Length", "Left empty, it is the distance between the anchors.")
        .measured(Unit::Meters)
        .within(0.01, greatestLength)
        .onlyIf(is<Distance>);
    t.add(&R::soft, "soft", "Flexes", "Bends like a spring.").onlyIf(is<Weld>);
    t.add(&R::frequency, "frequency", "Frequency",
          "Swings a second. Higher is stiffer; stay under half the step rate.")
        .measured(Unit::Hertz)
        .within(0, 1000)
        .onlyIf(springy);
    t.add(&R::dampingRatio, "dampingRatio", "Damping ratio",
          "0 swings on and on; 1 comes back without overshooting.")
        .within(0, 100)
        .onlyIf(springy);
    t.add(&R::minLength, "minLength", "Shortest", "The spring stops there.")
        .measured(Unit::Meters)
        .within(0, greatestLength)
        .onlyIf(isSpringLink);
    t.add(&R::maxLength, "maxLength", "Longest", "The spring stops there.")
        .measured(Unit::Meters)
        .within(0.01, greatestLength)
        .onlyIf(isSpringLink);
}

std::string gearFault(const R& gear, const JointContext& context) {
    const R* first = context.joint(gear.jointA);
    const R* second = context.joint(gear.jointB);
    if (!first || !second || first == second)
        return "A gear needs two different joints.";
    for (const R* child : {first, second}) {
        if (!is<JointKind::Revolute, JointKind::Prismatic>(*child))
            return "A gear can only couple revolute and prismatic joints.";
        if (const BodySettings* body = context.body(child->bodyB); !body || !isDynamic(*body))
            return "Body B of each of a gear's joints must be dynamic.";
    }
    if (first->bodyB == second->bodyB)
        return "A gear's two joints must move two different bodies.";
    return std::abs(gear.ratio) < 1e-4 ? "A gear's ratio cannot be 0." : "";
}

} // namespace

std::span<const Option> optionsOf(Tag<JointKind>) {
    static constexpr std::array<Option, 9> options{{{"revolute", "Revolute"},
                                                    {"prismatic", "Prismatic"},
                                                    {"distance", "Distance"},
                                                    {"wheel", "Wheel"},
                                                    {"weld", "Weld"},
                                                    {"motor", "Motor"},
                                                    {"friction", "Friction"},
                                                    {"pulley", "Pulley"},
                                                    {"gear", "Gear"}}};
    return options;
}

std::span<const Option> optionsOf(Tag<LinkMode>) {
    static constexpr std::array<Option, 3> options{{{"rod", "Rod"}, {"spring", "Spring"}, {"rope", "Rope"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<JointSettings>) {
    using enum JointKind;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        t.add(&R::name, "name", "Name", "For people; it need not be unique.");
        t.add(&R::kind, "kind", "Kind",
              "Revolute is a hinge, prismatic a slider, wheel a hinge on a spring. A motor joint pulls "
              "toward a pose, and a friction joint brakes.")
            .required();
        t.add(&R::bodyA, "bodyA", "Body A", "What it is mounted on.")
            .names(Reference::Body)
            .onlyIf(hasBodies);
        t.add(&R::bodyB, "bodyB", "Body B", "What it holds.").names(Reference::Body).onlyIf(hasBodies);
        t.add(&R::jointA, "jointA", "Joint A", "A revolute or prismatic joint.")
            .names(Reference::Joint)
            .onlyIf(is<Gear>);
        t.add(&R::jointB, "jointB", "Joint B", "A revolute or prismatic joint.")
            .names(Reference::Joint)
            .onlyIf(is<Gear>);
        t.add(&R::ratio, "ratio", "Ratio", "A moves this much for each unit that B moves the other way.")
            .within(1e4)
            .onlyIf(is<Pulley, Gear>);
        addSpringFields(t);
        addDriveFields(t);
        t.add(&R::collideConnected, "collideConnected", "Bodies collide",
              "Its two bodies still bump into each other.");
        t.add(&R::breakForce, "breakForce", "Force", "It breaks above this. Leave it empty for never.")
            .measured(Unit::Newtons)
            .within(0, greatestStrength)
            .under("Breaking");
        t.add(&R::breakTorque, "breakTorque", "Torque", "It breaks above this. Leave it empty for never.")
            .measured(Unit::NewtonMeters)
            .within(0, greatestStrength)
            .under("Breaking");
        const auto addPoint = [&](Vec2 R::* member, std::string_view key, std::string_view label,
                                  std::string_view help, bool (*test)(const R&)) {
            t.add(member, key, label, help)
                .measured(Unit::Meters)
                .within(maxWorldCoordinate)
                .under("Anchors")
                .onlyIf(test);
        };
        addPoint(&R::anchorA, "anchorA", "On A", "From its origin, or the world's.", hasBodies);
        addPoint(&R::anchorB, "anchorB", "On B", "From its origin.", hasBodies);
        addPoint(&R::groundA, "groundA", "Pulley A", "In the world.", is<Pulley>);
        addPoint(&R::groundB, "groundB", "Pulley B", "In the world.", is<Pulley>);
        t.add(&R::axis, "axis", "Axis", "A direction in A's coordinates.")
            .within(1e4)
            .under("Anchors")
            .onlyIf(is<Prismatic, Wheel>);
        t.add(&R::referenceAngle, "referenceAngle", "Rest angle",
              "B's angle less A's, where the joint's own angle is 0.")
            .measured(Unit::Radians)
            .within(2 * greatestAngle)
            .under("Anchors")
            .onlyIf(is<Revolute, Prismatic, Weld, Motor>);
        t.include<GameData>();
    });
}

const FieldTable& fieldsOf(Tag<LevelJoint>) {
    return declareFields<LevelJoint>("joint", [](FieldTableBuilder<LevelJoint>& t) {
        t.addId(&LevelJoint::id).allowsSlash = true;
        t.include<JointSettings>();
    });
}

std::string jointFault(const JointSettings& joint, const JointContext& context) {
    if (joint.kind == JointKind::Gear)
        return gearFault(joint, context);
    if (joint.bodyB.empty())
        return "A joint needs a body B. Only A can be the world.";
    for (const std::string* id : {&joint.bodyA, &joint.bodyB})
        if (!id->empty() && !context.body(*id))
            return "There is no body \"" + *id + "\".";
    if (joint.bodyA == joint.bodyB)
        return "A joint cannot join a body to itself.";
    if (joint.isDrivable() && joint.limited &&
        (joint.hasAxis() ? joint.lowerTravel > joint.upperTravel : joint.lowerAngle > joint.upperAngle))
        return "The lower limit cannot be above the upper one.";
    if (joint.hasAxis() && length(joint.axis) < 1e-6)
        return "The axis needs a direction.";
    if (isSpringLink(joint) && joint.minLength.value_or(0) > joint.maxLength.value_or(greatestLength))
        return "The shortest length cannot be above the longest.";
    return joint.kind == JointKind::Pulley && joint.ratio < 1e-4 ? "A pulley's ratio must be above 0." : "";
}

} // namespace boxwright
