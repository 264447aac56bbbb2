#include "widgets/timeline/track_rows.h"

#include "core/document/joints/joints.h"
#include "core/document/prefabs/instances.h"
#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

using Kind = TrackRow::Kind;

QString nameOfOwner(const Editor& editor, const TrackRow& row) {
    if (const SceneItem* entry = editor.scene.find(row.body))
        return isolated(toQt(nameOf(*entry->item)));
    const auto joint =
        row.joint.empty() ? nullptr : findJointOrPart(editor.session.document(), row.joint.text);
    return joint ? isolated(toQt(nameOf(editor.session.document(), *joint)))
                 : tr("Missing: %1").arg(toQt(row.body.text + row.joint.text));
}

QString nameOfField(const TrackTarget& target) {
    const std::string_view key = std::string_view(target.key).substr(target.key.rfind('/') + 1);
    const FieldTable& table = target.key.starts_with("zone/") ? fieldsOf(Tag<Zone>{})
                              : !target.joint.empty()         ? fieldsOf(Tag<Joint>{})
                              : !target.shape.empty()         ? fieldsOf(Tag<Shape>{})
                                                              : fieldsOf(Tag<Body>{});
    const Field* field = target.key.starts_with(propertyKeyPrefix) ? nullptr : table.find(key);
    return (target.shape.empty() ? QString() : toQt(target.shape) + ": ") +
           (field ? translated(field->label) : toQt(key));
}

class RowLister {
public:
    RowLister(const Editor& editor, const std::set<std::string>& folded)
        : m_editor(editor), m_document(editor.session.document()), m_selection(editor.session.selection()),
          m_folded(folded) {}

    std::vector<TrackRow> run() {
        for (const auto& entry : m_editor.playhead.curves())
            if (isListed(entry.first, {}))
                m_paths.push_back(findBody(m_document, entry.first));
        std::ranges::sort(m_paths, {}, [](const Body* body) { return std::tie(body->order, body->id); });
        for (const Sequence& sequence : m_document.sequences)
            addSequence(sequence);
        for (const Body* body : m_paths)
            if (!m_document.sequences.find({body->path->sequence}))
                m_rows.push_back({Kind::Path, toQt(nameOf(*body)), body->id});
        addSelectedBodies();
        return std::move(m_rows);
    }

private:
    bool isListed(const ItemId& body, const JointId& joint) const {
        return !m_editor.options().onlySelectedTracks || m_selection.joints.contains(joint) ||
               m_selection.items.contains({ownerOf(body.text + joint.text)});
    }

    void addSequence(const Sequence& sequence) {
        std::vector<TrackRow> items;
        std::map<std::string, std::size_t> indices;
        const auto add = [&](TrackRow row) {
            const auto [entry, isNew] = indices.try_emplace(row.foldId(), items.size());
            if (isNew)
                items.push_back(
                    {Kind::Item, nameOfOwner(m_editor, row), row.body, row.joint, {sequence.id}, 1});
            items[entry->second].members.push_back(std::move(row));
        };
        for (const Body* body : m_paths)
            if (body->path->sequence == sequence.id.text)
                add({Kind::Path, tr("Path"), body->id, {}, {sequence.id}, 2});
        for (std::size_t i = 0; i < sequence.tracks.size(); ++i)
            if (const Track& track = sequence.tracks[i]; isListed({track.body}, {track.joint})) {
                add({Kind::Track, nameOfField(track), {track.body}, {track.joint}, {sequence.id, i}, 2});
                if (track.key == animationKey)
                    m_withClips.insert({track.body});
            }
        TrackRow head{Kind::Sequence, toQt(nameOf(sequence)), {}, {}, {sequence.id, TrackAddress::cues}};
        for (const TrackRow& item : items)
            std::ranges::copy(item.members, std::back_inserter(head.members));
        if (addGroup(std::move(head)))
            std::ranges::for_each(items, [this](TrackRow& item) { addItem(std::move(item)); });
    }

    /// Whether it is open.
    bool addGroup(TrackRow row) {
        row.isFolded = m_folded.contains(row.foldId());
        return !m_rows.emplace_back(std::move(row)).isFolded;
    }

    /// An item with one track shares its row.
    void addItem(TrackRow item) {
        if (item.members.size() == 1) {
            TrackRow& row = m_rows.emplace_back(item.members.front());
            row.name = item.name + " · " + row.name;
            row.depth = item.depth;
        } else if (const std::vector<TrackRow> members = item.members; addGroup(std::move(item)))
            std::ranges::copy(members, std::back_inserter(m_rows));
    }

    /// These come last, so that selecting a body moves no other row.
    void addSelectedBodies() {
        constexpr std::size_t mostBodies = 8;
        for (const Body* body : m_selection.items.size() <= mostBodies ? bodiesOf(m_document, m_selection)
                                                                       : std::vector<const Body*>()) {
            if (!body->animations.empty() && !body->controller && !m_withClips.contains(body->id))
                m_rows.push_back(
                    {Kind::Clip, isolated(toQt(nameOf(*body))) + " · " + tr("Animation"), body->id});
            if (!body->path && !isDynamic(*body))
                m_rows.push_back({Kind::NoPath, toQt(nameOf(*body)), body->id});
        }
    }

    const Editor& m_editor;
    const Document& m_document;
    const Selection& m_selection;
    const std::set<std::string>& m_folded;
    std::vector<const Body*> m_paths;
    std::set<ItemId> m_withClips;
    std::vector<TrackRow> m_rows;
};

const Path* pathIn(const Document& document, const TrackRow& row) {
    const Body* body = row.kind == Kind::Path ? findBody(document, row.body) : nullptr;
    return body && body->path ? &*body->path : nullptr;
}

void addOwner(Selection& selection, const Document& document, const std::string& body,
              const std::string& joint) {
    if (document.joints.find({joint}))
        selection.joints.insert({joint});
    else if (document.items.find({ownerOf(body + joint)}))
        selection.items.insert({ownerOf(body + joint)});
}

} // namespace

bool RowKey::isIn(const Selection& selection) const {
    return std::visit(
        Overloaded{[&](const KeyAddress& key) { return selection.keys.contains(key); },
                   [&](const TrackKeyAddress& key) { return selection.trackKeys.contains(key); }},
        address);
}

void RowKey::addTo(Selection& selection, const Document& document) const {
    if (const auto* key = std::get_if<KeyAddress>(&address)) {
        selection.items.insert(key->body);
        selection.keys.insert(*key);
        return;
    }
    const auto& key = std::get<TrackKeyAddress>(address);
    selection.trackKeys.insert(key);
    if (const Track* track = findTrack(document, key.track))
        addOwner(selection, document, track->body, track->joint);
}

void RowKey::removeFrom(Selection& selection) const {
    std::visit(Overloaded{[&](const KeyAddress& key) { selection.keys.erase(key); },
                          [&](const TrackKeyAddress& key) { selection.trackKeys.erase(key); }},
               address);
}

std::vector<TrackRow> listRows(const Editor& editor, const std::set<std::string>& folded) {
    return RowLister(editor, folded).run();
}

std::vector<RowKey> keysOf(const Document& document, const TrackRow& row, bool withLocked) {
    std::vector<RowKey> keys;
    if (!withLocked && !row.canFold() && switchOf(document, row, RowSwitch::Locked) == true)
        return keys;
    if (const Path* path = pathIn(document, row))
        for (std::size_t i = 0; i < path->keys.size(); ++i)
            keys.push_back({KeyAddress{row.body, i}, timeOf(document, KeyAddress{row.body, i})});
    if (row.kind == Kind::Track || row.kind == Kind::Sequence)
        for (std::size_t i = 0; i < keyCountOf(document, row.track); ++i)
            keys.push_back({TrackKeyAddress{row.track, i}, timeOf(document, TrackKeyAddress{row.track, i})});
    for (const TrackRow& member : row.isFolded ? std::span(row.members) : std::span<const TrackRow>())
        std::ranges::move(keysOf(document, member, withLocked), std::back_inserter(keys));
    return keys;
}

Selection selectionOf(const Document& document, const TrackRow& row) {
    if (row.kind == Kind::Sequence)
        return {.sequence = row.track.sequence};
    Selection selection;
    addOwner(selection, document, row.body.text, row.joint.text);
    // A track whose item is gone can be reached only by its keys.
    if (selection == Selection())
        for (const TrackRow& track : row.canFold() ? std::span(row.members) : std::span(&row, 1))
            for (const RowKey& key : keysOf(document, track))
                key.addTo(selection, document);
    return selection;
}

std::optional<bool> switchOf(const Document& document, const TrackRow& row, RowSwitch which) {
    const auto read = [&](const auto* holder) {
        return holder ? std::optional(which == RowSwitch::Muted ? holder->muted : holder->locked)
                      : std::nullopt;
    };
    if (row.canFold())
        return std::ranges::all_of(
            row.members, [&](const TrackRow& member) { return switchOf(document, member, which) == true; });
    return row.kind == Kind::Track ? read(findTrack(document, row.track)) : read(pathIn(document, row));
}

void setSwitch(Document& document, const TrackRow& row, RowSwitch which, bool isOn) {
    const auto write = [&](auto& holder) {
        (which == RowSwitch::Muted ? holder.muted : holder.locked) = isOn;
    };
    const std::span<const TrackRow> leaves = row.canFold() ? std::span(row.members) : std::span(&row, 1);
    for (const TrackRow& leaf : leaves)
        if (pathIn(document, leaf))
            editBody(document, leaf.body, [&](Body& body) { write(*body.path); });
    if (document.sequences.find(row.track.sequence))
        document.sequences.update(row.track.sequence, [&](Sequence& sequence) {
            for (const TrackRow& leaf : leaves)
                if (leaf.kind == Kind::Track)
                    write(sequence.tracks[leaf.track.track]);
        });
}

} // namespace boxwright
