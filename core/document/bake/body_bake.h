// Bakes one body or marker. The result depends only on it and the project's definitions, so it can be kept.
#pragma once
#include "core/document/bake/shape_pieces.h"
#include "core/document/document.h"
#include "core/document/shapes/edge_materials.h"
#include "core/geometry/mass.h"
#include "core/geometry/terrain.h"

namespace boxwright {

/// A shape that is merged with the terrain around it.
struct TerrainShape {
    Fixture fixture; ///< It has all but its piece.
    TerrainPart part;
    std::vector<MaterialEdge> edges;   ///< In the world.
    std::vector<Fixture> edgeFixtures; ///< As `fixture`, for each of their materials.
};

/// A picture or another item that a body names. Whether it is there must be asked in every bake.
struct OutsideReference {
    Reference kind;
    std::string target;
    Place place;
};

/// What baking finds in some shapes and images.
struct Findings {
    Problems problems;
    std::vector<OutsideReference> references;
    std::vector<Shape> shapesWithData; ///< Those with tags, properties or actions, without repeats.
    std::string shapeWithLook;         ///< One whose use or tint a level of version 1 cannot carry.
};

struct BakedBody : Findings {
    std::shared_ptr<const ProjectItem> source;
    std::shared_ptr<const struct BakedFrames> frames; ///< Keeps them in the memo.
    std::optional<LevelBody> body; ///< With an error in its values it has neither this nor a marker.
    std::optional<LevelMarker> marker;
    std::vector<TerrainShape> terrain;
};

/// The frames of a body, or of all instances of one. Their places lack the body, and points are in its frame.
struct BakedFrames : Findings {
    SharedList<LevelAnimation> animations;
    std::vector<std::vector<Mass>> masses; ///< Of the solid shapes, by animation and frame.
    bool hasBadValues = false;             ///< Then nothing was cut.
};

struct ShapeMemos {
    /// The animations, and whether their body is dynamic.
    using FramesKey = std::pair<SharedList<Animation>, bool>;

    PiecesMemo pieces;
    Memo<FramesKey, std::shared_ptr<const BakedFrames>>
        frames; ///< These hold only as long as the definitions do.
};

/// Several threads may call it at once. It looks only at the definitions of `document`.
BakedBody bakeItem(const Document& document, std::shared_ptr<const ProjectItem> item, ShapeMemos& memos);

} // namespace boxwright
