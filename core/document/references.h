// Keeps the ids that things hold of each other true, when things are copied, renamed or removed.
#pragma once

#include "core/document/edit_state.h"

#include <unordered_map>

namespace boxwright {

using ReferenceVisit = std::function<void(Reference, std::string& id)>;

/// Every id that the record and all in it hold, in overrides too. A property's name counts as one.
void visitReferences(const FieldTable& table, void* record, const ReferenceVisit& visit);
void visitReferences(ProjectItem& item, const ReferenceVisit& visit);
/// Those of all items, joints and sequences. Only records that `visit` changes are copied.
void visitReferences(Content& content, const ReferenceVisit& visit);

/// From old ids to new ones. An empty new id means that the thing is gone.
struct Renaming {
    std::unordered_map<std::string, std::string> items;
    std::unordered_map<std::string, std::string> joints;
    std::unordered_map<std::string, std::string> sequences;

    /// The parts of an instance follow it. Nothing for an id that stays.
    std::optional<std::string> of(Reference reference, const std::string& id) const;

    void operator()(Reference reference, std::string& id) const { id = of(reference, id).value_or(id); }
};

/// The saved runs are changed too.
void renameReferences(Document& document, const Renaming& renaming);

/// Whether the document has the body, marker, joint or sequence.
bool resolves(const Document& document, Reference reference, const std::string& id);
/// The one place where removing cascades: joints go with their bodies, gears with their joints, and other
/// references are cleared. Tracks keep theirs, so that their keys can be given to another item.
void dropDangling(Document& document, const Document& before);
/// The same, and also in whatever has held on to a part of the open prefab.
void dropDangling(EditState& state, const EditState& before);

} // namespace boxwright
