// Reads the libraries that a project links, and moves definitions between projects.
#pragma once

#include "core/document/document.h"

namespace boxwright {

/// Null for an empty list. A library that cannot be read, or that leads back to itself, is one of the
/// problems.
std::shared_ptr<const Linked> readLibraries(const std::vector<std::string>& files);

/// Gives the document its libraries, with their pictures at the size in meters that they have there. If their
/// prefabs would take it past the limits on a level's size, those are withheld and an error says so: a
/// library may grow at any time, and the level must still open.
void link(Document& document, const std::shared_ptr<const Linked>& asRead);

/// `kind` is Material, Effect, Prefab, CollisionLayer, Property, or PairSide with the two ids and a slash
/// between.
struct DefinitionId {
    Reference kind;
    std::string id;
};

/// Each comes with its name. Those of libraries are left out.
std::vector<std::pair<DefinitionId, std::string>> ownDefinitions(const Document& document);
bool defines(const Definitions& definitions, const DefinitionId& definition);
/// The library that it comes from; empty if it is the project's own.
std::string libraryOf(const Document& document, const DefinitionId& definition);
/// With all that it needs. Nothing happens to one that `to` has, unless `replaces`.
void bringDefinition(const Document& from, Document& to, const DefinitionId& definition,
                     bool replaces = false);
/// All that the bodies and joints of `content` need.
void bringDefinitionsFor(Content content, const Document& from, Document& to);
/// Whether the project's own differs from one that a library has under the same id.
bool hidesAnother(const Document& document, const DefinitionId& definition);
/// What refers to it stays, and so takes a library's.
void dropOwnDefinition(Document& project, const DefinitionId& definition);
/// Removes the project's own definitions that a library has too, where they are equal to that one or to the
/// one in any of `untouched`. Returns the ids of the others that still hide a library's.
std::vector<std::string> dropShadowing(Document& project, const std::vector<Definitions>& untouched);

} // namespace boxwright
