// Reads the JSON that Aseprite and TexturePacker write. Key order matters: tags count frames by position.
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/sheets/sheet.h"
#include "core/runtime/format/record_file.h"

#include <QDir>

namespace boxwright {
namespace {

using json::Node;
using json::Type;

class SheetReader {
public:
    SheetReader(const json::Tree& tree, const QString& file) : m_tree(tree), m_file(file) {}

    Outcome<Sheet> read() {
        try {
            const Node& root = m_tree.root();
            const Node* meta = m_tree.find(root, "meta");
            // Phaser's variant has a list of pages.
            if (const Node* pages = m_tree.find(root, "textures"))
                for (const Node* page : valuesOf(pages))
                    readPage(*page, page);
            else
                readPage(root, meta);
            if (m_sheet.frames.empty())
                fail(root, "frames", "This is no sprite sheet: it has no frames.");
            for (const Node* tag : valuesOf(meta ? m_tree.find(*meta, "frameTags") : nullptr))
                readTag(*tag);
            for (const Node* slice : valuesOf(meta ? m_tree.find(*meta, "slices") : nullptr))
                readSlice(*slice);
        } catch (const Problem& problem) {
            return {std::nullopt, {problem}};
        }
        return {std::move(m_sheet), std::move(m_warnings)};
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

    std::string text(const Node* object, const char* key) const {
        const Node* node = object ? m_tree.find(*object, key) : nullptr;
        return node && node->type == Type::Text ? std::string(m_tree.text(*node)) : std::string();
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
        m_warnings.push_back({Severity::Warning,
                              {},
                              "The sheet's picture " + json::inQuotes(name.toStdString()) + " was not found.",
                              "Put it beside the sheet, and load the art again."});
        return realPath(folder.filePath(name));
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
                frame.offset = rect(*place, -16384, 0).topLeft();
            const Node* canvas = m_tree.find(*entry, "sourceSize");
            frame.canvas =
                canvas ? QSize(whole(*canvas, "w", 1), whole(*canvas, "h", 1)) : frame.region.size();
            if (const Node* pivot = m_tree.find(*entry, "pivot"))
                frame.pivot = {number(*pivot, "x", -100, 100), number(*pivot, "y", -100, 100)};
            if (m_tree.find(*entry, "duration"))
                frame.duration = number(*entry, "duration", 0, 1e6) / 1000;
            // In an object, the node before a value is its key.
            frame.name =
                list->type == Type::Object ? std::string(m_tree.text(entry[-1])) : text(entry, "filename");
            m_sheet.frames.push_back(std::move(frame));
        }
    }

    void readTag(const Node& node) {
        const int last = static_cast<int>(m_sheet.frames.size()) - 1;
        const std::string direction = text(&node, "direction");
        SheetTag& tag =
            m_sheet.tags.emplace_back(SheetTag{text(&node, "name"),
                                               {},
                                               direction.starts_with("pingpong") ? Repeat::PingPong
                                               : text(&node, "repeat") == "1"    ? Repeat::Once
                                                                                 : Repeat::Loop});
        const int from = whole(node, "from", 0, last);
        for (int frame = from, to = whole(node, "to", from, last); frame <= to; ++frame)
            tag.frames.push_back(frame);
        if (direction.ends_with("reverse"))
            std::ranges::reverse(tag.frames);
    }

    /// A key holds from its frame until the next key, and one without width hides the slice.
    void readSlice(const Node& node) {
        const std::vector<const Node*> keys = valuesOf(m_tree.find(node, "keys"));
        const auto count = static_cast<int>(m_sheet.frames.size());
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const QRect bounds = rect(child(*keys[i], "bounds"), -16384, 0);
            const int end = i + 1 < keys.size() ? std::min(whole(*keys[i + 1], "frame", 0), count) : count;
            for (int frame = whole(*keys[i], "frame", 0); frame < end && !bounds.isEmpty(); ++frame)
                m_sheet.frames[frame].slices.emplace_back(text(&node, "name"), bounds);
        }
    }

    const json::Tree& m_tree;
    const QString& m_file;
    Sheet m_sheet;
    Problems m_warnings;
};

} // namespace

Outcome<Sheet> readJsonSheet(const QString& file) {
    auto bytes = readWholeFile(toPath(file));
    if (!bytes.value)
        return {std::nullopt, std::move(bytes.problems)};
    auto tree = json::Tree::parse(*bytes.value);
    if (!tree.value)
        return {std::nullopt, std::move(tree.problems)};
    return SheetReader(*tree.value, file).read();
}

} // namespace boxwright
