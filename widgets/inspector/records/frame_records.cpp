// The inspector's groups for the animation in focus and its chosen frames.
#include "core/document/frames/animations.h"
#include "core/document/frames/frame_edits.h"
#include "core/runtime/format/tables/frame_fields.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/name_list.h"
#include "widgets/inspector/records/records.h"

namespace boxwright {

namespace {

struct AnimationRecord {
    std::string name;
    Repeat mode = Repeat::Loop;
    int plays = 0;
    std::string next;
    bool playsFirst = false;
};

/// What the inspector works out from a frame.
struct FrameExtras {
    int steps = 1;
    bool tweensPoints = false;
    bool hasPoints = false;
};

const FieldTable& frameExtraFields() {
    using R = FrameExtras;
    return declareFields<R>("frame", [](FieldTableBuilder<R>& t) {
        t.add(&R::steps, "steps", "Steps", "Its duration, in steps of the world.").within(1, 1e5);
        t.add(&R::tweensPoints, "tweensPoints", "Tween points",
              "Its named points move step by step toward their places in the next frame.")
            .onlyIf<R>([](const R& extras) { return extras.hasPoints; });
    });
}

std::map<std::size_t, FrameExtras> extrasOfChosenFrames(const EditState& state) {
    const Animation& animation = *focusedAnimation(state);
    const std::vector<int> steps = stepsOf(animation, std::max(state.document.world.stepRate, 1));
    std::map<std::size_t, FrameExtras> extras;
    for (const std::size_t i : chosenFrames(state)) {
        const std::vector<FramePoint>& points = animation.frames[i].points;
        extras[i] = {steps[i], std::ranges::any_of(points, &FramePoint::tween), !points.empty()};
    }
    return extras;
}

Records frameExtraRecords() {
    const auto read = [kept =
                           std::make_shared<std::map<std::size_t, FrameExtras>>()](const EditState& state) {
        RecordList records;
        for (const auto& [index, extras] : * kept = extrasOfChosenFrames(state))
            records.push_back(&extras);
        return records;
    };
    const auto edit = [](EditState& state, const Change& change) {
        const double rate = std::max(state.document.world.stepRate, 1);
        const std::map<std::size_t, FrameExtras> all = extrasOfChosenFrames(state);
        editAnimation(state, [&](Animation& animation) {
            for (const auto& [index, before] : all) {
                FrameExtras extras = before;
                change(&extras);
                if (extras.steps != before.steps)
                    animation.frames[index].duration = extras.steps / rate;
                for (FramePoint& point : animation.frames[index].points)
                    point.tween =
                        extras.tweensPoints != before.tweensPoints ? extras.tweensPoints : point.tween;
            }
        });
    };
    return {.title = tr("Frame"), .table = &frameExtraFields(), .read = read, .edit = edit, .key = "extras"};
}

const std::vector<FrameLink>& shownLinks(const EditState& state) {
    static const std::vector<FrameLink> none;
    const Frame* frame = shownFrame(state.focus, *state.document.items.find(state.focus.body));
    return frame ? frame->links : none;
}

/// A change goes to all frames that have the link.
Records linkRecords(std::size_t index) {
    const auto edit = [index](EditState& state, const Change& change) {
        const FrameLink before = shownLinks(state)[index];
        FrameLink link = before;
        change(&link);
        replaceLink(state, before, link);
    };
    return {
        .title = tr("Frame"),
        .table = &fieldsOf(Tag<FrameLink>{}),
        .read = [index](const EditState& state) { return RecordList{&shownLinks(state)[index]}; },
        .edit = edit,
        .label = tr("Link %1").arg(index + 1),
        .remove = [index](EditState& state) { replaceLink(state, FrameLink(shownLinks(state)[index]), {}); }};
}

const FieldTable& animationFields() {
    using R = AnimationRecord;
    return declareFields<R>("animation", [](FieldTableBuilder<R>& t) {
        t.add(&R::name, "id", "Name", "What the game plays it by.");
        t.add(&R::mode, "mode", "Repeat", fieldsOf(Tag<Animation>{}).find("mode")->help);
        t.borrow(fieldsOf(Tag<Animation>{}), "plays", &R::plays).onlyIf<R>([](const R& record) {
            return record.mode != Repeat::Once;
        });
        t.borrow(fieldsOf(Tag<Animation>{}), "next", &R::next);
        t.add(&R::playsFirst, "playsFirst", "Plays first", "The body starts with this one.");
    });
}

AnimationRecord recordOf(const EditState& state) {
    const Animation& animation = *focusedAnimation(state);
    return {animation.id, animation.mode, animation.plays, animation.next,
            startingAnimation(*focusedBody(state)) == state.focus.animation};
}

void changeAnimation(EditState& state, const Change& change) {
    const AnimationRecord before = recordOf(state);
    AnimationRecord record = before;
    change(&record);
    editAnimation(state, [&](Animation& animation) {
        std::tie(animation.mode, animation.plays, animation.next) =
            std::tie(record.mode, record.plays, record.next);
    });
    renameAnimation(state, record.name);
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

Records tweenRecords(const Records& shapes) {
    static const FieldTable table = [] {
        FieldTable tween{
            "shape", {*fieldsOf(Tag<Shape>{}).find("tween")}, {}, fieldsOf(Tag<Shape>{}).defaults};
        tween.fields.front().label = "Tween";
        return tween;
    }();
    const auto read = [all = shapes.read](const EditState& state) {
        const Body* body = focusedBody(state);
        const RecordList records = all(state);
        const bool areOfFrame =
            body && std::ranges::none_of(records, [&](const void* record) {
                return std::ranges::count(body->shapes, static_cast<const Shape*>(record)->id, &Shape::id) >
                       0;
            });
        return areOfFrame ? records : RecordList();
    };
    return {.title = shapes.title, .table = &table, .read = read, .edit = shapes.edit, .key = "tween"};
}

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
    std::vector<Records> groups{
        frameExtraRecords(), {tr("Frame"), &fieldsOf(Tag<Frame>{}), readFrames, changeFrames, {}, [&session] {
                                  return pointList(session);
                              }}};
    for (std::size_t i = 0; i < shownLinks(session.state()).size(); ++i)
        groups.push_back(linkRecords(i));
    groups.push_back({tr("Animation"), &animationFields(), readAnimation, changeAnimation});
    for (Records& group : groups)
        group.animations = [&session] {
            std::vector<std::string> ids;
            if (const Body* body = focusedBody(session.state()))
                std::ranges::transform(body->animations, std::back_inserter(ids), &Animation::id);
            return ids;
        };
    return groups;
}

} // namespace boxwright
