#include "core/document/joints/joint_edits.h"

#include "core/document/joints/joints.h"
#include "core/document/prefabs/instances.h"

#include <numbers>
#include <tuple>
#include <utility>

namespace boxwright {

namespace {

constexpr double hangingHeight = 2; ///< m

/// How far the body reaches from a point in its frame, taken as a wheel.
double radiusOf(const ProjectItem& body, Vec2 center) {
    Rect bounds{center, center};
    for (const Shape& shape : body.shapes())
        bounds.include(boundsOf(shape.geometry, {}));
    return std::max({bounds.size().x / 2, bounds.size().y / 2, 0.01});
}

/// As if their rims met.
double meshingRatio(const Document& document, const Joint& first, const Joint& second) {
    const auto radius = [&](const Joint& joint) {
        return radiusOf(*findItemOrPart(document, joint.bodyB), joint.anchorB);
    };
    const auto where = [&](const Joint& joint) {
        return transformOfSide(document, joint.bodyB)(joint.anchorB);
    };
    if (first.kind == second.kind)
        return first.hasAxis() ? 1 : radius(second) / radius(first);
    const Joint& rack = first.hasAxis() ? first : second;
    const Joint& pinion = first.hasAxis() ? second : first;
    const double travelPerRadian =
        std::copysign(radius(pinion), cross(where(rack) - where(pinion),
                                            transformOfSide(document, rack.bodyA).linear(rack.axis)));
    return first.hasAxis() ? -travelPerRadian : -1 / travelPerRadian;
}

Joint gearBetween(const Document& document, const ItemId& a, const ItemId& b) {
    const auto holderOf = [&](const ItemId& body) -> const Joint& {
        for (const Joint& joint : document.joints)
            if (joint.bodyB == body.text &&
                (joint.kind == JointKind::Revolute || joint.kind == JointKind::Prismatic))
                return joint;
        throw EditError(
            "A gear couples two bodies that each sit on a revolute or prismatic joint. Add those first.");
    };
    Joint gear;
    gear.kind = JointKind::Gear;
    gear.jointA = holderOf(a).id.text;
    gear.jointB = holderOf(b).id.text;
    gear.ratio = tidy(meshingRatio(document, holderOf(a), holderOf(b)));
    return gear;
}

void placePulleys(const Document& document, Joint& joint) {
    const Vec2 a = transformOfSide(document, joint.bodyA)(joint.anchorA);
    const Vec2 b = transformOfSide(document, joint.bodyB)(joint.anchorB);
    joint.groundA = tidy(Vec2{a.x, std::max(a.y, b.y) + hangingHeight});
    joint.groundB = tidy(Vec2{b.x, joint.groundA.y});
}

void refuseFault(const Document& document, const Joint& joint) {
    if (const std::string fault = faultOf(document, joint); !fault.empty())
        throw EditError(fault);
}

/// For a joint all of whose bodies had `world` done to them.
void carryWhole(Joint& joint, const Affine& world, double stretch) {
    if (joint.kind == JointKind::Pulley) {
        joint.groundA = tidy(world(joint.groundA));
        joint.groundB = tidy(world(joint.groundB));
    }
    for (std::optional<double>* length : {&joint.length, &joint.minLength, &joint.maxLength})
        if (*length)
            *length = tidy(**length * stretch);
    if (joint.hasAxis()) {
        joint.lowerTravel = tidy(joint.lowerTravel * stretch);
        joint.upperTravel = tidy(joint.upperTravel * stretch);
    }
    if (world.determinant() > 0 || !joint.isDrivable() || joint.kind == JointKind::Prismatic)
        return;
    joint.lowerAngle = -std::exchange(joint.upperAngle, -joint.lowerAngle);
    joint.motorSpin = -joint.motorSpin;
}

/// Returns whether its sense of turning was reversed.
bool carry(Joint& joint, const Document& document, const Document& before, const Affine* onA,
           const Affine* onB) {
    const Joint old = joint;
    const Affine world =
        onB ? transformOfSide(document, joint.bodyB) * *onB * transformOfSide(before, joint.bodyB).inverse()
            : Affine();
    if (joint.bodyA.empty())
        onA = &world;
    if (onB)
        joint.anchorB = tidy((*onB)(joint.anchorB));
    if (onA)
        joint.anchorA = tidy((*onA)(joint.anchorA));
    if (onA && joint.hasAxis() && !onA->isShift())
        joint.axis = tidy(normalized(onA->linear(joint.axis)));
    const bool isWhole = onA && onB;
    const bool isMirrored = (onA && onA->determinant() < 0) || world.determinant() < 0;
    // Turning one body of two poses the joint. Otherwise its own angle stays.
    if (const double angle = angleBetween(before, old) - old.referenceAngle;
        isMirrored || (isWhole && !world.isShift()))
        joint.referenceAngle =
            tidyAngle(angleBetween(document, joint) - (isWhole && isMirrored ? -angle : angle));
    if (!isWhole)
        return false;
    const Affine fromA = transformOfSide(before, old.bodyA);
    const Vec2 along =
        normalized(joint.hasAxis() ? fromA.linear(old.axis)
                                   : transformOfSide(before, old.bodyB)(old.anchorB) - fromA(old.anchorA));
    carryWhole(joint, world, along == Vec2{} ? 1 : length(world.linear(along)));
    return isMirrored && joint.kind == JointKind::Revolute;
}

/// The file's default is round in radians, and the inspector shows degrees.
void roundDefaultSpin(Joint& joint) {
    if (joint.motorSpin == Joint().motorSpin &&
        (joint.kind == JointKind::Revolute || joint.kind == JointKind::Wheel))
        joint.motorSpin = 2 * std::numbers::pi / 3;
}

} // namespace

JointId addJoint(Document& document, Joint joint) {
    do
        joint.id = {randomId()};
    while (document.joints.find(joint.id) || document.items.find({joint.id.text}));
    document.joints.put(joint);
    return joint.id;
}

void connectBodies(EditState& state, JointKind kind, JointEnd a, JointEnd b, Vec2 direction) {
    const Document& document = state.document;
    const auto moves = [&](const JointEnd& end) {
        const auto body = findBodyOrPart(document, end.body.text);
        return body && hasMass(*body);
    };
    if (!moves(a) && !moves(b))
        throw EditError("A joint needs a dynamic body. Click on one, or drag from one to another body.");
    if (!moves(b))
        std::swap(a, b);
    Joint joint;
    if (kind == JointKind::Gear)
        joint = gearBetween(document, a.body, b.body);
    else {
        joint.kind = kind;
        std::tie(joint.bodyA, joint.anchorA, joint.bodyB, joint.anchorB) =
            std::tuple(a.body.text, tidy(a.point), b.body.text, tidy(b.point));
        const Affine toA = transformOfSide(document, joint.bodyA).inverse();
        const Vec2 onB = transformOfSide(document, joint.bodyB)(b.point);
        const bool spans = kind == JointKind::Distance || kind == JointKind::Pulley;
        if (!spans)
            joint.anchorA = tidy(toA(onB));
        else if (kind == JointKind::Distance && distance(toA(onB), a.point) < 0.01)
            joint.anchorA = tidy(toA(onB + Vec2{0, hangingHeight}));
        joint.referenceAngle = spans ? 0 : tidyAngle(angleBetween(document, joint));
        joint.collideConnected = spans || kind == JointKind::Friction;
        if (joint.hasAxis())
            joint.axis = tidy(normalized(toA.linear(direction != Vec2{}        ? direction
                                                    : kind == JointKind::Wheel ? Vec2{0, 1}
                                                                               : Vec2{1, 0})));
        if (kind == JointKind::Wheel)
            std::tie(joint.limited, joint.lowerTravel, joint.upperTravel) = std::tuple(true, -0.2, 0.2);
        if (kind == JointKind::Pulley)
            placePulleys(document, joint);
        roundDefaultSpin(joint);
    }
    refuseFault(document, joint);
    state.selection = Selection::of(addJoint(state.document, joint));
}

void editJoint(Document& document, const JointId& id, const std::function<void(Joint&)>& change) {
    const Document before = document;
    const Joint& old = *before.joints.find(id);
    Joint joint = old;
    change(joint);
    if (joint.motor && !old.motor)
        roundDefaultSpin(joint);
    if (joint.kind != old.kind && (joint.kind == JointKind::Gear || old.kind == JointKind::Gear))
        throw EditError("A gear couples joints, not bodies, so it is made with the Joint tool.");
    if (joint.kind == JointKind::Pulley && old.kind != JointKind::Pulley)
        placePulleys(document, joint);
    if (joint.bodyA != old.bodyA) {
        const Affine toNew =
            transformOfSide(document, joint.bodyA).inverse() * transformOfSide(document, old.bodyA);
        joint.anchorA = tidy(toNew(joint.anchorA));
        joint.axis = tidy(toNew.linear(joint.axis));
    }
    if (joint.bodyB != old.bodyB)
        joint.anchorB = tidy(transformOfSide(document, joint.bodyB)
                                 .inverse()(transformOfSide(document, old.bodyB)(joint.anchorB)));
    if (joint.bodyA != old.bodyA || joint.bodyB != old.bodyB)
        joint.referenceAngle =
            tidyAngle(joint.referenceAngle + angleBetween(document, joint) - angleBetween(document, old));
    document.joints.put(joint);
    // One that was wrong before may need several changes to be mended.
    for (const Joint& other : before.joints)
        if ((other.id == id || other.jointA == id.text || other.jointB == id.text) &&
            faultOf(before, other).empty())
            refuseFault(document, *document.joints.find(other.id));
}

void settleJoints(EditState& state) {
    for (const JointId& id : state.selection.joints)
        editJoint(state.document, id, [&](Joint& joint) {
            joint.length.reset();
            if (joint.kind == JointKind::Distance || joint.kind == JointKind::Pulley ||
                joint.kind == JointKind::Gear)
                return;
            joint.anchorA = tidy(transformOfSide(state.document, joint.bodyA)
                                     .inverse()(transformOfSide(state.document, joint.bodyB)(joint.anchorB)));
            joint.referenceAngle = tidyAngle(angleBetween(state.document, joint));
        });
}

void carryJoints(Document& document, const Document& before, const std::map<ItemId, Affine>& reshaped) {
    const auto doneTo = [&](const std::string& body) {
        const auto found = reshaped.find({ownerOf(body)});
        return found == reshaped.end() ? nullptr : &found->second;
    };
    std::set<std::string> reversed;
    for (const Joint& joint : before.joints)
        if (joint.kind != JointKind::Gear && (doneTo(joint.bodyA) || doneTo(joint.bodyB)))
            document.joints.update(joint.id, [&](Joint& moved) {
                if (carry(moved, document, before, doneTo(joint.bodyA), doneTo(joint.bodyB)))
                    reversed.insert(joint.id.text);
            });
    for (const Joint& joint : before.joints)
        if (joint.kind == JointKind::Gear &&
            reversed.contains(joint.jointA) != reversed.contains(joint.jointB))
            document.joints.update(joint.id, [](Joint& gear) { gear.ratio = -gear.ratio; });
}

std::vector<Joint> jointsAmong(const Document& document, const std::set<ItemId>& bodies) {
    const auto isInside = [&](const Joint* joint) {
        return joint && bodies.contains({ownerOf(joint->bodyB)}) &&
               (joint->bodyA.empty() || bodies.contains({ownerOf(joint->bodyA)}));
    };
    std::vector<Joint> joints;
    for (const Joint& joint : document.joints)
        if (joint.kind == JointKind::Gear ? isInside(findJointOrPart(document, joint.jointA).get()) &&
                                                isInside(findJointOrPart(document, joint.jointB).get())
                                          : isInside(&joint))
            joints.push_back(joint);
    return joints;
}

} // namespace boxwright
