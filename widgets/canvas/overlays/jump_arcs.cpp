#include "widgets/canvas/overlays/jump_arcs.h"

#include "core/engines/engines.h"
#include "core/geometry/cancellation.h"
#include "widgets/common/qt_types.h"
#include "widgets/tools/standing_room.h"

namespace boxwright {
namespace {

/// It stands still where the level has it, and sets nothing off.
LevelBody frozen(LevelBody body) {
    body.type = BodyType::Static;
    body.controller.reset();
    body.path.reset();
    body.endless.clear();
    body.meshes = {};
    for (LevelShape& shape : body.shapes)
        shape.onEnter = shape.onExit = shape.onHit = {};
    return body;
}

QString nameOfJump(JumpKind kind) {
    switch (kind) {
    case JumpKind::AirJumps: return tr("air jump");
    case JumpKind::Dash: return tr("dash");
    case JumpKind::AirJumpsAndDash: return tr("air jump, dash");
    case JumpKind::WallJump: return tr("wall jump");
    default: return {};
    }
}

} // namespace

/// The selected one, or else the first.
const LevelBody* JumpArcs::character() const {
    const LevelBody* first = nullptr;
    for (const LevelBody& body : m_editor.bakes.latest().level->bodies)
        if (body.controller && body.controller->kind == ControllerKind::Character) {
            if (m_editor.session.selection().items.contains({ownerOf(body.id)}))
                return &body;
            first = first ? first : &body;
        }
    return first;
}

void JumpArcs::start(const LevelBody& character, Vec2 feet) {
    constexpr double reach = 30; // m
    const std::shared_ptr<const Level>& whole = m_editor.bakes.latest().level;
    std::set<const LevelBody*> near;
    bool hasTerrain = false;
    for (const SceneItem* entry : m_editor.scene.within(Rect{feet, feet}.grown(reach))) {
        near.insert(m_editor.bakes.latest().findBody(entry->item->id()));
        hasTerrain = hasTerrain || (entry->body() && entry->body()->terrain);
    }
    // Merged terrain may belong to a body that lies elsewhere.
    const auto isChain = [](const Fixture& fixture) {
        return std::holds_alternative<ChainPiece>(fixture.piece);
    };
    m_job.start({}, [=, this, &character](const Job::Progress&) -> Job::Continuation {
        auto level = std::make_shared<Level>();
        level->world = whole->world;
        level->materials = whole->materials;
        for (const LevelBody& body : whole->bodies)
            if (!body.controller &&
                (near.contains(&body) || (hasTerrain && std::ranges::any_of(body.fixtures, isChain))))
                level->bodies.push_back(frozen(body));
        level->bodies.emplace_back(character).enabled = true;
        return [this, trials = nearestEngine(whole->world.engine).tryJumps(level, feet, checkIn)] {
            m_trials = trials;
            m_repaint();
        };
    });
}

void JumpArcs::paint(Overlay& overlay, Vec2 cursor) {
    constexpr double groundReach = 1; // m
    const LevelBody* jumper = character();
    if (!jumper)
        return;
    if (const decltype(m_tried) wanted{m_editor.bakes.latest().level, jumper, cursor};
        wanted != m_tried && !m_job.isRunning()) {
        m_tried = wanted;
        start(*jumper, groundAt(m_editor.scene, cursor, groundReach).value_or(cursor));
    }
    for (const JumpTrial& trial : m_trials) {
        const QColor color = trial.moves.empty() ? theme().dynamicBody : theme().accent;
        const Contour way = Contour::through(trial.way, false);
        overlay.contour(way, color, Qt::transparent,
                        trial.kind == JumpKind::Tapped ? Qt::DotLine : Qt::DashLine);
        for (const Vec2 point : trial.moves)
            overlay.mark(point, Mark::Circle, color, false, 2.5);
        if (trial.lands)
            overlay.mark(trial.way.back(), Mark::Diamond, color, true, 4.5);
        // Different moves begin at one point, so each is named a little further on.
        constexpr std::ptrdiff_t stepsOn = 11;
        if (const auto move =
                trial.moves.empty() ? trial.way.end() : std::ranges::find(trial.way, trial.moves.back());
            trial.way.end() - move > stepsOn)
            overlay.label(move[stepsOn], nameOfJump(trial.kind), color);
    }
}

} // namespace boxwright
