#include "core/exchange/sheets/aseprite_frames.h"

#include "core/runtime/format/json.h"

#include <QRegularExpression>

#include <map>

namespace boxwright {
namespace {

/// By default a frame is called "sprite (layer) #tag 3.aseprite", without the parts that do not apply.
struct FrameName {
    QString sprite;
    QString layer;
    std::string tag;
    int number = 0; ///< From the tag's start if there is a tag.
    bool isDefault = false;
};

FrameName frameNameOf(const std::string& name) {
    static const QRegularExpression form(
        R"(^(.*?)(?: \((.*)\))?(?: #(.*?))?(?: (\d{1,6}))?\.(?:ase|aseprite|gif)$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(name));
    return {match.captured(1), match.captured(2), match.captured(3).toStdString(), match.captured(4).toInt(),
            match.hasMatch()};
}

/// The sheet's frames that come from one file.
struct SheetSprite {
    QString name;
    std::map<std::pair<std::string, int>, std::size_t> frames; ///< By the tag and number in their names.
    std::vector<const AsepriteTag*> tags;

    std::optional<std::size_t> find(const AsepriteTag& tag, int frame) const {
        auto found = frames.find({tag.tag.name, frame - tag.from});
        if (found == frames.end())
            found = frames.find({"", frame});
        return found == frames.end() ? std::nullopt : std::optional(found->second);
    }

    int end() const { return frames.rbegin()->first.second + 1; }
};

void warnOfSheet(Problems& warnings, std::string cause, std::string remedy = {}) {
    warnings.push_back({Severity::Warning, {}, std::move(cause), std::move(remedy)});
}

/// Names of another form say nothing sure. Their frames are counted, unless they begin with their tags.
std::vector<FrameName> namesIn(const Sheet& sheet, const std::vector<AsepriteTag>& tags) {
    std::vector<FrameName> names;
    for (const SheetFrame& frame : sheet.frames)
        names.push_back(frameNameOf(frame.name));
    if (std::ranges::all_of(names, &FrameName::isDefault))
        return names;
    const bool holdsAll =
        std::ranges::all_of(tags, [&](const auto& tag) { return tag.to < std::ssize(names); });
    std::map<std::string, int> counts;
    for (std::size_t i = 0; i < names.size(); ++i) {
        names[i] = {};
        for (const AsepriteTag& tag : holdsAll ? std::span<const AsepriteTag>() : std::span(tags))
            if (sheet.frames[i].name.find(tag.tag.name) != std::string::npos &&
                tag.tag.name.size() > names[i].tag.size())
                names[i].tag = tag.tag.name;
        names[i].number = counts[names[i].tag]++;
    }
    return names;
}

std::vector<SheetSprite> spritesIn(Sheet& sheet, const std::vector<FrameName>& names) {
    std::vector<SheetSprite> sprites;
    std::vector<QString> layers;
    std::vector<SheetFrame> all = std::exchange(sheet.frames, {});
    for (std::size_t i = 0; i < all.size(); ++i) {
        const FrameName& name = names[i];
        auto sprite = std::ranges::find(sprites, name.sprite, &SheetSprite::name);
        if (sprite == sprites.end())
            sprite = sprites.insert(sprite, {name.sprite});
        const auto [entry, isNew] = sprite->frames.try_emplace({name.tag, name.number}, sheet.frames.size());
        if (!isNew && layers[entry->second] != name.layer) {
            sheet.frames[entry->second].layersAbove.push_back(std::move(all[i]));
            continue;
        }
        // A name that comes again can only be counted.
        if (!isNew)
            sprite->frames.try_emplace({name.tag, sprite->end()}, sheet.frames.size());
        sheet.frames.push_back(std::move(all[i]));
        layers.push_back(name.layer);
    }
    return sprites;
}

/// Each sprite's tags stand together: by their first frames, and the longer first. So where that order
/// starts over, the next sprite begins.
void dealTags(std::vector<SheetSprite>& sprites, const std::vector<AsepriteTag>& tags, Problems& warnings) {
    std::size_t at = 0;
    for (const AsepriteTag& tag : tags) {
        const AsepriteTag* last = sprites[at].tags.empty() ? nullptr : sprites[at].tags.back();
        if (last && at + 1 < sprites.size() &&
            std::pair(tag.from, -tag.to) <= std::pair(last->from, -last->to))
            ++at;
        while (at + 1 < sprites.size() && !sprites[at].find(tag, tag.from) && !sprites[at].find(tag, tag.to))
            ++at;
        sprites[at].tags.push_back(&tag);
    }
    if (!tags.empty() && std::ranges::any_of(sprites, [](const auto& sprite) { return sprite.tags.empty(); }))
        warnOfSheet(warnings, "The sheet has several sprites, and does not say which of them each tag is of.",
                    "Check the animations, or export each sprite by itself.");
}

void addTagsOf(const SheetSprite& sprite, Sheet& sheet, Problems& warnings) {
    for (const AsepriteTag* source : sprite.tags) {
        SheetTag tag = source->tag;
        for (int frame = source->from; frame <= source->to; ++frame)
            if (const std::optional<std::size_t> index = sprite.find(*source, frame))
                tag.frames.push_back(*index);
        if (source->isReversed)
            std::ranges::reverse(tag.frames);
        const std::int64_t missing = source->to - source->from + 1 - std::ssize(tag.frames);
        if (tag.frames.empty())
            warnOfSheet(warnings, "The sheet has no frame of the tag " + json::inQuotes(tag.name) + '.');
        else if (missing > 0)
            warnOfSheet(warnings,
                        "The sheet lacks " + std::to_string(missing) + " of the frames of the tag " +
                            json::inQuotes(tag.name) + ", so it plays shorter.",
                        "To keep empty frames, export without Ignore Empty.");
        if (!tag.frames.empty())
            sheet.tags.push_back(std::move(tag));
    }
}

void addUntagged(const SheetSprite& sprite, Sheet& sheet) {
    std::set<std::size_t> rest;
    for (const auto& [name, index] : sprite.frames)
        rest.insert(index);
    for (const SheetTag& tag : sheet.tags)
        for (const std::size_t index : tag.frames)
            rest.erase(index);
    sheet.tags.push_back({sprite.name.toStdString(), {rest.begin(), rest.end()}});
}

void addSlices(const SheetSprite& sprite, const std::vector<std::vector<SliceKey>>& slices, Sheet& sheet) {
    for (const auto& [name, index] : sprite.frames) {
        const auto tag =
            std::ranges::find(sprite.tags, name.first, [](const AsepriteTag* one) { return one->tag.name; });
        const int frame = name.second + (name.first.empty() || tag == sprite.tags.end() ? 0 : (*tag)->from);
        for (const std::vector<SliceKey>& keys : slices) {
            const auto next =
                std::ranges::find_if(keys, [&](const SliceKey& key) { return key.frame > frame; });
            if (next != keys.begin() && !std::prev(next)->slice.bounds.isEmpty())
                sheet.frames[index].slices.push_back(std::prev(next)->slice);
        }
    }
}

} // namespace

void applyAsepriteData(Sheet& sheet, const std::vector<AsepriteTag>& tags,
                       const std::vector<std::vector<SliceKey>>& slices, Problems& warnings) {
    std::vector<SheetSprite> sprites = spritesIn(sheet, namesIn(sheet, tags));
    dealTags(sprites, tags, warnings);
    for (const SheetSprite& sprite : sprites) {
        addTagsOf(sprite, sheet, warnings);
        if (sprites.size() > 1)
            addUntagged(sprite, sheet);
    }
    if (sprites.size() == 1)
        addSlices(sprites.front(), slices, sheet);
    else if (!slices.empty())
        warnOfSheet(warnings, "Slices were left out, since the sheet does not say which sprite each is of.",
                    "Export each sprite by itself.");
}

} // namespace boxwright
