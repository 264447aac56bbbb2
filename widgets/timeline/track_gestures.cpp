#include "widgets/timeline/track_gestures.h"

#include "core/document/paths/key_edits.h"
#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

/// Always gives a whole step. Unless Ctrl is down, keys, the playhead and the ruler's ticks attract.
class TimeSnap {
public:
    /// While keys are moved, the playhead attracts in place of them.
    TimeSnap(const Editor& editor, const TrackLayout& layout, bool movesKeys)
        : m_layout(layout), m_step(editor.playhead.stepSeconds()) {
        const EditState& state = editor.session.state();
        for (const KeyAddress& key : layout.keysIn(state.document, {-1e6, -1e6, 2e6, 2e6}))
            if (!movesKeys || !state.selection.keys.contains(key))
                m_targets.push_back(timeOf(state.document, key));
        if (movesKeys)
            m_targets.push_back(editor.playhead.seconds());
    }

    double operator()(double seconds, const Pointer& pointer) const {
        const auto away = [&](double target) {
            return std::abs(target - seconds) * m_layout.pixelsPerSecond;
        };
        if (!pointer.control()) {
            const auto nearest = std::ranges::min_element(m_targets, {}, away);
            if (nearest != m_targets.end() && away(*nearest) <= TrackLayout::keyReach)
                return *nearest;
            if (const double tick = std::round(seconds / m_layout.tickSeconds()) * m_layout.tickSeconds();
                away(tick) <= dragDistance)
                seconds = tick;
        }
        return std::round(seconds / m_step) * m_step;
    }

private:
    const TrackLayout& m_layout;
    double m_step;
    std::vector<double> m_targets;
};

class Scrub : public TrackGesture {
public:
    Scrub(Editor& editor, const TrackLayout& layout)
        : m_editor(editor), m_layout(layout), m_snap(editor, layout, false),
          m_before(editor.playhead.seconds()) {
        editor.playhead.setPlaying(false);
    }

    void move(const Pointer& pointer) override {
        m_editor.playhead.setSeconds(m_snap(m_layout.secondsAt(pointer.position.x), pointer));
    }

    void finish(const Pointer& pointer) override { move(pointer); }

    void cancel() override { m_editor.playhead.setSeconds(m_before); }

private:
    Editor& m_editor;
    const TrackLayout& m_layout;
    TimeSnap m_snap;
    double m_before;
};

/// Drags the time `grabbed` along. With a `fixed` time the selected keys stretch about it; without, they
/// shift.
class Retime : public TrackGesture {
public:
    Retime(Editor& editor, const TrackLayout& layout, const Pointer& start, double grabbed,
           std::optional<double> fixed, Selection onClick)
        : m_editor(editor), m_layout(layout), m_snap(editor, layout, true), m_startX(start.position.x),
          m_grabbed(grabbed), m_fixed(fixed), m_earliest(selectedSpan(editor.session.state()).x),
          m_onClick(std::move(onClick)) {}

    void move(const Pointer& pointer) override {
        m_hasMoved = m_hasMoved || std::abs(pointer.position.x - m_startX) >= dragDistance;
        if (!m_hasMoved)
            return;
        const double step = m_editor.playhead.stepSeconds();
        const double target =
            std::max(m_snap(m_grabbed + (pointer.position.x - m_startX) / m_layout.pixelsPerSecond, pointer),
                     std::min(m_earliest, 0.0));
        const auto newTime = [&](double time) {
            if (!m_fixed)
                return time + std::max(target - m_grabbed, -std::max(m_earliest, 0.0));
            const double factor = std::max((target - *m_fixed) / (m_grabbed - *m_fixed), 0.05);
            return std::round((*m_fixed + (time - *m_fixed) * factor) / step) * step;
        };
        m_editor.session.preview([&](EditState& state) { retimeKeys(state, newTime); });
    }

    void finish(const Pointer& pointer) override {
        move(pointer);
        if (m_hasMoved)
            m_editor.session.commit(m_fixed ? tr("Stretch Keys") : tr("Move Keys"));
        else
            m_editor.session.select(m_onClick);
    }

    void cancel() override { m_editor.session.cancel(); }

private:
    Editor& m_editor;
    const TrackLayout& m_layout;
    TimeSnap m_snap;
    double m_startX;
    double m_grabbed;
    std::optional<double> m_fixed;
    double m_earliest;
    Selection m_onClick;
    bool m_hasMoved = false;
};

class Band : public TrackGesture {
public:
    Band(Editor& editor, const TrackLayout& layout, const Pointer& start)
        : m_editor(editor), m_layout(layout), m_band(toQt(start.position), QSizeF(0, 0)) {}

    void move(const Pointer& pointer) override { m_band.setBottomRight(toQt(pointer.position)); }

    QRectF band() const override { return m_band.normalized(); }

    void finish(const Pointer& pointer) override {
        move(pointer);
        const Selection& before = m_editor.session.selection();
        Selection selection =
            pointer.shift() ? Selection{before.items, {}, {}, {}, before.keys} : Selection();
        for (const KeyAddress& key :
             m_layout.keysIn(m_editor.session.document(), band().adjusted(0, -6, 0, 6))) {
            selection.items.insert(key.body);
            selection.keys.insert(key);
        }
        const std::optional<ItemId> track = m_layout.trackAt(m_band.top());
        if (selection.empty())
            selection.items = track && !before.items.contains(*track) ? std::set{*track} : before.items;
        m_editor.session.select(std::move(selection));
    }

private:
    Editor& m_editor;
    const TrackLayout& m_layout;
    QRectF m_band;
};

std::unique_ptr<TrackGesture> pressKey(Editor& editor, const TrackLayout& layout, const Pointer& pointer,
                                       const KeyAddress& key) {
    const Selection before = editor.session.selection();
    Selection onClick = pointer.shift() ? Selection{before.items, {}, {}, {}, before.keys} : Selection();
    onClick.items.insert(key.body);
    if (!onClick.keys.insert(key).second)
        onClick.keys.erase(key);
    if (!before.keys.contains(key))
        editor.session.select(onClick);
    return std::make_unique<Retime>(editor, layout, pointer, timeOf(editor.session.document(), key),
                                    std::nullopt, onClick);
}

} // namespace

bool isOnStretchHandle(const Editor& editor, const TrackLayout& layout, QPointF point) {
    constexpr double reach = 5;
    const QRectF box = layout.stretchBox(editor.session.state());
    return !box.isNull() && box.adjusted(-reach, 0, reach, 0).contains(point) &&
           !box.adjusted(reach, 0, -reach, 0).contains(point);
}

std::unique_ptr<TrackGesture> pressTracks(Editor& editor, const TrackLayout& layout, const Pointer& pointer) {
    const QPointF point = toQt(pointer.position);
    if (point.x() < TrackLayout::namesWidth) {
        Selection selection{pointer.shift() || pointer.control() ? editor.session.selection().items
                                                                 : std::set<ItemId>()};
        const std::optional<ItemId> track = layout.trackAt(point.y());
        if (track && !selection.items.insert(*track).second)
            selection.items.erase(*track);
        if (track)
            editor.session.select(std::move(selection));
        return nullptr;
    }
    if (point.y() < TrackLayout::rulerHeight) {
        auto scrub = std::make_unique<Scrub>(editor, layout);
        scrub->move(pointer);
        return scrub;
    }
    if (isOnStretchHandle(editor, layout, point)) {
        const Vec2 span = selectedSpan(editor.session.state());
        const bool isLeft = point.x() < layout.xOf(span.x);
        return std::make_unique<Retime>(editor, layout, pointer, isLeft ? span.x : span.y,
                                        isLeft ? span.y : span.x, editor.session.selection());
    }
    if (const auto key = layout.keyAt(editor.session.document(), point))
        return pressKey(editor, layout, pointer, *key);
    return std::make_unique<Band>(editor, layout, pointer);
}

void doubleClickTracks(Editor& editor, const TrackLayout& layout, const Pointer& pointer) {
    const std::optional<ItemId> track = layout.trackAt(pointer.position.y);
    if (!track || pointer.position.x < TrackLayout::namesWidth)
        return;
    const auto key = layout.keyAt(editor.session.document(), toQt(pointer.position));
    editor.playhead.setSeconds(
        key ? timeOf(editor.session.document(), *key)
            : TimeSnap(editor, layout, false)(layout.secondsAt(pointer.position.x), pointer));
    if (key)
        return;
    editor.session.edit(tr("Add Key"), [&](EditState& state) {
        state.selection = Selection::of(*track);
        addKey(state, *track, editor.playhead.seconds());
    });
}

} // namespace boxwright
