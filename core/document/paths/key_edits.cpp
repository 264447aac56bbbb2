#include "core/document/paths/key_edits.h"

#include "core/document/timeline/track_edits.h"

#include <utility>

namespace boxwright {
namespace {

void refuseIfLocked(const Body& body) {
    if (body.path && body.path->locked)
        throw EditError("The path is locked. Click its padlock in the timeline.");
}

std::set<ItemId> bodiesWithSelectedKeys(const Selection& selection) {
    std::set<ItemId> ids;
    for (const KeyAddress& key : selection.keys)
        ids.insert(key.body);
    return ids;
}

void sortAndMerge(KeyEntries& entries) {
    std::ranges::stable_sort(entries, {}, &Key::time);
    KeyEntries merged;
    for (const KeyEntry& entry : entries) {
        if (merged.empty() || entry.time - merged.back().time >= sameKeyTime)
            merged.push_back(entry);
        else if (entry.isSelected)
            merged.back() = entry;
    }
    entries = std::move(merged);
}

Easing reversed(const Easing& easing) {
    Easing result = easing;
    for (const auto& [in, out] :
         {std::pair(Ease::SineIn, Ease::SineOut), std::pair(Ease::QuadIn, Ease::QuadOut),
          std::pair(Ease::CubicIn, Ease::CubicOut), std::pair(Ease::BackIn, Ease::BackOut),
          std::pair(Ease::BounceIn, Ease::BounceOut), std::pair(Ease::ElasticIn, Ease::ElasticOut)})
        if (easing.ease == in || easing.ease == out)
            result.ease = easing.ease == in ? out : in;
    result.control1 = tidy(Vec2{1, 1} - easing.control2);
    result.control2 = tidy(Vec2{1, 1} - easing.control1);
    return result;
}

/// Splits the segment that the new key lies on, so that the path keeps its course.
void splitSegment(KeyEntry& before, KeyEntry& added, KeyEntry& after) {
    static_cast<Easing&>(added) = before;
    added.turning = before.turning;
    added.passes = before.passes || after.passes;
    Contour segment{{{before.offset, {}, before.out}, {after.offset, after.in, {}}}, false};
    if (segment.edge(0).isStraight())
        return;
    insertNode(segment, *nearestOn(segment, added.offset));
    before.out = tidy(segment.nodes[0].out);
    added.offset = tidy(segment.nodes[1].point);
    added.in = tidy(segment.nodes[1].in);
    added.out = tidy(segment.nodes[1].out);
    after.in = tidy(segment.nodes[2].in);
}

} // namespace

const Body& bodyForPath(const Document& document, const ItemId& id) {
    if (const Body* body = findBody(document, id))
        return *body;
    throw EditError("Only a body can follow a path. Open a prefab to give its bodies one.");
}

Timebase timebaseOf(const Document& document, const Path& path) {
    return Timebase::of(document.sequences.find({path.sequence}));
}

double timeOf(const Document& document, const KeyAddress& key) {
    const Path& path = *findBody(document, key.body)->path;
    return timebaseOf(document, path).toTimeline(path.phase + path.keys[key.index].time);
}

Vec2 selectedSpan(const EditState& state) {
    Vec2 span{1e18, -1e18};
    const auto include = [&](const auto& key) {
        const double time = timeOf(state.document, key);
        span = {std::min(span.x, time), std::max(span.y, time)};
    };
    std::ranges::for_each(state.selection.keys, include);
    std::ranges::for_each(state.selection.trackKeys, include);
    return span;
}

void editKeys(EditState& state, const ItemId& id, const std::function<void(KeyEntries&)>& change) {
    refuseIfLocked(bodyForPath(state.document, id));
    editBody(state.document, id, [&](Body& body) {
        if (!body.path) {
            if (isDynamic(body))
                throw EditError("A dynamic body cannot follow a path. Make it kinematic first.");
            // Retracing never leaves a gap to jump.
            body.path.emplace().mode = Repeat::PingPong;
            body.type = BodyType::Kinematic;
            body.terrain = false;
        }
        Path& path = *body.path;
        const Timebase base = timebaseOf(state.document, path);
        KeyEntries entries;
        for (const Key& key : path.keys) {
            const bool isSelected = state.selection.keys.erase({id, entries.size()}) > 0;
            entries.push_back({key, isSelected});
            entries.back().time = base.toTimeline(key.time + path.phase);
        }
        change(entries);
        for (KeyEntry& entry : entries)
            entry.time = base.toOwn(entry.time);
        sortAndMerge(entries);
        if (entries.empty())
            return body.path.reset();
        path.keys.clear();
        path.phase = tidy(entries.front().time);
        for (const KeyEntry& entry : entries) {
            if (entry.isSelected)
                state.selection.keys.insert({id, path.keys.size()});
            path.keys.emplace_back(entry).time = tidy(entry.time - entries.front().time);
        }
        if (entries.back().isSelected && state.document.sequences.find({path.sequence}))
            state.document.sequences.update({path.sequence}, [&](Sequence& sequence) {
                sequence.duration = std::max(sequence.duration, tidy(entries.back().time));
            });
    });
}

void editSelectedKeys(EditState& state, const std::function<void(const Body&, Key&)>& change) {
    for (const ItemId& id : bodiesWithSelectedKeys(state.selection)) {
        const std::shared_ptr<const ProjectItem> item = state.document.items.share(id);
        editKeys(state, id, [&](KeyEntries& entries) {
            for (KeyEntry& entry : entries)
                if (entry.isSelected)
                    change(*item->as<Body>(), entry);
        });
    }
}

void addKey(EditState& state, const ItemId& id, double seconds) {
    // Without the facing, which is added to the keys' angles later.
    Path plain = bodyForPath(state.document, id).path.value_or(Path());
    plain.facing = false;
    plain.soft.reset();
    const std::optional<PathCurve> curve = curveOf(plain);
    editKeys(state, id, [&](KeyEntries& entries) {
        if (entries.empty())
            entries.emplace_back();
        KeyEntry added{{}, true};
        added.time = seconds;
        const auto after = std::ranges::lower_bound(entries, seconds - sameKeyTime, {}, &Key::time);
        if (after != entries.end() && after->time < seconds + sameKeyTime) {
            after->isSelected = true;
            return;
        }
        if (curve) {
            const PathPose pose = after == entries.end()
                                      ? curve->poseAtKeyTime(curve->period())
                                      : curve->poseAt(timebaseOf(state.document, plain).toOwn(seconds));
            added.offset = tidy(pose.offset);
            added.angle = tidyAngle(pose.angle);
        }
        if (after != entries.begin() && after != entries.end())
            splitSegment(after[-1], added, *after);
        entries.push_back(added);
    });
}

void keySelection(EditState& state, double seconds) {
    state.selection = {state.selection.items};
    for (const ItemId& id : state.selection.items)
        if (!isDynamic(bodyForPath(state.document, id)))
            addKey(state, id, seconds);
}

void deleteKeys(EditState& state) {
    deleteTrackKeys(state);
    for (const ItemId& id : bodiesWithSelectedKeys(state.selection))
        editKeys(state, id, [](KeyEntries& entries) {
            std::erase_if(entries, [](const KeyEntry& entry) { return entry.isSelected; });
        });
}

void retimeKeys(EditState& state, const std::function<double(double)>& newTime) {
    editSelectedKeys(state, [&](const Body&, Key& key) { key.time = newTime(key.time); });
    editSelectedTrackKeys(state, [&](const TrackAddress&, TrackKey& key) { key.time = newTime(key.time); });
}

void stretchKeys(EditState& state, double factor, double fixed) {
    retimeKeys(state, [=](double time) { return fixed + (time - fixed) * factor; });
}

void smoothKeys(EditState& state) {
    for (const ItemId& id : bodiesWithSelectedKeys(state.selection)) {
        const Path path = *findBody(state.document, id)->path;
        Contour contour = contourOf(path);
        // Both ends of a closed loop are one point.
        contour.closed = path.mode == Repeat::Loop && path.keys.size() > 3 &&
                         path.keys.front().offset == path.keys.back().offset;
        if (contour.closed)
            contour.nodes.pop_back();
        editKeys(state, id, [&](KeyEntries& entries) {
            const bool isSeamSelected =
                contour.closed && (entries.front().isSelected || entries.back().isSelected);
            for (std::size_t i = 0; i < entries.size(); ++i) {
                const std::size_t node = i % contour.nodes.size();
                if (!entries[i].isSelected && !(node == 0 && isSeamSelected))
                    continue;
                if (contour.closed || (i > 0 && i + 1 < entries.size()))
                    smoothNode(contour, node);
                entries[i].in = tidy(contour.nodes[node].in);
                entries[i].out = tidy(contour.nodes[node].out);
                entries[i].passes = true;
            }
        });
    }
    editSelectedTrackKeys(state, [&](const TrackAddress& address, TrackKey& key) {
        const Track* track = findTrack(state.document, address);
        if (const auto held = track ? fieldOf(state.document, *track) : std::nullopt;
            held && held->field.eases())
            key.ease = Ease::Sine;
    });
}

void transformKeys(EditState& state, const Affine& transform) {
    for (const ItemId& id : bodiesWithSelectedKeys(state.selection))
        editBody(state.document, id, [&](Body& body) {
            refuseIfLocked(body);
            std::vector<Key>& keys = body.path->keys;
            const std::size_t count = keys.size();
            std::vector<bool> moves(count);
            for (std::size_t i = 0; i < count; ++i)
                moves[i] = state.selection.keys.contains({id, i});
            // A key that was just set starts in its neighbor's spot, and must be free to leave it.
            const auto isTied = [&](std::size_t a, std::size_t b) {
                return keys[a].offset == keys[b].offset && count > 2 &&
                       (b == 0 ? body.path->mode == Repeat::Loop : keys[a].ease == Ease::Hold);
            };
            for (std::size_t round = 0; round < 2 * count; ++round) {
                const std::size_t a = round < count ? round : 2 * count - 1 - round;
                if (const std::size_t b = (a + 1) % count; isTied(a, b) && (moves[a] || moves[b]))
                    moves[a] = moves[b] = true;
            }
            for (std::size_t i = 0; i < count; ++i) {
                if (!moves[i])
                    continue;
                const Node node =
                    transformed(Node{body.position + keys[i].offset, keys[i].in, keys[i].out}, transform);
                keys[i].offset = tidy(node.point - body.position);
                keys[i].in = tidy(node.in);
                keys[i].out = tidy(node.out);
                if (!transform.isShift())
                    keys[i].angle = tidyAngle(
                        transform.determinant() < 0 ? -keys[i].angle : keys[i].angle + transform.angle());
            }
        });
}

void reverseKeys(EditState& state) {
    const bool takesAll = state.selection.keys.empty();
    for (const ItemId& id : takesAll ? state.selection.items : bodiesWithSelectedKeys(state.selection)) {
        if (const Body* body = findBody(state.document, id); !body || !body->path)
            continue;
        editKeys(state, id, [&](KeyEntries& entries) {
            std::vector<KeyEntry*> chosen;
            for (KeyEntry& entry : entries)
                if (takesAll || entry.isSelected)
                    chosen.push_back(&entry);
            if (chosen.size() < 2)
                throw EditError("Select two or more keys of a path to reverse.");
            const double span = chosen.front()->time + chosen.back()->time;
            // An ease belongs to the segment after its key, which is now the one that lay before it.
            Easing carried = *chosen.back();
            std::optional<Easing> carriedTurning = chosen.back()->turning;
            for (KeyEntry* entry : chosen) {
                carried = reversed(std::exchange(static_cast<Easing&>(*entry), carried));
                std::swap(entry->turning, carriedTurning);
                if (carriedTurning)
                    carriedTurning = reversed(*carriedTurning);
                entry->time = span - entry->time;
                std::swap(entry->in, entry->out);
            }
        });
    }
}

void addWait(EditState& state, double seconds) {
    if (seconds < 2 * sameKeyTime)
        return;
    for (const ItemId& id : bodiesWithSelectedKeys(state.selection))
        editKeys(state, id, [&](KeyEntries& entries) {
            KeyEntries result;
            double delay = 0;
            for (KeyEntry entry : entries) {
                entry.time += delay;
                if (entry.isSelected) {
                    KeyEntry& arrival = result.emplace_back(entry);
                    arrival.ease = Ease::Hold;
                    arrival.out = entry.in = {};
                    entry.cue = entry.soundFile = "";
                    arrival.isSelected = false;
                    entry.time += seconds;
                    delay += seconds;
                }
                result.push_back(entry);
            }
            entries = std::move(result);
        });
}

Document keysExcerpt(const EditState& state) {
    const double earliest = selectedSpan(state).x;
    Document copy;
    copyTrackKeys(state, earliest, copy);
    for (const KeyAddress& key : state.selection.keys) {
        const Body* listed = findBody(copy, key.body);
        Body track = listed ? *listed : Body();
        track.id = key.body;
        if (!listed)
            track.path.emplace();
        track.path->keys.emplace_back(findBody(state.document, key.body)->path->keys[key.index]).time =
            tidy(timeOf(state.document, key) - earliest);
        copy.items.put(std::move(track));
    }
    return copy;
}

void pasteKeys(EditState& state, const Document& excerpt, double seconds) {
    if (excerpt.items.empty() ? excerpt.sequences.empty() : state.selection.empty())
        throw EditError("Select the body that should get the keys.");
    state.selection = {.items = state.selection.items, .joints = state.selection.joints};
    pasteTrackKeys(state, excerpt, seconds,
                   state.selection.items.size() == 1 ? *state.selection.items.begin() : ItemId());
    if (excerpt.items.empty())
        return;
    auto track = excerpt.items.begin();
    for (const ItemId& id : state.selection.items) {
        editKeys(state, id, [&](KeyEntries& entries) {
            if (entries.empty())
                entries.emplace_back();
            const Body* source = (*track).as<Body>();
            for (const Key& key : source && source->path ? source->path->keys : std::vector<Key>())
                entries.emplace_back(KeyEntry{key, true}).time += seconds;
        });
        if (excerpt.items.size() == state.selection.items.size())
            ++track;
    }
}

} // namespace boxwright
