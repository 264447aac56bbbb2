#include "tests/support/real_level.h"

#include <random>

namespace boxwright {
namespace {

constexpr double levelLength = 500; // m

double groundHeightAt(double x) {
    return 2.5 * std::sin(x / 19) + std::sin(x / 4) + 0.2 * std::cos(x * 1.1);
}

class RealLevelMaker {
public:
    Document make(const LevelRecipe& recipe) {
        for (const std::string id : {"dirt", "wood", "steel"})
            m_level.materials.push_back({{.id = id, .texture = artFile(id)}});
        addGround(recipe.terrainPoints);
        addProps(recipe.props);
        for (int i = 0; i < recipe.characters; ++i)
            m_level.items.put(character(numbered("fighter", i), onGround(i, recipe.characters, 0.7)));
        if (recipe.enemies > 0)
            addPrefab("enemy", {character("part", {})});
        for (int i = 0; i < recipe.enemies; ++i)
            m_level.items.put(instance("enemy", i, onGround(i + 0.5, recipe.enemies, 0.7)));
        for (int i = 0; i < recipe.platforms; ++i)
            addPlatform(i, onGround(i, recipe.platforms, 12 + i % 4));
        for (int i = 0; i < recipe.links; ++i)
            addLink(i);
        return std::move(m_level);
    }

private:
    static std::string artFile(const std::string& name) {
        return SOURCE_DIR + std::string(name == "coin" ? "/resources" : "/samples") + "/art/" + name + ".png";
    }

    static std::string numbered(const std::string& stem, int number) {
        return stem + std::to_string(10000 + number);
    }

    static Vec2 onGround(double index, int count, double height) {
        const double x = 3 + (levelLength - 6) * index / count;
        return tidy(Vec2{x, groundHeightAt(x) + height});
    }

    static Shape shape(const std::string& id, Geometry geometry, Role role = Role::Solid,
                       const std::string& material = {}) {
        Shape made;
        made.id = {id};
        made.geometry = std::move(geometry);
        made.role = role;
        made.material = material;
        return made;
    }

    static Body body(const std::string& id, BodyType type, Vec2 position, std::vector<Shape> shapes,
                     const std::string& art = {}) {
        Body made;
        made.id = {id};
        made.type = type;
        made.position = position;
        made.shapes = std::move(shapes);
        if (!art.empty())
            made.images.push_back({{.id = "art", .file = artFile(art)}});
        return made;
    }

    static Instance instance(const std::string& prefab, int number, Vec2 position) {
        Instance made;
        made.id = {numbered(prefab, number)};
        made.position = position;
        made.prefab = prefab;
        return made;
    }

    double share() { return static_cast<double>(m_random() % 1000) / 1000; }

    Ring blob(Vec2 center, Vec2 radii, int count) {
        Ring points;
        for (int i = 0; i < count; ++i) {
            const Vec2 direction = rotated({1 + share() / 2, 0}, 2 * std::numbers::pi * i / count);
            points.push_back(tidy(center + Vec2{direction.x * radii.x, direction.y * radii.y}));
        }
        return points;
    }

    void addGround(int count) {
        Polygon outline;
        for (int i = 0; i < count; ++i) {
            const double x = levelLength * i / (count - 1);
            const double reach = levelLength / count / 3;
            const Vec2 tangent =
                tidy(Vec2{reach, (groundHeightAt(x + reach) - groundHeightAt(x - reach)) / 2});
            outline.points.push_back(tidy(Vec2{x, groundHeightAt(x)}));
            outline.handles.push_back({{}, i, -tangent, tangent});
            if (i % 100 == 50)
                outline.holes.push_back(blob({x, -11}, {2, 1.5}, 16));
        }
        outline.points.insert(outline.points.end(), {{levelLength, -20}, {0, -20}});
        Body ground = body("ground", BodyType::Static, {}, {shape("rock", outline, Role::Solid, "dirt")});
        ground.terrain = true;
        m_level.items.put(ground);
    }

    Body character(const std::string& id, Vec2 position) {
        Body made = body(id, BodyType::Dynamic, position, {});
        made.fixedRotation = true;
        for (int move = 0; move < 20; ++move) {
            Animation& animation = made.animations.emplace_back(Animation{numbered("move", move)});
            for (int i = 0; i < 12; ++i)
                animation.frames.push_back(
                    {0.08,
                     {shape("trunk", Capsule{tidy(Vec2{0.5, 1.6 + 0.01 * i + 0.001 * move}), {0, 0.9}}),
                      shape("skin", Polygon{blob({0, 0.9}, {0.3, 0.6}, 10)}, Role::Hurt)},
                     {{{.id = "art",
                        .file = artFile("fighter"),
                        .center = {0, 1.25},
                        .size = Vec2{112, 80},
                        .corner = {112.0 * (i % 4), 0}}}}});
        }
        return made;
    }

    void addPrefab(const std::string& id, const std::vector<Body>& bodies,
                   const std::vector<Joint>& joints = {}) {
        Prefab prefab{{}, {id}};
        for (const Body& part : bodies)
            prefab.items.put(part);
        for (const Joint& joint : joints)
            prefab.joints.put(joint);
        m_level.prefabs.put(prefab);
    }

    void addProps(int count) {
        addPrefab("crate", {body("part", BodyType::Dynamic, {},
                                 {shape("s", Box{{0.4, 0.4}}, Role::Solid, "wood")}, "wood")});
        addPrefab("coin",
                  {body("part", BodyType::Static, {}, {shape("s", Circle{0.2}, Role::Sensor)}, "coin")});
        addPrefab(
            "sign",
            {body("pole", BodyType::Static, {},
                  {shape("s", Polygon{{{0, 0}, {0.1, 0}, {0.1, 0.9}, {0.6, 0.9}, {0.6, 1}, {0, 1}}})}),
             body("part", BodyType::Dynamic, {0.5, 0.6}, {shape("s", Box{{0.3, 0.2}})})},
            {{{.bodyA = "pole", .bodyB = "part", .anchorA = {0.5, 0.9}, .anchorB = {0, 0.3}}, {"hinge"}}});
        for (int i = 0; i < count; ++i) {
            Instance prop = instance(i % 4 == 0   ? "crate"
                                     : i % 4 == 1 ? "sign"
                                                  : "coin",
                                     i, onGround(i, count, 0.5 + 2 * (i % 4)));
            prop.overrides.push_back({"part", "", "s", "friction", {json::numberText(share())}});
            m_level.items.put(prop);
        }
    }

    void addPlatform(int number, Vec2 position) {
        Body platform = body(numbered("lift", number), BodyType::Kinematic, position,
                             {shape("deck", Box{{1.5, 0.3}}, Role::Solid, "steel")});
        platform.shapes.front().oneWay = true;
        Path& path = platform.path.emplace();
        path.mode = Repeat::PingPong;
        path.keys = {Key{{{}, 0}}, Key{{{}, 2, {3, 1}}}, Key{{{}, 4.0 + number % 3, {5, 0}}}};
        path.keys[1].in = -(path.keys[1].out = {1, -1});
        m_level.items.put(platform);
    }

    void addLink(int number) {
        const Vec2 position{number / 4.0, 40};
        m_level.items.put(
            body(numbered("link", number), BodyType::Dynamic, position, {shape("s", Capsule{{0.3, 0.08}})}));
        m_level.joints.put({{.bodyA = number > 0 ? numbered("link", number - 1) : "",
                             .bodyB = numbered("link", number),
                             .anchorA = number > 0 ? Vec2{0.125, 0} : position - Vec2{0.125, 0},
                             .anchorB = {-0.125, 0}},
                            {numbered("pin", number)}});
    }

    Document m_level;
    std::mt19937 m_random{7};
};

} // namespace

Document realLevel(const LevelRecipe& recipe) {
    return RealLevelMaker().make(recipe);
}

} // namespace boxwright
