#include "widgets/timeline/row_painter.h"

#include "core/document/frames/animations.h"
#include "core/runtime/level/frame_timing.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

namespace boxwright {
namespace {

class RowPainter {
public:
    RowPainter(QPainter& painter, const QRectF& lane, const TrackLayout& layout, const Editor& editor,
               const TrackRow& row)
        : m_painter(painter), m_lane(lane), m_y(lane.center().y()), m_layout(layout), m_editor(editor),
          m_document(editor.session.document()), m_row(row),
          m_sequence(m_document.sequences.find(row.track.sequence)), m_keys(keysOf(m_document, row)) {}

    void paint() {
        using Kind = TrackRow::Kind;
        const Body* body = bodyOfRow();
        if (m_row.kind == Kind::Sequence && m_sequence)
            paintSequence();
        else if (m_row.kind == Kind::Path && body && body->path)
            paintPath(*body->path);
        else if (const auto* track = m_row.kind == Kind::Track ? findTrack(m_document, m_row.track) : nullptr)
            paintTrack(*track);
        else if (m_row.kind == Kind::Clip && body && !body->animations.empty())
            paintClip(body->animations[startingAnimation(*body)].id, m_layout.xOf(0), m_lane.right());
        else if (m_row.kind == Kind::NoPath)
            paintText(
                TrackLayout::timeLeft + 10, m_lane.right(),
                tr("No path yet. Move the playhead, press K and drag the body, or draw its way with T."));
        paintKeys();
    }

private:
    const Body* bodyOfRow() const {
        const SceneItem* entry = m_editor.scene.find(m_row.body);
        return entry ? entry->source->as<Body>() : nullptr;
    }

    DisplayUnit unitOf(const HeldField& held) const { return m_editor.unit(held.field.field().unit); }

    double xOfKey(std::size_t index) const { return m_layout.xOf(m_keys[index].seconds); }

    void paintText(double left, double right, const QString& text, const QColor& color = theme().quietText) {
        m_painter.setPen(color);
        m_painter.drawText(QRectF(left, m_lane.top(), right - left, m_lane.height()), Qt::AlignVCenter,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight,
                                                              static_cast<int>(std::min(right - left, 1e4))));
    }

    void paintSequence() {
        const double start = m_layout.xOf(Timebase::of(m_sequence).toTimeline(0));
        const double end = m_layout.xOf(endOf(*m_sequence));
        if (m_sequence->mode != Repeat::Once)
            paintRepeats(start, end - start);
        m_painter.fillRect(QRectF(start, m_y - 8, end - start, 16), withAlpha(theme().accent, 40));
        m_painter.fillRect(QRectF(end - 1.5, m_y - 8, 3, 16), theme().accent);
        for (std::size_t i = 0; i < m_sequence->cues.size(); ++i)
            paintText(xOfKey(i) + 9, i + 1 < m_sequence->cues.size() ? xOfKey(i + 1) - 4 : m_lane.right(),
                      toQt(m_sequence->cues[i].name), theme().sensor);
    }

    /// A bar whose height follows the speed, so that the ease can be read from it. A wait is a thin line.
    void paintSegment(const Easing& easing, bool moves, double left, double right) {
        constexpr int samples = 24;
        QPolygonF outline;
        for (int i = 0; i <= samples; ++i) {
            const double u = (i + 0.5) / (samples + 1);
            const double speed = moves ? std::abs(easing.at(u + 0.01) - easing.at(u - 0.01)) / 0.02 : 0;
            const double half = 0.75 + 2.25 * std::min(speed, 3.0);
            outline.prepend({std::lerp(left, right, u), m_y - half});
            outline.append({std::lerp(left, right, u), m_y + half});
        }
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(theme().accent, 110));
        m_painter.drawPolygon(outline);
    }

    void paintPath(const Path& path) {
        const PathCurve* curve = m_editor.playhead.curveOf(m_row.body);
        if (!curve)
            return;
        if (path.mode != Repeat::Once && m_keys.size() > 1)
            paintRepeats(xOfKey(0), xOfKey(m_keys.size() - 1) - xOfKey(0));
        const std::vector<LevelKey>& keys = curve->path().keys;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (i + 1 < keys.size())
                paintSegment(curve->lengthAfter(i) > 0 ? Easing(keys[i]) : keys[i].turning.value_or(keys[i]),
                             curve->lengthAfter(i) > 0 || keys[i].angle != keys[i + 1].angle, xOfKey(i),
                             xOfKey(i + 1));
            if (!keys[i].cue.empty())
                paintText(xOfKey(i) + 9, i + 1 < keys.size() ? xOfKey(i + 1) : m_lane.right(),
                          toQt(keys[i].cue), theme().sensor);
        }
    }

    void paintTrack(const Track& track) {
        const std::optional<HeldField> held = fieldOf(m_document, track);
        for (std::size_t i = 0; i < track.keys.size(); ++i) {
            const bool isLast = i + 1 == track.keys.size();
            const double left = xOfKey(i);
            const double right = isLast ? std::max(m_layout.xOf(endOf(*m_sequence)), left) : xOfKey(i + 1);
            const std::optional<KeyedValue> value =
                held ? held->field.parse(track.keys[i].value) : std::nullopt;
            if (right < m_lane.left() || left > m_lane.right())
                continue;
            if (!value)
                paintText(left + 9, right, toQt(track.keys[i].value.text), theme().error);
            else if (const auto* text = std::get_if<std::string>(&*value); text && track.key == animationKey)
                paintClip(*text, left, right);
            else if (text)
                paintText(left + 9, right, toQt(*text));
            else if (const auto* isOn = std::get_if<bool>(&*value))
                m_painter.fillRect(QRectF(left, m_y - (*isOn ? 5 : 0.5), right - left, *isOn ? 10 : 1),
                                   withAlpha(theme().accent, 110));
            else if (!isLast && track.keys[i].ease != Ease::Hold &&
                     track.keys[i].value != track.keys[i + 1].value)
                paintSegment(track.keys[i], true, left, right);
            else if (const auto* color = std::get_if<Color>(&*value))
                m_painter.fillRect(QRectF(left, m_y - 3, right - left, 6), toQt(*color));
            else if (const auto* number = std::get_if<double>(&*value))
                paintText(left + 9, right, unitOf(*held).format(*number));
            else if (const auto* vector = std::get_if<Vec2>(&*value))
                paintText(left + 9, right,
                          unitOf(*held).format(vector->x) + ", " + unitOf(*held).format(vector->y));
            else
                paintText(left + 9, right, toQt(track.keys[i].value.text));
        }
    }

    /// With a notch where each frame begins, and a longer one where the animation starts over.
    void paintClip(const std::string& id, double left, double right) {
        const std::span<const Animation> animations = bodyOfRow()->animations;
        const auto animation =
            id.empty() ? animations.begin() : std::ranges::find(animations, id, &Animation::id);
        m_painter.fillRect(QRectF(left, m_y - 9, right - left - 1, 18), withAlpha(theme().kinematicBody, 60));
        if (animation == animations.end())
            return paintText(left + 9, right, tr("Missing: %1").arg(toQt(id)), theme().error);
        const int rate = std::max(m_document.world.stepRate, 1);
        const double pixelsPerStep = m_layout.pixelsPerSecond / rate / Timebase::of(m_sequence).speed;
        const std::vector<int> steps = stepsOf(*animation, rate);
        std::size_t shown = 0;
        for (int x = static_cast<int>(std::max(left, m_lane.left()));
             x < std::min(right, m_lane.right()) && !steps.empty(); ++x) {
            const std::size_t frame =
                frameAfter(std::llround(std::floor((x - left) / pixelsPerStep)), Playing::of(*animation),
                           [&](std::size_t i) { return steps[i]; })
                    .frame;
            if (std::exchange(shown, frame) != frame)
                m_painter.fillRect(QRectF(x, m_y + (frame == 0 ? -9 : 6), 1, frame == 0 ? 18 : 3),
                                   withAlpha(theme().kinematicBody, 130));
        }
        paintText(std::max(left, m_lane.left()) + 9, right, toQt(animation->id), theme().text);
    }

    /// A faint bar, with a notch wherever it starts over or turns back.
    void paintRepeats(double start, double spacing) {
        m_painter.fillRect(QRectF(0, m_y - 1.5, m_lane.right(), 3), withAlpha(theme().accent, 30));
        if (!(spacing > 8))
            return;
        const double first = std::fmod(start, spacing);
        for (int count = 0; first + count * spacing < m_lane.right(); ++count)
            m_painter.fillRect(QRectF(first + count * spacing - 1, m_y - 4, 2, 8),
                               withAlpha(theme().accent, 70));
    }

    void paintKeys() {
        // A folded row has many keys at one place.
        std::set<std::tuple<long, bool, bool>> painted;
        for (const RowKey& key : m_keys) {
            const double x = m_layout.xOf(key.seconds);
            const auto* address = std::get_if<TrackKeyAddress>(&key.address);
            const bool isCue = address && address->track.track == TrackAddress::cues;
            const bool isSelected = key.isIn(m_editor.session.selection());
            if (x < m_lane.left() - 8 || x > m_lane.right() + 8 ||
                !painted.emplace(std::lround(x / 2), isCue, isSelected).second)
                continue;
            const QColor color = isCue ? theme().sensor : theme().accent;
            m_painter.setPen(QPen(isSelected ? theme().text : color, 1.5));
            m_painter.setBrush(isSelected ? color : theme().canvas);
            m_painter.drawPolygon((isCue ? QPolygonF({{-4, -7}, {4, -7}, {4, 2}, {0, 7}, {-4, 2}})
                                         : QPolygonF({{-6, 0}, {0, 6}, {6, 0}, {0, -6}}))
                                      .translated(x, m_y));
        }
    }

    QPainter& m_painter;
    QRectF m_lane;
    double m_y;
    const TrackLayout& m_layout;
    const Editor& m_editor;
    const Document& m_document;
    const TrackRow& m_row;
    const Sequence* m_sequence;
    std::vector<RowKey> m_keys;
};

} // namespace

void paintRow(QPainter& painter, const QRectF& lane, const TrackLayout& layout, const Editor& editor,
              const TrackRow& row) {
    RowPainter(painter, lane, layout, editor, row).paint();
}

} // namespace boxwright
