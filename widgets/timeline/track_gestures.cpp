#include "widgets/timeline/track_gestures.h"

#include "widgets/common/qt_types.h"
#include "widgets/timeline/time_snap.h"
#include "widgets/timeline/track_graph.h"

namespace boxwright {
namespace {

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
        const double target =
            std::max(m_snap(m_grabbed + (pointer.position.x - m_startX) / m_layout.pixelsPerSecond, pointer),
                     std::min(m_earliest, 0.0));
        const double shift = std::max(target - m_grabbed, -std::max(m_earliest, 0.0));
        m_factor = m_fixed ? std::max((target - *m_fixed) / (m_grabbed - *m_fixed), 0.05) : 1;
        m_editor.session.preview([&](EditState& state) {
            if (m_fixed)
                stretchKeys(state, m_factor, *m_fixed);
            else
                retimeKeys(state, [&](double time) { return time + shift; });
        });
    }

    void finish(const Pointer& pointer) override {
        move(pointer);
        if (m_hasMoved)
            m_editor.session.commit(m_fixed ? tr("Stretch Keys") : tr("Move Keys"));
        else
            m_editor.session.select(m_onClick);
    }

    void cancel() override { m_editor.session.cancel(); }

    QString label() const override {
        return m_fixed && m_hasMoved ? displayUnit(Unit::Share).format(std::round(m_factor * 1000) / 1000)
                                     : QString();
    }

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
    double m_factor = 1;
};

/// A click without a drag clears the range.
class LoopDrag : public TrackGesture {
public:
    LoopDrag(Editor& editor, const TrackLayout& layout, const Pointer& start)
        : m_playhead(editor.playhead), m_layout(layout), m_snap(editor, layout, false),
          m_before(m_playhead.loop()), m_from(secondsAt(start)) {}

    void move(const Pointer& pointer) override {
        m_playhead.setLoop(Vec2{std::min(m_from, secondsAt(pointer)), std::max(m_from, secondsAt(pointer))});
    }

    void finish(const Pointer& pointer) override { move(pointer); }

    void cancel() override { m_playhead.setLoop(m_before); }

private:
    double secondsAt(const Pointer& pointer) const {
        return std::max(m_snap(m_layout.secondsAt(pointer.position.x), pointer), 0.0);
    }

    Playhead& m_playhead;
    const TrackLayout& m_layout;
    TimeSnap m_snap;
    std::optional<Vec2> m_before;
    double m_from;
};

class DurationDrag : public TrackGesture {
public:
    DurationDrag(Editor& editor, const TrackLayout& layout, SequenceId id)
        : m_session(editor.session), m_layout(layout), m_snap(editor, layout, true), m_id(std::move(id)) {}

    void move(const Pointer& pointer) override {
        const double end = m_snap(m_layout.secondsAt(pointer.position.x), pointer);
        m_session.preview([&](EditState& state) {
            state.document.sequences.update(m_id, [&](Sequence& sequence) {
                sequence.duration =
                    tidy(std::clamp(Timebase::of(&sequence).toOwn(end), 0.05, greatestPathTime));
            });
        });
    }

    void finish(const Pointer&) override { m_session.commit(tr("Change Duration")); }

    void cancel() override { m_session.cancel(); }

    QString label() const override {
        return displayUnit(Unit::Seconds).format(m_session.document().sequences.find(m_id)->duration);
    }

private:
    Session& m_session;
    const TrackLayout& m_layout;
    TimeSnap m_snap;
    SequenceId m_id;
};

Selection keptOf(const Selection& before, bool isAdding) {
    return isAdding ? Selection{.items = before.items,
                                .keys = before.keys,
                                .joints = before.joints,
                                .trackKeys = before.trackKeys}
                    : Selection();
}

class Band : public TrackGesture {
public:
    Band(Editor& editor, const TrackLayout& layout, const Pointer& start)
        : m_editor(editor), m_layout(layout), m_band(toQt(start.position), QSizeF(0, 0)) {}

    void move(const Pointer& pointer) override { m_band.setBottomRight(toQt(pointer.position)); }

    QRectF band() const override { return m_band.normalized(); }

    void finish(const Pointer& pointer) override {
        move(pointer);
        const Document& document = m_editor.session.document();
        const Selection& before = m_editor.session.selection();
        Selection selection = keptOf(before, pointer.shift());
        for (const RowKey& key : m_layout.showsGraph
                                     ? graphKeysIn(m_editor, m_layout, band())
                                     : m_layout.keysIn(document, band().adjusted(0, -6, 0, 6)))
            key.addTo(selection, document);
        const TrackRow* row = m_layout.showsGraph ? nullptr : m_layout.rowAt(m_band.top());
        if (selection == Selection())
            selection = row && !before.items.contains(row->body)
                            ? selectionOf(document, *row)
                            : Selection{.items = before.items, .joints = before.joints};
        m_editor.session.select(std::move(selection));
    }

private:
    Editor& m_editor;
    const TrackLayout& m_layout;
    QRectF m_band;
};

std::unique_ptr<TrackGesture> pressKeys(Editor& editor, const TrackLayout& layout, const Pointer& pointer,
                                        const std::vector<RowKey>& keys) {
    const bool wasSelected = keys.front().isIn(editor.session.selection());
    Selection onClick = keptOf(editor.session.selection(), pointer.shift());
    for (const RowKey& key : keys)
        if (wasSelected && pointer.shift())
            key.removeFrom(onClick);
        else
            key.addTo(onClick, editor.session.document());
    if (!wasSelected)
        editor.session.select(onClick);
    return std::make_unique<Retime>(editor, layout, pointer, keys.front().seconds, std::nullopt, onClick);
}

void pressName(Editor& editor, const TrackLayout& layout, const Pointer& pointer, const TrackRow& row) {
    const Document& document = editor.session.document();
    for (const RowSwitch which : {RowSwitch::Muted, RowSwitch::Locked}) {
        const QRectF box = TrackLayout::switchBox(which, layout.yOf(&row - layout.rows.data()));
        if (const std::optional<bool> isOn = switchOf(document, row, which);
            isOn && box.contains(toQt(pointer.position))) {
            editor.session.edit(
                which == RowSwitch::Muted ? tr("Mute Track") : tr("Lock Track"), [&](EditState& state) {
                    setSwitch(state.document, row, which, !*isOn);
                    state.selection = {.items = state.selection.items, .joints = state.selection.joints};
                });
            return;
        }
    }
    Selection selection = selectionOf(document, row);
    if ((pointer.shift() || pointer.control()) && !selection.empty())
        for (const ItemId& id : editor.session.selection().items)
            if (!selection.items.insert(id).second)
                selection.items.erase(id);
    editor.session.select(std::move(selection));
}

/// Null unless the point is on its end.
const Sequence* sequenceEndingAt(const Editor& editor, const TrackLayout& layout, QPointF point) {
    const TrackRow* row = layout.showsGraph ? nullptr : layout.rowAt(point.y());
    const Sequence* sequence = row && row->kind == TrackRow::Kind::Sequence
                                   ? editor.session.document().sequences.find(row->track.sequence)
                                   : nullptr;
    return sequence && std::abs(layout.xOf(endOf(*sequence)) - point.x()) <= TrackLayout::keyReach ? sequence
                                                                                                   : nullptr;
}

bool isOnStretchBoxSide(const Editor& editor, const TrackLayout& layout, QPointF point) {
    constexpr double reach = 5;
    const QRectF box = layout.stretchBox(editor.session.state());
    return !box.isNull() && box.adjusted(-reach, 0, reach, 0).contains(point) &&
           !box.adjusted(reach, 0, -reach, 0).contains(point);
}

void addKeyTo(EditState& state, const TrackRow& row, double seconds) {
    if (row.kind == TrackRow::Kind::Path || row.kind == TrackRow::Kind::NoPath) {
        state.selection = Selection::of(row.body);
        return addKey(state, row.body, seconds);
    }
    state.currentSequence = row.track.sequence.empty() ? state.currentSequence : row.track.sequence;
    if (row.kind == TrackRow::Kind::Sequence)
        return addCue(state, seconds);
    const Track* track = findTrack(state.document, row.track);
    const TrackTarget target =
        track ? TrackTarget(*track) : TrackTarget{row.body.text, {}, {}, std::string(animationKey)};
    const RowKey added{setTrackKey(state, target, seconds)};
    added.addTo(state.selection = {}, state.document);
}

} // namespace

bool isOnStretchHandle(const Editor& editor, const TrackLayout& layout, QPointF point) {
    return isOnStretchBoxSide(editor, layout, point) || sequenceEndingAt(editor, layout, point);
}

std::unique_ptr<TrackGesture> pressTracks(Editor& editor, const TrackLayout& layout, const Pointer& pointer) {
    const QPointF point = toQt(pointer.position);
    if (point.x() < TrackLayout::namesWidth) {
        if (const TrackRow* row = layout.rowAt(point.y()))
            pressName(editor, layout, pointer, *row);
        return nullptr;
    }
    if (point.y() < TrackLayout::rulerHeight && pointer.shift())
        return std::make_unique<LoopDrag>(editor, layout, pointer);
    if (point.y() < TrackLayout::rulerHeight) {
        auto scrub = std::make_unique<Scrub>(editor, layout);
        scrub->move(pointer);
        return scrub;
    }
    if (layout.showsGraph) {
        std::unique_ptr<TrackGesture> drag = pressGraph(editor, layout, pointer);
        return drag ? std::move(drag) : std::make_unique<Band>(editor, layout, pointer);
    }
    if (isOnStretchBoxSide(editor, layout, point)) {
        const Vec2 span = selectedSpan(editor.session.state());
        const bool isLeft = point.x() < layout.xOf(span.x);
        return std::make_unique<Retime>(editor, layout, pointer, isLeft ? span.x : span.y,
                                        isLeft ? span.y : span.x, editor.session.selection());
    }
    if (const std::vector<RowKey> keys = layout.keysAt(editor.session.document(), point); !keys.empty())
        return pressKeys(editor, layout, pointer, keys);
    if (const Sequence* sequence = sequenceEndingAt(editor, layout, point))
        return std::make_unique<DurationDrag>(editor, layout, sequence->id);
    return std::make_unique<Band>(editor, layout, pointer);
}

void doubleClickTracks(Editor& editor, const TrackLayout& layout, const Pointer& pointer) {
    const TrackRow* row = layout.rowAt(pointer.position.y);
    if (!row || pointer.position.x < TrackLayout::namesWidth || layout.showsGraph)
        return;
    const std::vector<RowKey> keys = layout.keysAt(editor.session.document(), toQt(pointer.position));
    editor.playhead.setSeconds(
        keys.empty() ? TimeSnap(editor, layout, false)(layout.secondsAt(pointer.position.x), pointer)
                     : keys.front().seconds);
    if (keys.empty() && row->kind != TrackRow::Kind::Item)
        editor.session.edit(row->kind == TrackRow::Kind::Sequence ? tr("Add Cue") : tr("Add Key"),
                            [&](EditState& state) { addKeyTo(state, *row, editor.playhead.seconds()); });
}

} // namespace boxwright
