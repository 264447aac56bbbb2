#include "widgets/preview/game_view.h"

#include "widgets/common/qt_types.h"
#include "widgets/preview/scoreboard.h"
#include "widgets/scene/list_painter.h"

#include <utility>

namespace boxwright {
namespace {

Placement placementOf(const Affine& transform) {
    return {transform.origin, angleOf(-leftOf(transform.yAxis)), transform.determinant() < 0};
}

} // namespace

GameView::Set::Set(std::shared_ptr<const Level> dressed)
    : level(std::move(dressed)), appearances(level->bodies.size()) {
    for (const LevelTexture& texture : level->textures)
        pictures[texture.file].size = texture.size;
    for (std::size_t i = 0; const LevelBody& body : level->bodies) {
        shapesOff.push_back(Animator(body).shapesOff());
        appearances[i] = {body.enabled, nullptr, shapesOff.back(), tintOf(body)};
        stage.add(*level, body, {body.position, body.angle, body.mirrored}, false, &appearances[i++]);
    }
}

GameView::GameView(Editor& editor, Preview& preview) : m_editor(editor), m_preview(preview) {
    connect(&preview, &Preview::stateChanged, this, [this, wasRunning = false]() mutable {
        if (std::exchange(wasRunning, m_preview.isRunning()) && !wasRunning)
            setOn(false);
    });
    connect(&preview, &Preview::refused, this, [this] { setOn(false); });
    connect(&preview, &Preview::advanced, this, [this] { m_isPosed = false; });
    connect(&preview, &Preview::ticked, this, [this] {
        if (m_set)
            emit changed();
    });
    connect(&editor.bakes, &BakeService::baked, this, &GameView::dressLevel);
}

void GameView::setOn(bool isOn) {
    if (std::exchange(m_isOn, isOn) == isOn)
        return;
    m_job.cancel();
    m_set.reset();
    m_picture = {};
    dressLevel();
    emit switched();
    emit changed();
}

void GameView::dressLevel() {
    if (!m_isOn)
        return;
    const Session& session = m_editor.session;
    m_job.cancel();
    m_job.start(tr("Dressing the level"), [this, bake = m_editor.bakes.bakeOf(
                                                     session.project(), session.state().openPrefabId(),
                                                     Look::Whole)](const Job::Progress& progress) {
        const std::optional<Baked> baked = bake(progress);
        return [this, set = baked && baked->isPlayable() ? std::make_shared<Set>(baked->level) : nullptr] {
            if (set && !m_set && set->level->world.background == noColor && set->level->layers.size() <= 1)
                emit m_editor.session.notice(
                    tr("A game shows black behind this level. With nothing selected, "
                       "choose a Background in the inspector."));
            m_set = set;
            m_isPosed = false;
            emit changed();
        };
    });
}

bool GameView::hasStepBefore() const {
    const std::int64_t before = m_preview.shownStep() - 1;
    return !m_preview.isScrubbed() && !m_preview.view().hasJumped && before >= 0 &&
           m_preview.log().keptStepAt(before) == before;
}

std::optional<CameraView> GameView::viewOn(Vec2 size) const {
    if (!m_set || !m_preview.isRunning() || m_preview.log().empty())
        return std::nullopt;
    const RunLog& log = m_preview.log();
    const std::int64_t step = m_preview.shownStep();
    const CameraAim now = m_preview.isScrubbed() ? log.aimAt(step) : m_preview.view().aim;
    return CameraAim::between(hasStepBefore() ? log.aimAt(step - 1) : now, now, m_preview.shareOfStep())
        .viewOn(size, m_set->level->world.camera.height);
}

void GameView::poseActors() {
    const RunLog& log = m_preview.log();
    m_poses = m_preview.isScrubbed() ? log.posesAt(m_preview.shownStep()) : m_preview.view().poses;
    const Scene::Poses before = hasStepBefore() ? log.posesAt(m_preview.shownStep() - 1) : m_poses;
    for (std::size_t i = 0; i < m_poses.size(); ++i) {
        const Scene::Pose& pose = m_poses[i];
        const LevelBody* body = findLevelBody(*m_set->level, pose.id.text);
        if (!body)
            continue;
        const auto actor = static_cast<Stage::ActorId>(body - m_set->level->bodies.data());
        m_set->stage.move(actor, placementOf(before[i].transform), placementOf(pose.transform));
        m_set->appearances[actor] = {pose.isEnabled.value_or(body->enabled), frameOf(*body, pose.playing),
                                     pose.shapesOff ? std::span(*pose.shapesOff)
                                                    : std::span(m_set->shapesOff[actor]),
                                     pose.tint.value_or(tintOf(*body)), pose.inBetween};
    }
    poseExtras();
}

void GameView::poseExtras() {
    const auto keyOf = [](const SpawnedBody& body) { return std::tuple(body.copy, body.prefab, body.body); };
    const auto poseOf = [](const SpawnedBody& body) {
        return Placement{body.state.position, body.state.angle, body.isMirrored};
    };
    const Level& level = *m_set->level;
    const std::vector<SpawnedBody>& now = m_preview.shownSpawned();
    const std::vector<SpawnedBody>& before =
        hasStepBefore() ? m_preview.log().spawnedAt(m_preview.shownStep() - 1) : now;
    decltype(Set::extras) kept;
    for (const SpawnedBody& spawned : now) {
        if (spawned.prefab >= level.prefabs.size() ||
            spawned.body >= level.prefabs[spawned.prefab].bodies.size())
            continue;
        const LevelBody& body = level.prefabs[spawned.prefab].bodies[spawned.body];
        const bool isNew = !kept.insert(m_set->extras.extract(keyOf(spawned))).inserted;
        auto& [actor, appearance] = kept[keyOf(spawned)];
        if (isNew)
            actor = m_set->stage.add(level, body, poseOf(spawned), true, &appearance);
        const auto earlier = std::ranges::lower_bound(before, keyOf(spawned), {}, keyOf);
        const bool wasThere = earlier != before.end() && keyOf(*earlier) == keyOf(spawned);
        m_set->stage.move(actor, poseOf(wasThere ? *earlier : spawned), poseOf(spawned));
        appearance = {.frame = frameOf(body, spawned.playing), .tint = spawned.tint};
    }
    for (const auto& [key, gone] : m_set->extras)
        m_set->stage.remove(gone.first);
    m_set->extras = std::move(kept);
}

void GameView::paint(QPainter& painter, QSize size, double pixelRatio) {
    if (!std::exchange(m_isPosed, true))
        poseActors();
    if (m_picture.size() != size * pixelRatio)
        m_picture = QImage(size * pixelRatio, QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(pixelRatio);
    const WorldSettings& world = m_set->level->world;
    const bool isOpaque = world.background.alpha == 0xff;
    m_set->stage.draw(
        {*viewOn(fromQt(QPointF(m_picture.width(), m_picture.height()))), m_preview.shareOfStep(),
         isOpaque ? noColor : world.background, m_preview.shownParticles(), 1.0 / world.stepRate,
         m_preview.shownStep()},
        [](const void* owner) { return *static_cast<const Appearance*>(owner); }, m_list);
    paintDrawList(m_list, m_editor.pictures, m_picture, m_picture.rect(),
                  isOpaque ? toQt(world.background).rgb() : qRgb(0, 0, 0));
    painter.drawImage(0, 0, m_picture);
    paintScoreboard(painter, size, m_preview);
}

} // namespace boxwright

#include "moc_game_view.cpp"
