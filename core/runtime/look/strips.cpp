// Lays a material's strips along borders and lines.
#include "core/runtime/look/dressing.h"
#include "core/runtime/look/ribbon.h"

#include <algorithm>

namespace boxwright {
namespace {

constexpr double wholeCircle = 2 * std::numbers::pi;
constexpr double sharpestMiter =
    0.75 * std::numbers::pi; ///< A strip ends at a sharper corner, and begins anew.

/// The edges in a row that one strip covers.
struct Stretch {
    std::vector<Vec2> points;
    bool closed = false;
    std::array<bool, 2> hasCap{}; ///< At its start and its end.
};

/// Positive to the left, which on a border is an inner corner.
double turnAt(Vec2 before, Vec2 corner, Vec2 after) {
    return std::atan2(cross(corner - before, after - corner), dot(corner - before, after - corner));
}

bool covers(const EdgeStrip& strip, Vec2 normal) {
    constexpr double slack = 1e-5; // rad. Files hold angles to six places.
    const auto wrapped = [](double angle) { return angle - wholeCircle * std::floor(angle / wholeCircle); };
    const double sweep = strip.angles.y - strip.angles.x;
    const auto holds = [&](Vec2 way) {
        return wrapped(angleOf(way) - strip.angles.x + slack) <=
               (sweep < 0 ? wrapped(sweep) : sweep) + 2 * slack;
    };
    return holds(normal) || (strip.mirrored && holds({-normal.x, normal.y}));
}

std::vector<Vec2> withoutRepeats(const std::vector<Vec2>& points, bool closed) {
    constexpr double least = 1e-4; // m
    std::vector<Vec2> kept;
    for (const Vec2 point : points)
        if (kept.empty() || distance(kept.back(), point) > least)
            kept.push_back(point);
    while (closed && kept.size() > 1 && distance(kept.back(), kept.front()) <= least)
        kept.pop_back();
    return kept;
}

std::vector<Stretch> stretchesOf(const Border& border, FunctionRef<bool(Vec2 normal)> isCovered) {
    constexpr double innerCorner =
        std::numbers::pi / 4; // There a strip runs into the other edge, without a cap.
    const std::vector<Vec2> points = withoutRepeats(border.points, border.closed);
    const std::size_t count = points.size();
    if (count < 2)
        return {};
    const std::size_t edges = border.closed ? count : count - 1;
    const auto at = [&](std::size_t i) { return points[i % count]; };
    const auto isOn = [&](std::size_t edge) { return isCovered(leftOf(at(edge + 1) - at(edge))); };
    const auto turnOf = [&](std::size_t i) {
        const std::optional<Vec2> before = border.closed || i > 0 ? at(i + count - 1) : border.previous;
        const std::optional<Vec2> after = border.closed || i < edges ? at(i + 1) : border.next;
        return before && after ? turnAt(*before, at(i), *after) : 0;
    };
    const auto goesOn = [&](std::size_t edge) {
        return (border.closed || edge > 0) && isOn(edge + count - 1) &&
               std::abs(turnOf(edge)) < sharpestMiter;
    };
    const auto hasCap = [&](std::size_t i) {
        return turnOf(i) < innerCorner && !(border.hillNumber && (i == 0 || i == edges));
    };
    std::vector<Stretch> stretches;
    for (std::size_t first = 0; first < edges; ++first) {
        if (!isOn(first) || goesOn(first))
            continue;
        Stretch& stretch = stretches.emplace_back(Stretch{{at(first), at(first + 1)}});
        std::size_t end = first + 1;
        while ((border.closed || end < edges) && isOn(end) && goesOn(end))
            stretch.points.push_back(at(++end));
        stretch.hasCap = {hasCap(first), hasCap(end)};
    }
    if (stretches.empty() && border.closed && isOn(0))
        stretches.push_back({points, true});
    return stretches;
}

/// Hands out the band piece by piece, and makes meshes of the pieces.
class BandCutter {
public:
    BandCutter(std::vector<Rib> ribs, LevelMesh blank, std::vector<LevelMesh>& meshes)
        : m_ribs(std::move(ribs)), m_blank(std::move(blank)), m_meshes(meshes), m_last(m_ribs.front()) {}

    double length() const { return m_ribs.back().along; }

    /// Covers the band up to `end` meters. `from` is the uv of the piece's outer start and `to` of its inner
    /// end.
    void cutUpTo(double end, Vec2 from, Vec2 to) {
        constexpr double negligible = 1e-4; // m
        end = end > length() - negligible ? length() : end;
        const double start = m_last.along;
        const auto addRib = [&](const Rib& rib) {
            LevelMesh& mesh = m_meshes.back();
            const double u = std::lerp(from.x, to.x, (rib.along - start) / (end - start));
            mesh.points.insert(mesh.points.end(), {rib.inner, rib.outer});
            if (!mesh.color)
                mesh.uvs.insert(mesh.uvs.end(), {{u, to.y}, {u, from.y}});
            m_last = rib;
        };
        for (bool isFirst = true; m_last.along < end; isFirst = false) {
            if (startMeshIfDue() || isFirst)
                addRib(m_last);
            // A cut just beside a rib would leave a sliver.
            if (std::abs(m_ribs[m_next].along - end) < negligible && end < length() &&
                m_ribs[m_next].along > start)
                end = m_ribs[m_next].along;
            addRib(m_ribs[m_next].along <= end ? m_ribs[m_next++] : ribAt(end));
            const int last = static_cast<int>(m_meshes.back().points.size()) - 1;
            m_meshes.back().triangles.insert(m_meshes.back().triangles.end(),
                                             {{last - 3, last - 1, last}, {last - 3, last, last - 2}});
        }
    }

private:
    Rib ribAt(double along) const {
        const Rib& a = m_ribs[m_next - 1];
        const Rib& b = m_ribs[m_next];
        const double share = (along - a.along) / (b.along - a.along);
        return {along, lerp(a.inner, b.inner, share), lerp(a.outer, b.outer, share)};
    }

    /// Short meshes let the draw list pass over what is out of view.
    bool startMeshIfDue() {
        constexpr double longestMesh = 16; // m
        if (m_last.along < m_meshEnd)
            return false;
        m_meshEnd = m_last.along + longestMesh;
        m_meshes.push_back(m_blank);
        return true;
    }

    std::vector<Rib> m_ribs;
    LevelMesh m_blank;
    std::vector<LevelMesh>& m_meshes;
    Rib m_last;
    std::size_t m_next = 1;
    double m_meshEnd = 0;
};

Vec2 partSizeOf(const Dress& dress, const EdgeStrip& strip) {
    const Vec2 size = strip.size ? *strip.size : dress.sizeOf(strip.file);
    return {std::max(size.x, 1.0), std::max(size.y, 1.0)};
}

double widthOf(const Dress& dress, const EdgeStrip& strip) {
    return std::clamp(strip.width.value_or(partSizeOf(dress, strip).y / dress.pixelsPerMeter()), 0.01, 1e3);
}

int variantOf(std::size_t seed, int piece, int variants) {
    std::uint32_t bits = static_cast<std::uint32_t>(seed) * 7919U + static_cast<std::uint32_t>(piece);
    for (const std::uint32_t factor : {0x9e3779b1U, 0x85ebca77U})
        bits = (bits ^ (bits >> 15)) * factor;
    return static_cast<int>((bits >> 16) % static_cast<std::uint32_t>(variants));
}

/// `mustFit` stretches the pieces as far as it takes to end on a whole one. Otherwise the last may be cut
/// off.
void layStrip(const Dress& dress, const EdgeStrip& strip, Stretch stretch, bool mustFit, std::size_t seed,
              std::vector<LevelMesh>& meshes) {
    constexpr double greatestStretch = 0.05;
    constexpr double maxPieces = 50'000;
    std::vector<Vec2>& points = stretch.points;
    const double overhang = std::max(strip.overhang, 0.0);
    if (stretch.hasCap[0])
        points.front() = points.front() + normalized(points.front() - points[1]) * overhang;
    if (stretch.hasCap[1])
        points.back() = points.back() + normalized(points.back() - points[points.size() - 2]) * overhang;
    const double width = widthOf(dress, strip);
    BandCutter band(ribsAlong(points, stretch.closed, -width / 2 - strip.inset, width / 2 - strip.inset),
                    {dress.shape, strip.file, {}, tinted(strip.tint, dress.tint), dress.material.smooth},
                    meshes);

    const Vec2 file = dress.sizeOf(strip.file);
    const Vec2 part = partSizeOf(dress, strip);
    const double margin = dress.material.smooth ? 0.5 : 0.01; // Pixels, to keep clear of what lies beside it.
    const auto uvOf = [&](double x, double y) {
        return Vec2{std::clamp((strip.corner.x + std::clamp(x, margin, part.x - margin)) / file.x, 0.0, 1.0),
                    std::clamp((strip.corner.y + y) / file.y, 0.0, 1.0)};
    };
    const auto lay = [&](double end, double fromPixel, double toPixel) {
        band.cutUpTo(end, uvOf(fromPixel, margin), uvOf(toPixel, part.y - margin));
    };
    const double pixel = width / part.y; // m
    const double capPixels = std::clamp<double>(strip.cap, 0, (part.x - 1) / 2);
    const double cap = std::min(capPixels * pixel, band.length() / 2);
    const double start = stretch.hasCap[0] ? cap : 0;
    const double middle = band.length() - start - (stretch.hasCap[1] ? cap : 0);
    const int variants = std::max(strip.variants, 1);
    const double piecePixels = (part.x - 2 * capPixels) / variants;
    const double natural = std::max(piecePixels * pixel, middle / maxPieces);
    const double whole = std::round(middle / natural);
    const bool fits = whole > 0 && (mustFit || std::abs(middle / whole / natural - 1) <= greatestStretch);
    const double piece = fits ? middle / whole : natural;

    lay(start, 0, cap / pixel);
    for (int i = 0; i < (fits ? whole : middle / piece); ++i) {
        const double share = std::min(middle / piece - i, 1.0);
        const double left = capPixels + piecePixels * variantOf(seed, i, variants);
        lay(start + piece * (i + share), left, left + piecePixels * share);
    }
    lay(band.length(), part.x - cap / pixel, part.x);
}

} // namespace

double Dress::reach() const {
    double farthest = 0;
    for (const EdgeStrip& strip : material.edges)
        farthest =
            std::max(farthest, widthOf(*this, strip) + 2 * std::abs(strip.inset) + std::abs(strip.overhang));
    return farthest;
}

void addStrips(const Dress& dress, const Border& border, std::vector<LevelMesh>& meshes) {
    for (const EdgeStrip& strip : dress.material.edges)
        for (Stretch& stretch :
             stretchesOf(border, [&](Vec2 normal) { return !strip.file.empty() && covers(strip, normal); })) {
            const bool mustFit = stretch.closed || border.hillNumber;
            layStrip(dress, strip, std::move(stretch), mustFit, border.hillNumber.value_or(0), meshes);
        }
}

void addLine(const Dress& dress, std::vector<Vec2> points, bool closed, bool withStrip,
             std::vector<LevelMesh>& meshes) {
    constexpr double bareWidth = 0.08; // m
    // The picture stays upright, and on a loop its top is outward.
    double winding = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        winding += cross(points[i], points[(i + 1) % points.size()]);
    if (!points.empty() && (closed ? winding > 0 : points.back().x < points.front().x))
        std::ranges::reverse(points);
    const std::vector<EdgeStrip>& strips = dress.material.edges;
    for (Stretch& stretch : stretchesOf({std::move(points), closed}, [](Vec2) { return true; })) {
        const bool isLoop = stretch.closed;
        if (withStrip && !strips.empty() && !strips.front().file.empty())
            layStrip(dress, strips.front(), std::move(stretch), isLoop, 0, meshes);
        else
            BandCutter(ribsAlong(stretch.points, isLoop, -bareWidth / 2, bareWidth / 2),
                       {dress.shape, "", tinted(dress.material.color, dress.tint)}, meshes)
                .cutUpTo(INFINITY, {}, {});
    }
}

} // namespace boxwright
