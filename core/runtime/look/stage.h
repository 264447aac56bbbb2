// Makes draw lists of bodies whose poses it is told. It knows no Box2D, so a recorded run can use it too.
#pragma once
#include "core/runtime/look/hill_scenery.h"
#include "core/runtime/look/view_grid.h"

#include <list>

namespace boxwright {

/// Pixels that everything is moved by. Pixel art often has the border of two of its pixels exactly in the
/// middle of one of the screen's, and graphics cards would each settle that in their own way.
constexpr Vec2 drawingNudge{1.0 / 64, 1.0 / 64};

/// How a body looks at the moment, apart from its pose.
struct Appearance {
    bool isShown = true;
    const LevelFrame* frame = nullptr;
    std::span<const std::string> shapesOff;
    Color tint = untinted;
    int inBetween = 0; ///< As Animator::inBetweenNumber().
};

/// Of a layer that repeats: the shifts at which some of it may be in view. It gives at least one.
void forEachRepetition(const LayerLook& layer, const Bounds& content, const Bounds& area,
                       FunctionRef<void(Vec2)> visit);

class Stage {
public:
    using ActorId = std::uint32_t;

    /// The table must have the pictures' sizes, and outlive it.
    explicit Stage(PictureTable& pictures) : m_pictures(pictures), m_wardrobe(pictures) {}

    struct Frame {
        CameraView view;
        double share = 1; ///< Of the way from each body's pose before to its pose now.
        Color background = noColor;
        std::span<const Particle> particles;
        double stepSeconds = 0;
        std::int64_t step = 0; ///< Animated tiles go by it.
    };

    /// `level` has the body or its prefab, and must outlive the actor. A spawned body is drawn at the front
    /// of the main layer. Of bodies with one `order`, the later is in front. `owner` is for the caller.
    ActorId add(const Level& level, const LevelBody& body, const Placement& pose, bool isSpawned,
                const void* owner);
    void remove(ActorId id);
    /// It allocates nothing.
    void move(ActorId id, const Placement& before, const Placement& now);

    /// Dresses the endless hills around a camera ahead of time, so that draw() need not.
    void prepareHills(Vec2 center, double reach);
    void draw(const Frame& frame, FunctionRef<Appearance(const void* owner)> appearanceOf, DrawList& list);

private:
    /// All layers that look alike.
    struct Plane {
        LayerLook look;
        ViewGrid grid;
        Bounds content; ///< It only grows.
    };

    struct Actor {
        std::shared_ptr<const Costume> costume;
        const void* owner = nullptr;
        Plane* plane = nullptr;
        double order = 0;
        std::uint64_t serial = 0;
        Placement before;
        Placement now;
        bool isFiledWhole = false; ///< Otherwise each part has an entry, as suits large ground.
        std::vector<ViewGrid::Handle> entries;
        std::list<HillScenery> hills;
    };

    /// Something that may be in view.
    struct Sighting {
        const Actor* actor;
        std::uint32_t part;
        Vec2 shift;
    };

    static constexpr std::uint32_t allParts = 0xfffffffe;
    static constexpr std::uint32_t furtherHills = 0xffffffff;

    Plane& planeOf(const Level& level, const std::string& layer);
    static Bounds boundsOfEntry(const Actor& actor, std::size_t entry);
    void findInView(const CameraView& view);
    void sketch(const Sighting& sighting, const Frame& frame, const Appearance& appearance,
                Sketcher& sketcher);

    PictureTable& m_pictures;
    Wardrobe m_wardrobe;
    std::list<Plane> m_planes;
    std::vector<Actor> m_actors;
    std::vector<ActorId> m_unused;
    std::vector<ActorId> m_withHills;
    std::uint64_t m_lastSerial = 0;
    double m_particleOrder = INFINITY; ///< In front of the main layer, and behind those that follow it.
    std::vector<Sighting> m_sightings;
};

} // namespace boxwright
