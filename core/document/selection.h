// Addresses of the things in a document, and a set of them.
#pragma once
#include "core/document/document.h"

#include <limits>
#include <set>

namespace boxwright {

/// A list of shapes: an item's own, then those of the frame that it shows. The edit state says which frame
/// that is, so a selected shape stays selected from frame to frame. Tools reach shapes through
/// shown_shapes.h.
struct ShapeScope {
    ItemId body;
    auto operator<=>(const ShapeScope&) const = default;
};

struct ShapeAddress {
    ShapeScope scope;
    ShapeId id;
    auto operator<=>(const ShapeAddress&) const = default;
};

struct ImageAddress {
    ItemId body;
    std::string id;
    auto operator<=>(const ImageAddress&) const = default;
};

struct PointAddress {
    ShapeAddress shape;
    std::size_t contour = 0; ///< As contoursOf() counts.
    std::size_t node = 0;
    auto operator<=>(const PointAddress&) const = default;
};

struct KeyAddress {
    ItemId body;
    std::size_t index = 0;
    auto operator<=>(const KeyAddress&) const = default;
};

struct TrackAddress {
    static constexpr std::size_t cues = std::numeric_limits<std::size_t>::max();

    SequenceId sequence;
    std::size_t track = 0; ///< An index, or `cues` for the sequence's cues.
    auto operator<=>(const TrackAddress&) const = default;
};

struct TrackKeyAddress {
    TrackAddress track;
    std::size_t index = 0;
    auto operator<=>(const TrackKeyAddress&) const = default;
};

/// From the scope's coordinates to the world's.
Affine transformOf(const Document& document, const ShapeScope& scope);
const Image* findImage(const Document& document, const ImageAddress& address);
void editImage(Document& document, const ImageAddress& address, const std::function<void(Image&)>& change);

/// Commands act on the innermost level that holds something: keys or points, else shapes and images, else
/// items. Whatever holds a selected thing is selected too.
struct Selection {
    std::set<ItemId> items;
    std::set<ShapeAddress> shapes;
    std::set<ImageAddress> images;
    std::set<PointAddress> points;
    std::set<KeyAddress> keys; ///< Never together with shapes or images.
    std::set<JointId> joints;  ///< Never together with items.
    std::set<TrackKeyAddress> trackKeys;
    SequenceId sequence; ///< Never together with anything else.

    static Selection of(const JointId& joint);
    static Selection of(const ItemId& item);
    static Selection of(const ShapeAddress& shape);
    static Selection of(const ImageAddress& image);
    static Selection of(const KeyAddress& key);

    /// Of items and their parts. It may hold joints.
    bool empty() const { return items.empty(); }

    bool hasKeys() const { return !keys.empty() || !trackKeys.empty(); }

    bool hasParts() const { return !shapes.empty() || !images.empty(); }

    bool operator==(const Selection&) const;
};

/// The selected images, or all those of the selected items, from back to front.
std::vector<ImageAddress> imagesOf(const Document& document, const Selection& selection);
/// From back to front.
std::vector<const ProjectItem*> itemsOf(const Document& document, const Selection& selection);
/// The same, without the other kinds.
std::vector<const Body*> bodiesOf(const Document& document, const Selection& selection);

} // namespace boxwright
