// Addresses of the things in a document, and a set of them.
#pragma once
#include "core/document/document.h"

#include <set>

namespace boxwright {

/// A list of shapes: a body's own, then those of the frame that it shows.
/// Tools reach shapes only through the functions below, never through Body::shapes, so
/// that they work on any list that a scope can name.
struct ShapeScope {
    BodyId body;
    auto operator<=>(const ShapeScope&) const = default;
};

struct ShapeAddress {
    ShapeScope scope;
    ShapeId id;
    auto operator<=>(const ShapeAddress&) const = default;
};

struct ImageAddress {
    BodyId body;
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
    BodyId body;
    std::size_t index = 0;
    auto operator<=>(const KeyAddress&) const = default;
};

std::vector<std::reference_wrapper<const Shape>> shapesIn(const Document& document, const ShapeScope& scope);
/// From the scope's coordinates to the world's.
Affine transformOf(const Document& document, const ShapeScope& scope);
const Shape* findShape(const Document& document, const ShapeAddress& address);
const Image* findImage(const Document& document, const ImageAddress& address);
void editShapes(Document& document, const ShapeScope& scope,
                const std::function<void(std::vector<Shape>&)>& change);
void editShape(Document& document, const ShapeAddress& address, const std::function<void(Shape&)>& change);

void editImage(Document& document, const ImageAddress& address, const std::function<void(Image&)>& change);

/// Commands act on the innermost level that holds something: keys or points, else shapes and images, else
/// bodies. Whatever holds a selected thing is selected too.
struct Selection {
    std::set<BodyId> bodies;
    std::set<ShapeAddress> shapes;
    std::set<ImageAddress> images;
    std::set<PointAddress> points;
    std::set<KeyAddress> keys; ///< Never together with shapes or images.
    std::set<JointId> joints;  ///< Never together with bodies.

    static Selection of(const JointId& joint);
    static Selection of(const BodyId& body);
    static Selection of(const ShapeAddress& shape);
    static Selection of(const ImageAddress& image);
    static Selection of(const KeyAddress& key);

    /// Of bodies and their parts. It may hold joints.
    bool empty() const { return bodies.empty(); }

    bool hasParts() const { return !shapes.empty() || !images.empty(); }

    bool operator==(const Selection&) const;
};

/// Less what the document does not have.
Selection pruned(Selection selection, const Document& document);
/// The selected shapes, or all those of the selected bodies, from back to front.
std::vector<ShapeAddress> shapesOf(const Document& document, const Selection& selection);
std::vector<ImageAddress> imagesOf(const Document& document, const Selection& selection);
/// From back to front.
std::vector<const Body*> bodiesOf(const Document& document, const Selection& selection);

} // namespace boxwright
