// Reads the JSON that Aseprite and packers such as TexturePacker write. Key order matters, as the frames'
// order.
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/sheets/aseprite_frames.h"
#include "core/exchange/sheets/packed_frames.h"
#include "core/runtime/format/record_file.h"

#include <QDir>

namespace boxwright {
namespace {

using json::Node;
using json::Type;

/// What the files of one sheet say.
struct SheetData {
    Sheet sheet;
    bool isAseprite = false;
    std::vector<AsepriteTag> tags;
    std::vector<std::vector<SliceKey>> slices;
    std::vector<ListedAnimation> animations;
    QStringList otherFiles;
    Problems warnings;
};

class SheetReader {
public:
    SheetReader(const json::Tree& tree, const QString& file, SheetData& data)
        : m_tree(tree), m_file(file), m_data(data) {}

    /// Throws a Problem.
    void read() {
        const Node& root = m_tree.root();
        const Node* meta = m_tree.find(root, "meta");
        const auto inMeta = [&](const char* key) { return meta ? m_tree.find(*meta, key) : nullptr; };
        m_data.isAseprite =
            inMeta("frameTags") || inMeta("slices") || text(meta, "app").find("sprite.") != std::string::npos;
        // Phaser's variant has a list of pages.
        if (const Node* pages = m_tree.find(root, "textures"))
            for (const Node* page : valuesOf(pages))
                readPage(*page, page);
        else
            readPage(root, meta);
        if (m_data.sheet.frames.empty())
            fail(root, "frames", "This is no sprite sheet: it has no frames.");
        for (const Node* tag : valuesOf(inMeta("frameTags")))
            readTag(*tag);
        for (const Node* slice : valuesOf(inMeta("slices")))
            readSlice(*slice);
        for (const Node* other : valuesOf(inMeta("related_multi_packs")))
            m_data.otherFiles << textOf(other);
        readAnimations(m_tree.find(root, "animations"));
    }

private:
    [[noreturn]] void fail(const Node& node, std::string key, std::string cause) const {
        Problem problem{Severity::Error, {{}, std::move(key)}, std::move(cause), {}};
        m_tree.locate(node, problem.place);
        throw problem;
    }

    /// Of a list or an object, in the file's order.
    static std::vector<const Node*> valuesOf(const Node* node) {
        std::vector<const Node*> values;
        if (!node || !node->isContainer())
            return values;
        for (const Node* child = node->firstChild(); child != node->after(); child = child->after())
            values.push_back(child = node->type == Type::Object ? child->after() : child);
        return values;
    }

    double number(const Node& object, const char* key, double least, double greatest) const {
        const Node* node = m_tree.find(object, key);
        if (!node || node->type != Type::Number || node->number < least || node->number > greatest)
            fail(node ? *node : object, key,
                 "Expected a number from " + json::numberText(least) + " to " + json::numberText(greatest) +
                     '.');
        return node->number;
    }

    int whole(const Node& object, const char* key, int least, int greatest = 16384) const {
        return static_cast<int>(std::lround(number(object, key, least, greatest)));
    }

    QString textOf(const Node* node) const {
        return QString::fromStdString(node && node->type == Type::Text ? std::string(m_tree.text(*node))
                                                                       : "");
    }

    std::string text(const Node* object, const char* key) const {
        return textOf(object ? m_tree.find(*object, key) : nullptr).toStdString();
    }

    /// Some tools write it as a text.
    double optionalNumber(const Node* object, const char* key, double fallback, double least,
                          double greatest) const {
        const Node* node = object ? m_tree.find(*object, key) : nullptr;
        if (const double spelled = textOf(node).toDouble();
            node && node->type == Type::Text && spelled >= least && spelled <= greatest)
            return spelled;
        return node ? number(*object, key, least, greatest) : fallback;
    }

    const Node& child(const Node& object, const char* key) const {
        const Node* node = m_tree.find(object, key);
        if (!node)
            fail(object, key, "This key is missing.");
        return *node;
    }

    QRect rect(const Node& node, int leastCorner, int leastSize) const {
        return {whole(node, "x", leastCorner), whole(node, "y", leastCorner), whole(node, "w", leastSize),
                whole(node, "h", leastSize)};
    }

    /// The name in the file is often stale, or a path on its author's machine.
    QString pictureFile(const Node* meta) {
        const QString named = QString::fromStdString(text(meta, "image")).replace('\\', '/');
        const QDir folder = QFileInfo(m_file).dir();
        const QString twin = QFileInfo(m_file).completeBaseName() + ".png";
        for (const QString& name :
             {QDir::isRelativePath(named) ? named : QString(), QFileInfo(named).fileName(), twin})
            if (!name.isEmpty() && QFileInfo(folder.filePath(name)).isFile() &&
                isPicture(folder.filePath(name)))
                return realPath(folder.filePath(name));
        const QString name = named.isEmpty() ? twin : QFileInfo(named).fileName();
        m_data.warnings.push_back(
            {Severity::Warning,
             {},
             "The sheet's picture " + json::inQuotes(name.toStdString()) + " was not found.",
             "Put it beside the sheet, and load the art again."});
        return realPath(folder.filePath(name));
    }

    /// Aseprite counts its inner padding into the region, and not into the place.
    static void placeOnCanvas(SheetFrame& frame, const QRect& place) {
        frame.offset = place.topLeft();
        const int padding = (frame.region.width() - place.width()) / 2;
        if (padding > 0 && !place.isEmpty() && frame.region.size() == place.size() + QSize(2, 2) * padding)
            frame.region.adjust(padding, padding, -padding, -padding);
    }

    void readPage(const Node& page, const Node* meta) {
        const Node* list = m_tree.find(page, "frames");
        const std::vector<const Node*> entries = valuesOf(list);
        const QString file = entries.empty() ? QString() : pictureFile(meta);
        for (const Node* entry : entries) {
            SheetFrame frame{.file = file, .region = rect(child(*entry, "frame"), 0, 1)};
            const Node* rotated = m_tree.find(*entry, "rotated");
            frame.isRotated = rotated && rotated->type == Type::Flag && rotated->number != 0;
            if (const Node* place = m_tree.find(*entry, "spriteSourceSize"))
                placeOnCanvas(frame, rect(*place, -16384, 0));
            frame.scale = optionalNumber(meta, "scale", 1, 0.001, 1000);
            const Node* canvas = m_tree.find(*entry, "sourceSize");
            frame.canvas =
                canvas ? QSize(whole(*canvas, "w", 1), whole(*canvas, "h", 1)) : frame.region.size();
            for (const char* key : {"anchor", "pivot"})
                if (const Node* pivot = m_tree.find(*entry, key))
                    frame.pivot = {number(*pivot, "x", -100, 100), number(*pivot, "y", -100, 100)};
            if (m_tree.find(*entry, "duration"))
                frame.duration = number(*entry, "duration", 0, 1e6) / 1000;
            // In an object, the node before a value is its key.
            frame.name =
                list->type == Type::Object ? std::string(m_tree.text(entry[-1])) : text(entry, "filename");
            m_data.sheet.frames.push_back(std::move(frame));
        }
    }

    void readTag(const Node& node) {
        const std::string direction = text(&node, "direction");
        if (!std::set<std::string_view>{"", "forward", "reverse", "pingpong", "pingpong_reverse"}.contains(
                direction))
            fail(node, "direction", R"(Expected "forward", "reverse", "pingpong" or "pingpong_reverse".)");
        const auto plays = static_cast<int>(optionalNumber(&node, "repeat", 0, 0, 65535));
        const int from = whole(node, "from", 0, 65535);
        const Repeat mode = plays == 1                          ? Repeat::Once
                            : direction.starts_with("pingpong") ? Repeat::PingPong
                                                                : Repeat::Loop;
        m_data.tags.push_back({{text(&node, "name"), {}, mode, plays == 1 ? 0 : plays},
                               from,
                               whole(node, "to", from, 65535),
                               direction.ends_with("reverse")});
    }

    void readSlice(const Node& node) {
        std::vector<SliceKey>& keys = m_data.slices.emplace_back();
        for (const Node* key : valuesOf(m_tree.find(node, "keys"))) {
            SheetSlice slice{text(&node, "name"), rect(child(*key, "bounds"), -16384, 0)};
            if (const Node* pivot = m_tree.find(*key, "pivot"))
                slice.pivot =
                    slice.bounds.topLeft() + QPoint(whole(*pivot, "x", -16384), whole(*pivot, "y", -16384));
            keys.push_back({whole(*key, "frame", 0), std::move(slice)});
        }
    }

    void readAnimations(const Node* table) {
        for (const Node* list : valuesOf(table && table->type == Type::Object ? table : nullptr)) {
            ListedAnimation animation{std::string(m_tree.text(list[-1])), {}};
            for (const Node* name : valuesOf(list))
                animation.second.push_back(textOf(name).toStdString());
            // Each page may have the whole table, or its own part of it.
            const auto known = std::ranges::find(m_data.animations, animation.first, &ListedAnimation::first);
            if (known == m_data.animations.end())
                m_data.animations.push_back(std::move(animation));
            else if (*known != animation)
                std::ranges::move(animation.second, std::back_inserter(known->second));
        }
    }

    const json::Tree& m_tree;
    const QString& m_file;
    SheetData& m_data;
};

std::optional<Problem> readSheetFile(const QString& file, SheetData& data) {
    const auto bytes = readWholeFile(toPath(file));
    if (!bytes.value)
        return bytes.problems.front();
    const auto tree = json::Tree::parse(*bytes.value);
    if (!tree.value)
        return tree.problems.front();
    try {
        SheetReader(*tree.value, file, data).read();
    } catch (const Problem& problem) {
        return problem;
    }
    return std::nullopt;
}

} // namespace

Outcome<Sheet> readJsonSheet(const QString& file) {
    SheetData data;
    if (const std::optional<Problem> problem = readSheetFile(file, data))
        return {std::nullopt, {*problem}};
    QStringList others = data.otherFiles;
    others.removeDuplicates();
    others.removeAll(QFileInfo(file).fileName());
    for (const QString& name : others)
        if (const auto problem =
                readSheetFile(QFileInfo(file).dir().filePath(QFileInfo(name).fileName()), data))
            data.warnings.push_back({Severity::Warning,
                                     {},
                                     "The atlas's page " + json::inQuotes(name.toStdString()) +
                                         " cannot be read whole. " + problem->cause,
                                     "Put it beside the sheet, and load the art again."});
    if (data.isAseprite)
        applyAsepriteData(data.sheet, data.tags, data.slices, data.warnings);
    else
        addPackedAnimations(data.sheet, data.animations, data.warnings);
    return {std::move(data.sheet), std::move(data.warnings)};
}

} // namespace boxwright
