#include "widgets/materials/effect_swatch.h"

#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/scene/particle_painter.h"

namespace boxwright {

namespace {

constexpr double stepSeconds = 1.0 / 60;
constexpr int stepsEachWay = 75;
constexpr double blockWidth = 0.5; ///< m
constexpr double travel = 4;
constexpr double watts = 200;
constexpr double impulse = 20; ///< N·s

std::unique_ptr<Simulation> simulatedFloor() {
    auto level = std::make_shared<Level>();
    LevelBody& floor = level->bodies.emplace_back();
    floor.id = "floor";
    floor.fixtures.emplace_back().piece = PolygonPiece{{{-50, -2}, {50, -2}, {50, 0}, {-50, 0}}};
    return Simulation::start(level).value.value();
}

} // namespace

EffectSwatch::EffectSwatch(Editor& editor) : m_editor(editor), m_floor(simulatedFloor()) {
    setObjectName("effectSwatch");
    setAccessibleName(tr("Effect swatch"));
    setToolTip(tr("Sliding at 200 W. Click for an impact of 20 N·s, with its sound."));
    setFixedHeight(130);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &EffectSwatch::advance);
    m_timer.setInterval(16);
}

EffectSwatch::~EffectSwatch() = default;

double EffectSwatch::blockX() const {
    return travel * (std::abs(static_cast<double>(m_step % (2 * stepsEachWay)) / stepsEachWay - 1) - 0.5);
}

void EffectSwatch::advance() {
    const Effect* effect = findEffect(m_editor.session.document(), m_editor.options().effect);
    if (!effect || visibleRegion().isEmpty()) {
        m_particles.clear();
        m_timer.stop();
    } else {
        m_effect = *effect;
        const double before = blockX();
        m_step = (m_step + 1) % (2 * stepsEachWay);
        const Vec2 velocity{(blockX() - before) / stepSeconds, 0};
        const NativeWorld& floor = m_floor->runtime().world();
        m_particles.advance(stepSeconds, m_editor.session.document().world.gravity, &floor);
        m_particles.spawn({&m_effect,
                           EffectCause::Slide,
                           watts,
                           {blockX() - std::copysign(blockWidth / 2, velocity.x), 0.04},
                           {0, 1},
                           velocity,
                           velocity},
                          stepSeconds);
    }
    update();
}

void EffectSwatch::mousePressEvent(QMouseEvent*) {
    m_particles.spawn({&m_effect, EffectCause::Impact, impulse, {0, 0.04}, {0, 1}}, stepSeconds);
    if (!m_effect.soundFile.empty())
        m_editor.sounds.play({{m_effect.soundFile, m_effect.volumeAt(EffectCause::Impact, impulse)}}, 0);
}

void EffectSwatch::paintEvent(QPaintEvent*) {
    if (!m_timer.isActive() && findEffect(m_editor.session.document(), m_editor.options().effect))
        m_timer.start();
    Camera camera{.zoom = width() / (travel + 1), .viewport = fromQt(QPointF(width(), height()))};
    camera.center = {0, camera.meters(height() / 2.0 - 14)};
    const auto onScreen = [&](Vec2 point) { return toQt(camera.toScreen()(point)); };
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    painter.fillRect(QRectF(onScreen({-travel, 0}), onScreen({travel, -1})), theme().border);
    painter.fillRect(
        QRectF(onScreen({blockX() - blockWidth / 2, 0.25}), onScreen({blockX() + blockWidth / 2, 0})),
        theme().quietText);
    paintParticles(painter, m_editor.pictures, camera, particles());
}

} // namespace boxwright

#include "moc_effect_swatch.cpp"
