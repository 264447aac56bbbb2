#include "core/exchange/import/tiled/cells.h"

#include <Qt>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

namespace boxwright::tiled {
namespace {

constexpr int maxSide = 1'000'000;

using Gids = std::vector<std::uint32_t>;

/// False unless it fills `gids` exactly.
bool unpack(const QByteArray& packed, const QString& compression, Gids& gids) {
    const std::size_t size = gids.size() * sizeof(std::uint32_t);
    if (compression == "zstd")
        return ZSTD_decompress(gids.data(), size, packed.data(), packed.size()) == size;
    if (compression.isEmpty()) {
        std::copy_n(packed.data(), std::min<std::size_t>(size, packed.size()),
                    reinterpret_cast<char*>(gids.data()));
        return std::cmp_equal(packed.size(), size);
    }
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(gids.data());
    stream.avail_out = static_cast<uInt>(size);
    constexpr int zlibOrGzip = 32;
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + zlibOrGzip) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole;
}

Gids gidsOf(const XmlElement& layer, const XmlElement& data, const XmlElement& part, std::size_t count) {
    const QString encoding = data.text("encoding");
    const QString compression = data.text("compression");
    Gids gids;
    const auto add = [&](QStringView digits) {
        bool isNumber = false;
        gids.push_back(digits.toUInt(&isNumber));
        if (!isNumber)
            layer.refuse("data", "Cell " + std::to_string(gids.size()) + " is no tile's number.");
    };
    if (encoding == "base64") {
        if (!QStringList{"", "zlib", "gzip", "zstd"}.contains(compression))
            layer.refuse("compression", "Expected zlib, gzip or zstd.");
        gids.resize(count);
        if (count > 0 && !unpack(QByteArray::fromBase64(part.content.toLatin1()), compression, gids))
            layer.refuse("data", "The cells are damaged, or are not the " + std::to_string(count) +
                                     " that the size needs.");
        qFromLittleEndian<std::uint32_t>(gids.data(), std::ssize(gids), gids.data());
    } else if (encoding == "csv") {
        for (const QStringView digits :
             QStringView(part.content).trimmed().tokenize(u',', Qt::SkipEmptyParts))
            add(digits);
    } else if (encoding.isEmpty()) {
        for (const XmlElement& tile : part.children)
            add(tile.text("gid", "0"));
    } else
        layer.refuse("encoding", "Expected csv or base64.");
    if (gids.size() != count)
        layer.refuse("data", "There are " + std::to_string(gids.size()) + " cells, where the size needs " +
                                 std::to_string(count) + '.');
    return gids;
}

} // namespace

std::vector<Cell> cellsOf(const XmlElement& layer, MapIntake& budget) {
    std::vector<Cell> cells;
    const XmlElement* data = layer.child("data");
    const auto read = [&](const XmlElement& part, const XmlElement& place) {
        const int width = place.whole("width", 0, 0, maxSide);
        const std::int64_t count = std::int64_t{width} * place.whole("height", 0, 0, maxSide);
        budget.spendCells(count);
        const int left = place.whole("x", 0, -maxSide, maxSide);
        const int top = place.whole("y", 0, -maxSide, maxSide);
        const Gids gids = gidsOf(layer, *data, part, static_cast<std::size_t>(count));
        budget.spendTiles(count - std::ranges::count(gids, 0U));
        for (int i = 0; i < count; ++i)
            if (gids[i] != 0)
                cells.push_back({left + i % width, top + i / width, gids[i]});
    };
    if (data && data->child("chunk"))
        for (const XmlElement& chunk : data->children)
            read(chunk, chunk);
    // An empty layer of an infinite map has no chunk and no cell.
    else if (data && (!data->content.isEmpty() || !data->children.empty()))
        read(*data, layer);
    return cells;
}

} // namespace boxwright::tiled
