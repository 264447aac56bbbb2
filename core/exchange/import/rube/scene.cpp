// Imports R.U.B.E.'s exported JSON and its raw projects, which are in Box2D's units already.
#include "core/document/edits/transform.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/import/rube/values.h"

namespace boxwright {
namespace {

using namespace rube;

constexpr int heightWithoutPicture = 256; ///< Pixels

struct SceneItem {
    int key = 0;
    Body body;
    double renderOrder = 0; ///< Of its frontmost image.
};

void readWorld(const JsonValue& source, World& world) {
    world.gravity = vectorOf(source["gravity"]);
    world.stepRate =
        static_cast<int>(std::lround(std::clamp(numberOf(source["stepsPerSecond"], 60), -1e6, 1e6)));
    world.velocityIterations = source["velocityIterations"].whole(8);
    world.positionIterations = source["positionIterations"].whole(3);
    world.allowSleep = source["allowSleep"].flag();
    world.warmStarting = source["warmStarting"].flag();
    world.continuous = source["continuousPhysics"].flag();
    world.subStepping = source["subStepping"].flag();
    readProperties(source, world);
}

BodyType typeOfBody(const JsonValue& type) {
    const auto types = optionsOf(Tag<BodyType>{});
    const auto index =
        type.isText() ? std::ranges::find(types, type.text(), &Option::key) - types.begin() : type.whole();
    if (index < 0 || index > 2)
        type.refuse("Expected 0, 1 or 2, or static, kinematic or dynamic.");
    return static_cast<BodyType>(index);
}

/// The file's mass holds, but is kept as an override only where the shapes give another.
void readMass(const Document& document, const JsonValue& source, Body& body) {
    const double mass = numberOf(source["massData-mass"]);
    if (!isDynamic(body) || mass <= 0)
        return;
    const Vec2 center = vectorOf(source["massData-center"]);
    const double inertia = numberOf(source["massData-I"]) - mass * dot(center, center);
    const Mass computed = massOf(document, body);
    if (std::abs(computed.mass - mass) > 1e-3 * mass)
        body.mass = mass;
    if (distance(computed.center, center) > 1e-3)
        body.center = center;
    const double noise = 1e-6 * mass * dot(center, center);
    if (inertia <= noise)
        body.fixedRotation = true;
    else if (!body.fixedRotation && (computed.mass <= 0 || std::abs(computed.inertia * mass / computed.mass -
                                                                    inertia) > 1e-3 * inertia + noise))
        body.inertia = inertia;
}

Body bodyOf(Intake& intake, const JsonValue& source, const std::vector<std::string>& layerNames) {
    if (!source.isObject())
        source.refuse("Expected a body.");
    Body body;
    body.id = {readProperties(source, body)};
    body.name = source["name"].text();
    body.type = typeOfBody(source["type"]);
    body.position = vectorOf(source["position"]);
    body.angle = numberOf(source["angle"]);
    body.velocity = vectorOf(source["linearVelocity"]);
    body.angularVelocity = numberOf(source["angularVelocity"]);
    body.linearDamping = numberOf(source["linearDamping"]);
    body.angularDamping = numberOf(source["angularDamping"]);
    body.gravityScale = numberOf(source["gravityScale"], 1);
    body.allowSleep = source["allowSleep"].flag(true);
    body.enabled = source["active"].flag(true);
    body.awake = source["awake"].flag() || body.type == BodyType::Static;
    body.fixedRotation = source["fixedRotation"].flag();
    body.bullet = source["bullet"].flag();
    addFixtures(intake, source["fixture"], layerNames, body);
    readMass(intake.document(), source, body);
    // The file has the velocity of the origin, since its loaders set that before the mass.
    if (isDynamic(body) && body.angularVelocity != 0)
        body.velocity =
            tidy(body.velocity +
                 leftOf(rotated(body.center.value_or(massOf(intake.document(), body).center), body.angle)) *
                     body.angularVelocity);
    return body;
}

Image imageOf(Intake& intake, const JsonValue& source) {
    const ImportedPicture& picture =
        intake.picture(QString::fromStdString(source["file"].text()), intake.folder());
    // "scale" is the height in meters.
    const double scale = numberOf(source["scale"]) * intake.settings().pixelsPerMeter /
                         (picture.size.isEmpty() ? heightWithoutPicture : picture.size.height());
    Image image;
    image.id = source["name"].text();
    image.file = picture.file;
    image.center = vectorOf(source["center"]);
    image.angle = numberOf(source["angle"]);
    image.scale =
        tidy({scale * numberOf(source["aspectScale"], 1) * (source["flip"].flag() ? -1 : 1), scale});
    image.opacity = numberOf(source["opacity"]);
    image.smooth = source["filter"].whole(1) != 0;
    if (std::ranges::any_of(source["colorTint"].items(),
                            [](const JsonValue& part) { return part.number() != 255; }))
        intake.note("An image's tint was left out.", {"image", image.id});
    if (source["customProperties"].size() > 0)
        intake.note("An image's custom properties were left out.", {"image", image.id});
    return image;
}

void addImages(Intake& intake, const JsonValue& images, std::vector<SceneItem>& bodies) {
    std::map<int, std::size_t> indexByKey;
    for (std::size_t i = 0; i < bodies.size(); ++i)
        indexByKey[bodies[i].key] = i;
    // The leftmost static body, since a project and its export list theirs in different orders.
    const auto host = std::ranges::min_element(bodies, {}, [](const SceneItem& entry) {
        return std::tie(entry.body.type, entry.body.position.x, entry.body.position.y);
    });
    const std::size_t ground = host != bodies.end() && host->body.type == BodyType::Static
                                   ? static_cast<std::size_t>(host - bodies.begin())
                                   : bodies.size();
    std::vector<JsonValue> sources = images.items();
    std::ranges::stable_sort(sources, {},
                             [](const JsonValue& source) { return numberOf(source["renderOrder"]); });
    for (const JsonValue& source : sources) {
        if (source["file"].text().empty()) {
            intake.note("An image without a file was left out.", {"image", source["name"].text()});
            continue;
        }
        const auto found = indexByKey.find(source["body"].whole(-1));
        const bool isLoose = found == indexByKey.end();
        if (isLoose && ground == bodies.size())
            bodies.emplace_back(SceneItem{-1}).body.name = "Backdrop";
        SceneItem& owner = bodies[isLoose ? ground : found->second];
        const Image image = imageOf(intake, source);
        owner.body.images.push_back(isLoose ? transformed(image, transformOf(owner.body).inverse()) : image);
        owner.renderOrder = numberOf(source["renderOrder"]);
        if (isLoose)
            intake.note("An image without a body was put on a static one.", {"body", owner.body.name});
    }
}

} // namespace

void importRube(Intake& intake) {
    const JsonFile file(intake.bytes());
    const JsonValue root = file.root();
    const bool isProject = root["metaworld"].isObject();
    const JsonValue world = isProject ? root["metaworld"] : root;
    readWorld(world, intake.document().world);

    std::vector<std::string> layerNames;
    for (const JsonValue& name :
         (root["collisionbitplanes"] ? root : world)["collisionbitplanes"]["names"].items())
        layerNames.push_back(name.text());
    // A named layer is kept even if no fixture uses it.
    for (std::size_t bit = 1; bit < std::min<std::size_t>(layerNames.size(), 16); ++bit)
        if (Shape unused; !layerNames[bit].empty() && !layerNames[bit].starts_with("bitplane"))
            intake.setFilter(unused, 1 << bit, 0xffff, layerNames);
    if (!layerNames.empty() && !layerNames.front().starts_with("bitplane") &&
        idFromName(layerNames.front()) != defaultLayer)
        intake.note("The first collision layer, " + json::inQuotes(layerNames.front()) +
                    ", is called Default here.");

    std::vector<SceneItem> bodies;
    const std::vector<JsonValue> sources = world[isProject ? "metabody" : "body"].items();
    for (const JsonValue& source : sources) {
        intake.progress(static_cast<double>(bodies.size()) / static_cast<double>(sources.size()));
        bodies.push_back({isProject ? source["id"].whole() : static_cast<int>(bodies.size()),
                          bodyOf(intake, source, layerNames)});
    }
    addImages(intake, world[isProject ? "metaimage" : "image"], bodies);
    std::ranges::stable_sort(bodies, {}, &SceneItem::renderOrder);
    std::map<int, ItemId> ids;
    for (SceneItem& entry : bodies)
        ids[entry.key] = intake.add(std::move(entry.body));
    addJoints(intake, world[isProject ? "metajoint" : "joint"], ids, isProject);
    wakeTouchingSleepers(intake);
}

} // namespace boxwright
