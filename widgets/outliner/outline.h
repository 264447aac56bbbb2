// The rows of the outliner as a tree: layers, groups, bodies from front to back with their parts, and joints.
#pragma once
#include "core/document/selection.h"

#include <QStringList>

#include <unordered_map>

namespace boxwright {

class Outline {
public:
    /// A row of instances gathers neighbors of one prefab. Unlike a group, it is not in the project.
    enum class Kind { Root, Layer, Group, Row, Body, Shape, Image, Joints, Joint };

    struct Node {
        Kind kind;
        int row;
        std::string id; ///< Of a group it is the name, and of a row the prefab's id.
        std::size_t parent;
        std::vector<std::size_t> children;
    };

    Outline() = default;
    /// It keeps the bodies and joints that have every word in their name, id, group or tags.
    Outline(const Document& document, QStringList words);

    /// 0 is the root.
    const Node& operator[](std::size_t node) const { return m_nodes[node]; }

    /// The root if it is not listed.
    std::size_t nodeOf(const ItemId& id) const;
    /// Of the selection's innermost level that has rows. A group that is selected whole stands for its items.
    std::vector<std::size_t> nodesOf(const Selection& selection) const;
    Selection selectionAt(std::size_t node) const;

    /// Every group and every row of instances.
    const std::vector<std::size_t>& gatherings() const { return m_gatherings; }

    /// Whether a changed item keeps its rows.
    static bool hasSameRows(const ProjectItem& before, const ProjectItem& after);

private:
    struct Listed;

    bool passes(const std::string& text, const GameData& data) const;
    std::size_t addNode(Kind kind, std::string id, std::size_t parent);
    void addBodies(const Document& document);
    void addJoints(const Document& document);
    void gatherWholeGroups(std::vector<std::size_t>& nodes) const;

    QStringList m_words;
    std::vector<Node> m_nodes{{Kind::Root, 0, {}, 0, {}}};
    std::vector<std::size_t> m_bodyNodes; ///< In id order.
    std::vector<std::size_t> m_gatherings;
    std::unordered_map<JointId, std::size_t> m_jointNodes;
};

} // namespace boxwright
