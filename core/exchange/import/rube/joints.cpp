// Turns R.U.B.E.'s joints into Boxwright's.
#include "core/exchange/import/rube/values.h"
#include "core/exchange/rube_springs.h"
#include "core/runtime/format/tables/joint_fields.h"

namespace boxwright::rube {
namespace {

void readDrive(const JsonValue& source, Joint& joint) {
    const bool slides = joint.kind == JointKind::Prismatic;
    joint.motor = source["enableMotor"].flag();
    (slides ? joint.motorSpeed : joint.motorSpin) = numberOf(source["motorSpeed"]);
    (slides ? joint.maxForce : joint.maxTorque) =
        numberOf(source[slides ? "maxMotorForce" : "maxMotorTorque"]);
    if (joint.hasAxis())
        joint.axis = vectorOf(source[source["localAxisA"] ? "localAxisA" : "localAxis1"]);
    if (joint.kind == JointKind::Wheel)
        return;
    joint.limited = source["enableLimit"].flag();
    const double lower = numberOf(source["lowerLimit"]);
    const double upper = numberOf(source["upperLimit"]);
    (slides ? joint.lowerTravel : joint.lowerAngle) = std::min(lower, upper);
    (slides ? joint.upperTravel : joint.upperAngle) = std::max(lower, upper);
}

void readSpring(const JsonValue& source, Joint& joint) {
    const bool isWheel = joint.kind == JointKind::Wheel;
    const double frequency = numberOf(source[isWheel ? "springFrequency" : "frequency"]);
    if (frequency <= 0 && !isWheel)
        return;
    joint.frequency = frequency;
    joint.dampingRatio = numberOf(source[isWheel ? "springDampingRatio" : "dampingRatio"]);
    joint.soft = joint.kind == JointKind::Weld;
    if (joint.kind == JointKind::Distance)
        joint.link = LinkMode::Spring;
}

void readSettings(const JsonValue& source, Joint& joint) {
    using enum JointKind;
    const JointKind kind = joint.kind;
    if (joint.isDrivable())
        readDrive(source, joint);
    if (kind == Wheel || kind == Weld || kind == Distance)
        readSpring(source, joint);
    if (kind == Distance)
        joint.length = numberOf(source[joint.link == LinkMode::Rope ? "maxLength" : "length"]);
    if (kind == Motor || kind == Friction) {
        joint.maxForce = numberOf(source["maxForce"]);
        joint.maxTorque = numberOf(source["maxTorque"]);
    }
    if (kind == Motor) {
        joint.correction = numberOf(source["correctionFactor"]);
        joint.anchorA = source["linearOffset"] ? vectorOf(source["linearOffset"]) : joint.anchorA;
        joint.anchorB = {};
    }
    if (kind == Pulley || kind == Gear)
        joint.ratio = numberOf(source["ratio"]);
    joint.groundA = vectorOf(source["groundAnchorA"]);
    joint.groundB = vectorOf(source["groundAnchorB"]);
}

/// Nothing for an unknown type. Its bodies are not set yet.
std::optional<Joint> jointOf(const JsonValue& source) {
    const std::string type = source["type"].text();
    const auto kinds = optionsOf(Tag<JointKind>{});
    const auto kind =
        std::ranges::find(kinds, type == "rope" || type == "mouse" ? "distance" : type, &Option::key);
    if (kind == kinds.end())
        return std::nullopt;
    Joint joint;
    joint.id = {readProperties(source, joint)};
    joint.name = source["name"].text();
    joint.kind = static_cast<JointKind>(kind - kinds.begin());
    joint.link = type == "rope" ? LinkMode::Rope : LinkMode::Rod;
    joint.collideConnected = source["collideConnected"].flag();
    joint.anchorA = vectorOf(source["anchorA"]);
    joint.anchorB = vectorOf(source["anchorB"]);
    joint.referenceAngle = numberOf(source[source["refAngle"] ? "refAngle" : "referenceAngle"]);
    readSettings(source, joint);
    return joint;
}

void turnGripIntoSpring(Intake& intake, const JsonValue& source, Joint& joint) {
    joint.bodyA.clear();
    joint.anchorA = vectorOf(source["target"]);
    joint.anchorB = tidy(transformOf(*intake.document().items.find({joint.bodyB})).inverse()(joint.anchorB));
    joint.length = 0.01;
    intake.note("A mouse joint became a spring to its target, without a greatest force.",
                {"joint", joint.name});
}

SprungBody sprungBodyOf(const Document& document, const std::string& id) {
    const Body* body = findBody(document, {id});
    if (!body || !isDynamic(*body))
        return {body ? Placement{body->position, body->angle} : Placement()};
    const Mass computed = massOf(document, *body);
    const double mass = body->mass.value_or(computed.mass);
    const double inertia =
        body->inertia.value_or(mass * (computed.mass > 0 ? computed.inertia / computed.mass : 1));
    return {{body->position, body->angle},
            mass,
            body->center.value_or(computed.center),
            body->fixedRotation ? 0 : inertia};
}

void retuneSpring(const Document& document, Joint& joint) {
    const double factor =
        rubeSpringFactor(joint, sprungBodyOf(document, joint.bodyA), sprungBodyOf(document, joint.bodyB));
    for (double* value : {&joint.frequency, &joint.dampingRatio})
        *value = QString::number(*value / factor, 'g', 5).toDouble();
}

} // namespace

void addJoints(Intake& intake, const JsonValue& joints, const std::map<int, ItemId>& bodies, bool isProject) {
    std::map<int, JointId> added;
    // In an export, a gear counts only the other joints.
    for (const bool takesGears : {false, true})
        for (const JsonValue& source : joints.items()) {
            if ((source["type"].text() == "gear") != takesGears)
                continue;
            std::optional<Joint> joint = jointOf(source);
            const auto a = bodies.find(source["bodyA"].whole());
            const auto b = bodies.find(source["bodyB"].whole());
            if (!joint || (!takesGears && (a == bodies.end() || b == bodies.end()))) {
                intake.note(joint ? "A joint to a body that the file does not have was left out."
                                  : "A joint of the unknown type " + json::inQuotes(source["type"].text()) +
                                        " was left out.",
                            {"joint", source["name"].text()});
                continue;
            }
            if (takesGears) {
                joint->jointA = added[source["joint1"].whole()].text;
                joint->jointB = added[source["joint2"].whole()].text;
            } else
                std::tie(joint->bodyA, joint->bodyB) = std::tie(a->second.text, b->second.text);
            if (source["type"].text() == "mouse")
                turnGripIntoSpring(intake, source, *joint);
            else if (joint->hasSpring())
                retuneSpring(intake.document(), *joint);
            const int key = isProject ? source["id"].whole() : static_cast<int>(added.size());
            added.emplace(key, intake.add(std::move(*joint)));
        }
}

} // namespace boxwright::rube
