#include "core/exchange/rube_export.h"

#include "core/exchange/picture.h"
#include "core/exchange/rube_springs.h"
#include "core/runtime/level/placement.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <map>

namespace boxwright {

namespace {

QString text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

QJsonObject vector(Vec2 v) {
    return {{"x", v.x}, {"y", v.y}};
}

QJsonObject vertices(const std::vector<Vec2>& points) {
    QJsonArray x;
    QJsonArray y;
    for (const Vec2 point : points) {
        x.append(point.x);
        y.append(point.y);
    }
    return {{"x", x}, {"y", y}};
}

void put(QJsonObject& to, bool value) {
    to["bool"] = value;
}

void put(QJsonObject& to, int value) {
    to["int"] = value;
}

void put(QJsonObject& to, double value) {
    to["float"] = value;
}

void put(QJsonObject& to, const std::string& value) {
    to["string"] = text(value);
}

void put(QJsonObject& to, Vec2 value) {
    to["vec2"] = vector(value);
}

void put(QJsonObject& to, Color value) {
    to["color"] = QJsonArray{value.red, value.green, value.blue, value.alpha};
}

/// The id and the tags become text properties.
QJsonArray propertiesOf(const GameData& data, const std::string& id) {
    QJsonArray list;
    const auto add = [&](const std::string& name, const auto& value) {
        QJsonObject entry{{"name", text(name)}};
        put(entry, value);
        list.append(entry);
    };
    for (const Property& property : data.properties)
        std::visit([&](const auto& content) { add(property.id, content.value); }, property.content);
    std::string tags;
    for (const std::string& tag : data.tags)
        tags += (tags.empty() ? "" : ",") + tag;
    if (!tags.empty())
        add("boxwright.tags", tags);
    if (!id.empty())
        add("boxwright.id", id);
    return list;
}

void putShape(QJsonObject& to, const PolygonPiece& polygon) {
    to["polygon"] = QJsonObject{{"vertices", vertices(polygon.points)}};
}

void putShape(QJsonObject& to, const CirclePiece& circle) {
    to["circle"] = QJsonObject{{"center", vector(circle.center)}, {"radius", circle.radius}};
}

void putShape(QJsonObject& to, ChainPiece chain) {
    if (chain.loop) {
        chain.previous = chain.points.back();
        chain.next = chain.points[1];
        chain.points.push_back(chain.points.front());
    }
    to["chain"] = QJsonObject{{"vertices", vertices(chain.points)},
                              {"hasPrevVertex", true},
                              {"prevVertex", vector(chain.previous)},
                              {"hasNextVertex", true},
                              {"nextVertex", vector(chain.next)}};
}

/// Box2D 2.3.1 merges such points, and may then abort.
bool hasClosePoints(const Fixture& fixture) {
    const auto* polygon = std::get_if<PolygonPiece>(&fixture.piece);
    for (std::size_t i = 0; polygon && i < polygon->points.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (distance(polygon->points[i], polygon->points[j]) < 0.05)
                return true;
    return false;
}

const LevelFrame& firstFrameOf(const LevelBody& body) {
    static const LevelFrame none;
    const auto named = std::ranges::find(body.animations, body.animation, &LevelAnimation::id);
    return body.animations.empty()
               ? none
               : (named == body.animations.end() ? body.animations.front() : *named).frames.front();
}

QJsonArray layerNamesOf(const Level& level) {
    QJsonArray names;
    for (int bit = 0; bit < 16; ++bit) {
        const auto layer = std::ranges::find(level.collisionLayers, bit, &LevelCollisionLayer::bit);
        names.append(layer == level.collisionLayers.end()
                         ? "bitplane" + QString::number(bit + 1)
                         : text(layer->name.empty() ? layer->id : layer->name));
    }
    return names;
}

/// A line that is solid on both sides has a chain for each, where R.U.B.E. needs one.
bool areTwoSides(const Fixture& front, const Fixture& back) {
    const auto* forward = std::get_if<ChainPiece>(&front.piece);
    const auto* backward = std::get_if<ChainPiece>(&back.piece);
    return forward && backward && front.shape == back.shape &&
           std::equal(forward->points.begin(), forward->points.end(), backward->points.rbegin(),
                      backward->points.rend());
}

class RubeWriter {
public:
    RubeWriter(const Level& level, const QString& folder, Problems& lost)
        : m_level(level), m_folder(folder), m_lost(lost) {}

    QJsonObject write() {
        const WorldSettings& world = m_level.world;
        lose(!m_level.materialPairs.empty(), "material pairs or their effects");
        lose(!m_level.prefabs.empty(), "prefabs to spawn; their instances are there");
        lose(m_level.world.killY.has_value(), "kill line");
        lose(!m_level.propertyDefinitions.empty(), "defaults of properties");
        lose(std::ranges::any_of(m_level.materials,
                                 [](const LevelMaterial& material) {
                                     return !material.texture.empty() || !material.properties.empty();
                                 }),
             "textures or properties of materials");
        for (const LevelBody& body : m_level.bodies)
            addItem(body);
        for (const LevelMarker& marker : m_level.markers) {
            m_place = {{{"marker", marker.id}}};
            lose(true, marker.outline.empty()
                           ? "markers; it is a body without fixtures"
                           : "markers; it is a body without fixtures, and without its area");
            LevelBody body;
            static_cast<GameData&>(body) = marker;
            std::tie(body.id, body.name, body.position, body.angle) =
                std::tie(marker.id, marker.name, marker.position, marker.angle);
            addItem(body);
        }
        for (const LevelInstance& instance : m_level.instances) {
            m_place = {{{"body", instance.id}}};
            lose(!instance.tags.empty() || !instance.properties.empty(), "tags or properties of instances");
        }
        for (const LevelSequence& sequence : m_level.sequences) {
            m_place = {{{"sequence", sequence.id}}};
            lose(true, "sequences");
        }
        // A gear names its joints by their place among those before it.
        for (const bool gears : {false, true})
            for (const LevelJoint& joint : m_level.joints)
                if ((joint.kind == JointKind::Gear) == gears)
                    addJoint(joint);
        return {{"gravity", vector(world.gravity)},
                {"allowSleep", world.allowSleep},
                {"autoClearForces", true},
                {"warmStarting", world.warmStarting},
                {"continuousPhysics", world.continuous},
                {"subStepping", world.subStepping},
                {"stepsPerSecond", world.stepRate},
                {"velocityIterations", world.velocityIterations},
                {"positionIterations", world.positionIterations},
                {"body", m_bodies},
                {"joint", m_joints},
                {"image", m_images},
                {"collisionbitplanes", QJsonObject{{"names", layerNamesOf(m_level)}}},
                {"customProperties", propertiesOf(world, {})}};
    }

private:
    void warn(bool isSo, const std::string& cause) {
        const Problem problem{Severity::Warning, m_place, cause, {}};
        const auto sameItem = std::find_if(m_lost.rbegin(), m_lost.rend(), [&](const Problem& old) {
            return old == problem || old.place != m_place;
        });
        if (isSo && (sameItem == m_lost.rend() || *sameItem != problem))
            m_lost.push_back(problem);
    }

    void lose(bool isSo, const char* what) { warn(isSo, "R.U.B.E. JSON has no " + std::string(what) + '.'); }

    QJsonObject fixtureOf(const Fixture& fixture, const LevelBody& body, bool hasTwoSides) {
        lose(fixture.oneWay, "one-way shapes");
        lose(fixture.surfaceSpeed != 0, "conveyors");
        lose(fixture.restitutionThreshold != 1, "bounce thresholds");
        lose(fixture.role == Role::Hit || fixture.role == Role::Hurt, "hit or hurt shapes; they are sensors");
        const auto* chain = std::get_if<ChainPiece>(&fixture.piece);
        lose(chain && !chain->loop && !hasTwoSides, "one-sided lines; they stop what comes from either side");
        warn(hasClosePoints(fixture), "A piece has points under 5 cm apart, on which Box2D 2.3.1 may abort.");
        const auto shape = std::ranges::find(body.shapes, fixture.shape, &LevelShape::id);
        lose(shape != body.shapes.end() && shape->hasActions(), "triggers");
        lose(shape != body.shapes.end() && shape->zone, "ladders, water and wind; they are plain sensors");
        const auto material = std::ranges::find(m_level.materials, fixture.material, &LevelMaterial::id);
        QJsonObject json{{"name", text(fixture.shape)},
                         {"density", fixture.role != Role::Solid           ? 0
                                     : material == m_level.materials.end() ? 1
                                                                           : material->density},
                         {"friction", fixture.friction},
                         {"restitution", fixture.restitution},
                         {"sensor", fixture.role != Role::Solid},
                         {"filter-categoryBits", fixture.category},
                         {"filter-maskBits", fixture.mask},
                         {"filter-groupIndex", fixture.group},
                         {"customProperties",
                          propertiesOf(shape == body.shapes.end() ? GameData() : GameData(*shape), {})}};
        std::visit([&](const auto& piece) { putShape(json, piece); },
                   (body.mirrored ? mirrored(fixture) : fixture).piece);
        return json;
    }

    static bool staysUpright(const LevelBody& body) {
        return body.fixedRotation || (body.controller && body.controller->walks());
    }

    static SprungBody sprungBodyOf(const LevelBody& body) {
        if (!isDynamic(body))
            return {{body.position, body.angle}};
        return {{body.position, body.angle},
                body.mass,
                {body.mirrored ? -body.center.x : body.center.x, body.center.y},
                staysUpright(body) ? 0 : body.inertia};
    }

    SprungBody sprungBodyOf(const std::string& id) const {
        const auto body = std::ranges::find(m_level.bodies, id, &LevelBody::id);
        return body == m_level.bodies.end() ? SprungBody() : sprungBodyOf(*body);
    }

    void addItem(const LevelBody& body) {
        m_place = {{{"body", body.id}}};
        lose(body.path.has_value(), "paths; the body stands still");
        lose(!body.parent.empty(), "parents; the body stands still");
        lose(body.opacity != 1 || body.tint != untinted, "tint or opacity of bodies");
        lose(!std::ranges::all_of(body.shapes, &LevelShape::enabled),
             "shapes that are switched off; it is on");
        lose(!body.animations.empty(), "animations; the body has its first frame");
        lose(body.controller.has_value(), "controllers");
        lose(body.resetsOnRespawn, "respawning, so the body is never reset");
        lose(!body.endless.empty(), "endless hills; their first stretch is there");
        lose(body.tiles.has_value(), "tile layers; their ground is there");
        lose(!body.meshes.empty() && body.fixtures.empty(), "shapes that are art only");
        const LevelFrame& frame = firstFrameOf(body);
        QJsonArray fixtures;
        for (const auto* list : {&body.fixtures, &frame.fixtures})
            for (auto fixture = list->begin(); fixture != list->end(); ++fixture) {
                const bool hasTwoSides = fixture + 1 != list->end() && areTwoSides(fixture[0], fixture[1]);
                fixtures.append(fixtureOf(*fixture, body, hasTwoSides));
                fixture += hasTwoSides ? 1 : 0;
            }
        for (const auto* list : {&body.images, &frame.images})
            for (const LevelImage& image : *list)
                addImage(image, body);
        const bool moves = body.type != BodyType::Static && !body.path;
        const bool isUpright = staysUpright(body);
        warn(isDynamic(body) && !body.awake,
             "R.U.B.E.'s Box2D wakes a sleeping body at once if it lies at another.");
        // Its loaders set the velocity before the mass, so it is that of the origin.
        const Vec2 velocity =
            body.velocity - leftOf(rotated(sprungBodyOf(body).center, body.angle)) * body.angularVelocity;
        QJsonObject json{{"name", text(body.name.empty() ? body.id : body.name)},
                         {"type", static_cast<int>(body.type)},
                         {"position", vector(body.position)},
                         {"angle", body.angle},
                         {"linearVelocity", vector(moves ? velocity : Vec2{})},
                         {"angularVelocity", moves ? body.angularVelocity : 0},
                         {"linearDamping", body.linearDamping},
                         {"angularDamping", body.angularDamping},
                         {"gravityScale", body.gravityScale},
                         {"allowSleep", body.allowSleep},
                         {"awake", body.awake},
                         {"active", body.enabled},
                         {"fixedRotation", isUpright},
                         {"bullet", body.bullet},
                         {"fixture", fixtures},
                         {"customProperties", propertiesOf(body, body.id)}};
        if (body.type == BodyType::Dynamic) {
            json["massData-mass"] = body.mass;
            json["massData-center"] = vector(sprungBodyOf(body).center);
            json["massData-I"] = isUpright ? 0 : body.inertia + body.mass * dot(body.center, body.center);
        }
        m_bodyIndex.emplace(body.id, static_cast<int>(m_bodies.size()));
        m_bodies.append(json);
    }

    void addImage(const LevelImage& image, const LevelBody& body) {
        const QSize pixels = pictureSize(text(image.file));
        lose(image.size.has_value(), "parts of a picture; the image is left out");
        lose(image.repeat != 1, "images that repeat; it is there once");
        warn(!image.size && pixels.isEmpty(), "A picture cannot be read, so its image is left out.");
        if (image.size || pixels.isEmpty())
            return;
        const double side = body.mirrored ? -1 : 1;
        const Vec2 center{image.center.x * side, image.center.y};
        // Upside down is a half turn and a flip.
        const double angle = image.angle * side + (image.scale.y < 0 ? std::numbers::pi : 0);
        const bool isFlipped = image.scale.x * image.scale.y * side < 0;
        const Vec2 half =
            Vec2{pixels.width() * std::abs(image.scale.x), pixels.height() * std::abs(image.scale.y)} /
            (2 * m_level.world.pixelsPerMeter);
        std::vector<Vec2> corners;
        QJsonArray flat;
        QJsonArray texture;
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
            corners.push_back(center + rotated({corner.x * half.x, corner.y * half.y}, angle));
            flat << corners.back().x << corners.back().y;
            texture << ((corner.x > 0) != isFlipped ? 1 : 0) << (corner.y > 0 ? 1 : 0);
        }
        m_images.append(QJsonObject{{"name", text(image.id)},
                                    {"file", m_folder.relativeFilePath(text(image.file))},
                                    {"body", m_bodies.size()},
                                    {"center", vector(center)},
                                    {"angle", angle},
                                    {"scale", 2 * half.y},
                                    {"aspectScale", half.y > 0 ? std::abs(image.scale.x / image.scale.y) : 1},
                                    {"opacity", image.opacity},
                                    {"renderOrder", body.order},
                                    {"flip", isFlipped},
                                    {"filter", image.smooth ? 1 : 0},
                                    {"corners", vertices(corners)},
                                    {"glVertexPointer", flat},
                                    {"glTexCoordPointer", texture},
                                    {"glDrawElements", QJsonArray{0, 1, 2, 2, 3, 0}}});
    }

    /// The world is a body of its own, added when a joint first needs it.
    int indexOf(const std::string& id) {
        if (m_bodyIndex.emplace(id, static_cast<int>(m_bodies.size())).second)
            m_bodies.append(
                QJsonObject{{"name", "world"}, {"type", 0}, {"position", vector({})}, {"angle", 0}});
        return m_bodyIndex.at(id);
    }

    Vec2 inWorld(const std::string& id, Vec2 anchor) const {
        const auto body = std::ranges::find(m_level.bodies, id, &LevelBody::id);
        return body == m_level.bodies.end() ? anchor : body->position + rotated(anchor, body->angle);
    }

    QJsonObject settingsOf(const LevelJoint& joint) {
        const double force = joint.maxForce.value_or(0);
        const double torque = joint.maxTorque.value_or(0);
        const double factor =
            joint.hasSpring() ? rubeSpringFactor(joint, sprungBodyOf(joint.bodyA), sprungBodyOf(joint.bodyB))
                              : 1;
        const double frequency = joint.hasSpring() ? joint.frequency * factor : 0;
        const Vec2 onA = inWorld(joint.bodyA, joint.anchorA);
        const Vec2 onB = inWorld(joint.bodyB, joint.anchorB);
        const Vec2 offset = joint.anchorA - rotated(joint.anchorB, joint.referenceAngle);
        switch (joint.kind) {
        case JointKind::Revolute:
            return {{"type", "revolute"},
                    {"refAngle", joint.referenceAngle},
                    {"enableLimit", joint.limited},
                    {"lowerLimit", joint.lowerAngle},
                    {"upperLimit", joint.upperAngle},
                    {"enableMotor", joint.motor},
                    {"motorSpeed", joint.motorSpin},
                    {"maxMotorTorque", torque}};
        case JointKind::Prismatic:
            return {{"type", "prismatic"},
                    {"localAxisA", vector(normalized(joint.axis))},
                    {"refAngle", joint.referenceAngle},
                    {"enableLimit", joint.limited},
                    {"lowerLimit", std::min(joint.lowerTravel, joint.upperTravel)},
                    {"upperLimit", joint.upperTravel},
                    {"enableMotor", joint.motor},
                    {"motorSpeed", joint.motorSpeed},
                    {"maxMotorForce", force}};
        case JointKind::Distance:
            lose(joint.hasSpring() && (joint.minLength || joint.maxLength),
                 "least or greatest length of a spring");
            if (joint.link == LinkMode::Rope)
                return {{"type", "rope"}, {"maxLength", joint.length.value_or(distance(onA, onB))}};
            return {{"type", "distance"},
                    {"length", joint.length.value_or(distance(onA, onB))},
                    {"frequency", frequency},
                    {"dampingRatio", joint.dampingRatio * factor}};
        case JointKind::Wheel:
            lose(joint.limited, "limits on wheel joints");
            return {{"type", "wheel"},
                    {"localAxisA", vector(normalized(joint.axis))},
                    {"enableMotor", joint.motor},
                    {"motorSpeed", joint.motorSpin},
                    {"maxMotorTorque", torque},
                    {"springFrequency", frequency},
                    {"springDampingRatio", joint.dampingRatio * factor}};
        case JointKind::Weld:
            return {{"type", "weld"},
                    {"refAngle", joint.referenceAngle},
                    {"frequency", frequency},
                    {"dampingRatio", joint.dampingRatio * factor}};
        case JointKind::Friction: return {{"type", "friction"}, {"maxForce", force}, {"maxTorque", torque}};
        case JointKind::Motor:
            return {{"type", "motor"},
                    {"linearOffset", vector(offset)},
                    {"anchorA", vector(offset)},
                    {"refAngle", joint.referenceAngle},
                    {"maxForce", force},
                    {"maxTorque", torque},
                    {"correctionFactor", joint.correction}};
        case JointKind::Pulley:
            return {{"type", "pulley"},
                    {"groundAnchorA", vector(joint.groundA)},
                    {"groundAnchorB", vector(joint.groundB)},
                    {"lengthA", distance(joint.groundA, onA)},
                    {"lengthB", distance(joint.groundB, onB)},
                    {"ratio", joint.ratio}};
        case JointKind::Gear: break;
        }
        const int first = m_jointIndex.at(joint.jointA);
        const int second = m_jointIndex.at(joint.jointB);
        return {{"type", "gear"},
                {"joint1", first},
                {"joint2", second},
                {"ratio", joint.ratio},
                {"bodyA", m_joints.at(first)["bodyB"]},
                {"bodyB", m_joints.at(second)["bodyB"]}};
    }

    void addJoint(const LevelJoint& joint) {
        m_place = {{{"joint", joint.id}}};
        lose(joint.breakForce || joint.breakTorque, "joints that break");
        warn(joint.kind == JointKind::Motor || joint.kind == JointKind::Pulley ||
                 joint.kind == JointKind::Gear,
             "R.U.B.E.'s JavaScript loader skips joints of this kind.");
        QJsonObject json = settingsOf(joint);
        json["name"] = text(joint.name.empty() ? joint.id : joint.name);
        json["collideConnected"] = joint.collideConnected;
        json["customProperties"] = propertiesOf(joint, joint.id);
        if (joint.kind != JointKind::Gear) {
            json["bodyA"] = indexOf(joint.bodyA);
            json["bodyB"] = indexOf(joint.bodyB);
            json["anchorB"] = vector(joint.anchorB);
            if (!json.contains("anchorA"))
                json["anchorA"] = vector(joint.anchorA);
        }
        m_jointIndex.emplace(joint.id, static_cast<int>(m_joints.size()));
        m_joints.append(json);
    }

    const Level& m_level;
    QDir m_folder;
    Problems& m_lost;
    Place m_place;
    QJsonArray m_bodies;
    QJsonArray m_joints;
    QJsonArray m_images;
    std::map<std::string, int> m_bodyIndex;
    std::map<std::string, int> m_jointIndex;
};

} // namespace

std::string writeRube(const Level& level, const QString& folder, Problems& lost) {
    for (const LevelLayer& layer : level.layers)
        if (static_cast<const LayerLook&>(layer) != LayerLook())
            lost.push_back({Severity::Warning,
                            {{{"layer", layer.id}}},
                            "R.U.B.E. JSON has no parallax, repeat, tint or opacity.",
                            {}});
    for (const LevelMaterial& material : level.materials)
        if (!material.edges.empty())
            lost.push_back({Severity::Warning,
                            {{{"material", material.id}}},
                            "R.U.B.E. JSON has no textures or edge strips.",
                            {}});
    return QJsonDocument(RubeWriter(level, folder, lost).write()).toJson().toStdString();
}

} // namespace boxwright
