#include "core/document/joints/linked_chain.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/groups.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/joints/joints.h"

namespace boxwright {

namespace {

constexpr double maxLinks = 1000;

/// The ends of the links, evenly spaced along the line.
Ring hingesAlong(const Ring& line, double linkLength) {
    double total = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        total += distance(line[i - 1], line[i]);
    if (total < 0.05)
        throw EditError("The line is too short for a chain.");
    if (!(linkLength >= 0.05) || total / linkLength > maxLinks)
        throw EditError("Make the links longer: at least 5 cm, and at most 1,000 of them.");
    const double count = std::max(1.0, std::round(total / linkLength));
    Ring hinges{line.front()};
    double ahead = total / count;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double span = distance(line[i - 1], line[i]);
        for (; ahead < span && static_cast<double>(hinges.size()) < count; ahead += total / count)
            hinges.push_back(lerp(line[i - 1], line[i], ahead / span));
        ahead -= span;
    }
    hinges.push_back(line.back());
    return hinges;
}

} // namespace

void addChain(EditState& state, const Ring& line, const ChainSettings& settings) {
    if (!(settings.thickness >= 0.03))
        throw EditError("A link must be at least 3 cm thick.");
    const Ring hinges = hingesAlong(line, settings.linkLength);
    std::vector<ProjectItem> links(hinges.size() - 1);
    double total = 0;
    for (std::size_t i = 0; i < links.size(); ++i) {
        Body& link = *links[i].as<Body>();
        link.name = settings.isRound ? "Link" : "Plank";
        link.type = BodyType::Dynamic;
        link.position = tidy(lerp(hinges[i], hinges[i + 1], 0.5));
        link.angle = tidyAngle(angleOf(hinges[i + 1] - hinges[i]));
        link.angularDamping = 0.5;
        const double span = std::max(distance(hinges[i], hinges[i + 1]), 0.03);
        total += span;
        Shape& shape = link.shapes.emplace_back();
        shape.id = {"link"};
        shape.geometry =
            settings.isRound
                ? Geometry(Capsule{tidy(Vec2{span + settings.thickness / 2, settings.thickness})})
                : Box{tidy(Vec2{span, settings.thickness})};
        shape.material = findMaterial(state.document, settings.material) ? settings.material : "";
    }
    const std::vector<ItemId> ids = addItems(state, std::move(links));
    if (ids.size() > 1)
        groupSelection(state, settings.isRound ? "Chain" : "Bridge");
    const Selection made = state.selection;
    const auto at = [&](const ItemId& body, Vec2 point) {
        return JointEnd{body, transformOfSide(state.document, body.text).inverse()(point)};
    };
    const auto hinge = [&](const ItemId& a, const ItemId& b, Vec2 point) {
        connectBodies(state, JointKind::Revolute, at(a, point), at(b, point), {});
    };
    for (std::size_t i = 1; i < ids.size(); ++i)
        hinge(ids[i - 1], ids[i], hinges[i]);
    if (settings.start)
        hinge(*settings.start, ids.front(), hinges.front());
    if (settings.end)
        hinge(*settings.end, ids.back(), hinges.back());
    // Light links stretch under a heavy load. A rope from end to end carries it for them.
    const auto isLoad = [&](const ItemId& id) {
        const Body* body = findBody(state.document, id);
        return body && isDynamic(*body);
    };
    if (settings.start && settings.end && settings.start != settings.end &&
        (isLoad(*settings.start) || isLoad(*settings.end)) &&
        distance(hinges.front(), hinges.back()) > 0.01) {
        connectBodies(state, JointKind::Distance, at(*settings.start, hinges.front()),
                      at(*settings.end, hinges.back()), {});
        state.document.joints.update(*state.selection.joints.begin(), [&](Joint& rope) {
            rope.link = LinkMode::Rope;
            rope.length = tidy(total);
        });
    }
    state.selection = made;
}

} // namespace boxwright
