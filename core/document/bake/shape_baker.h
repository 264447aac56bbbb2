// Checks shapes and cuts them into fixtures, for a body and for its frames alike.
#pragma once
#include "core/document/bake/body_bake.h"

namespace boxwright {

/// What the level keeps of a shape beside its fixtures.
LevelShape dataOf(const Shape& shape);
/// A fault that many frames share is listed once.
void dropRepeats(Problems& problems);

/// What it finds has places without the body, and points in the body's coordinates.
class ShapeBaker {
public:
    ShapeBaker(const Document& document, PiecesMemo& pieces, bool isDynamic, Findings& findings)
        : m_document(document), m_pieces(pieces), m_isDynamic(isDynamic), m_findings(findings) {}

    /// Also notes the files and items that it names.
    void checkValues(const FieldTable& table, const void* record);
    void checkOutline(const Shape& shape);
    void noteLook(const Shape& shape);
    void noteData(const Shape& shape);
    /// It has all but its piece.
    Fixture fixtureOf(const Shape& shape) const;
    /// The shape's overrides do not reach such an edge.
    Fixture fixtureOfEdge(Shape shape, const std::string& material) const;
    TerrainShape terrainShapeOf(const Body& body, const Shape& shape) const;
    /// Returns what the shape weighs. For `allowsChains`, see withEdgeMaterials().
    Mass addPieces(const Shape& shape, std::vector<Fixture>& fixtures, bool allowsChains = false);
    /// Its problems are not listed. A shape that cannot be cut stays as it is in `frame`.
    InBetween inBetweenOf(const Frame& between, const Frame& frame);

private:
    int bitsOf(const std::vector<std::string>& ids) const;
    void report(const Shape& shape, Problems problems);

    const Document& m_document;
    PiecesMemo& m_pieces;
    bool m_isDynamic;
    Findings& m_findings;
};

} // namespace boxwright
