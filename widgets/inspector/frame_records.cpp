// The inspector's groups for the animation in focus and its chosen frames.
#include "core/document/frames/animations.h"
#include "core/document/frames/frame_edits.h"
#include "core/runtime/format/path_fields.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/name_list.h"
#include "widgets/inspector/records.h"

namespace boxwright {

namespace {

struct AnimationRecord {
    std::string name;
    Repeat mode = Repeat::Loop;
    bool playsFirst = false;
};

const FieldTable& animationFields() {
    using R = AnimationRecord;
    return declareFields<R>("animation", [](FieldTableBuilder<R>& t) {
        t.add(&R::name, "id", "Name", "What the game plays it by.");
        t.add(&R::mode, "mode", "Repeat", fieldsOf(Tag<Animation>{}).find("mode")->help);
        t.add(&R::playsFirst, "playsFirst", "Plays first", "The body starts with this one.");
    });
}

AnimationRecord recordOf(const EditState& state) {
    const Animation& animation = *focusedAnimation(state);
    return {animation.id, animation.mode, startingAnimation(*focusedBody(state)) == state.focus.animation};
}

void changeAnimation(EditState& state, const Change& change) {
    const AnimationRecord before = recordOf(state);
    AnimationRecord record = before;
    change(&record);
    renameAnimation(state, record.name);
    editAnimation(state, [&](Animation& animation) { animation.mode = record.mode; });
    if (record.playsFirst != before.playsFirst)
        editBody(state.document, state.focus.body,
                 [&](Body& body) { body.animation = record.playsFirst ? record.name : ""; });
}

QWidget* pointList(Session& session) {
    const auto list = [](const EditState& state) {
        std::vector<NameList::Item> items;
        const ProjectItem* item = state.document.items.find(state.focus.body);
        if (const Frame* frame = item ? shownFrame(state.focus, *item) : nullptr)
            for (const FramePoint& point : frame->points)
                items.push_back({point.id, point.id, tr("A named point. Drag it on the canvas.")});
        return items;
    };
    return new NameList(session, "points", {tr("Point"), list, renameFramePoint, removeFramePoint});
}

} // namespace

std::vector<Records> frameRecords(Session& session) {
    if (!focusedAnimation(session.state()) || session.selection().items != std::set{session.focus().body})
        return {};
    const auto readFrames = [](const EditState& state) {
        RecordList records;
        for (const std::size_t frame : chosenFrames(state))
            records.push_back(&focusedAnimation(state)->frames[frame]);
        return records;
    };
    const auto changeFrames = [](EditState& state, const Change& change) {
        editFrames(state, chosenFrames(state), [&](Frame& frame) { change(&frame); });
    };
    const auto readAnimation = [record = std::make_shared<AnimationRecord>()](const EditState& state) {
        return RecordList{&(*record = recordOf(state))};
    };
    return {{tr("Frame"),
             &fieldsOf(Tag<Frame>{}),
             readFrames,
             changeFrames,
             {},
             [&session] { return pointList(session); }},
            {tr("Animation"), &animationFields(), readAnimation, changeAnimation}};
}

} // namespace boxwright
