// Expands instances of prefabs into plain items and joints.
#pragma once

#include "core/document/document.h"

namespace boxwright {

struct Parts {
    std::vector<ProjectItem> items; ///< From back to front. None is an instance.
    std::vector<Joint> joints;
    Problems problems;
    std::vector<ProjectItem> innerInstances; ///< At any depth. Their parts are among `items`.
    std::vector<Sequence> sequences;
};

/// Where the prefab has them, with ids such as "instance/child", and the overrides applied.
Parts unplacedPartsOf(const Document& document, const Instance& instance);
/// The same, where the instance is.
Parts partsOf(const Document& document, const Instance& instance);

/// Each also finds "instance/child". Null if there is none.
std::shared_ptr<const ProjectItem> findItemOrPart(const Document& document, const std::string& id);
std::shared_ptr<const Body> findBodyOrPart(const Document& document, const std::string& id);
std::shared_ptr<const Joint> findJointOrPart(const Document& document, const std::string& id);
std::shared_ptr<const Sequence> findSequenceOrPart(const Document& document, const std::string& id);
/// Whether `outer` is `inner`, or holds an instance of it at any depth.
bool containsPrefab(const Document& document, const std::string& outer, const std::string& inner);

} // namespace boxwright
