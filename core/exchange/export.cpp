#include "core/exchange/export.h"

#include "core/document/bake/reference_problems.h"
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/rube_export.h"
#include "core/runtime/level/all_actions.h"
#include "core/runtime/level/frame_timing.h"

#include <boxwright/draw_list.h>

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <map>

namespace boxwright {

namespace {

/// Calls `change` with each body, and with each frame that bodies share only once.
void changeBodiesAndFrames(Level& level, const std::function<void(LevelBody&)>& changeBody,
                           const std::function<void(LevelFrame&)>& changeFrame) {
    // What was shared stays shared. The old lists are kept, so that no new one takes over an identity.
    std::map<const void*, std::pair<SharedList<LevelAnimation>, SharedList<LevelAnimation>>> changed;
    const auto changeContent = [&](LevelContent& content) {
        for (LevelBody& body : content.bodies) {
            changeBody(body);
            body.animations.share();
            const auto [entry, isNew] =
                changed.try_emplace(body.animations.identity(), body.animations, body.animations);
            SharedList<LevelAnimation>& animations = entry->second.second;
            if (isNew)
                for (LevelAnimation& animation : animations)
                    std::ranges::for_each(animation.frames, changeFrame);
            animations.share();
            body.animations = animations;
        }
    };
    changeContent(level);
    std::ranges::for_each(level.prefabs, changeContent);
}

void changeActions(Level& level, const std::function<void(Action&)>& change) {
    const auto changeIn = [&](auto& owner) {
        forEachActionIn(owner.shapes, [&](const LevelShape&, Action& action) { change(action); });
    };
    changeBodiesAndFrames(level, changeIn, changeIn);
}

bool hasAction(const Level& level, const std::function<bool(const Action&)>& test) {
    bool isFound = false;
    const auto lookIn = [&](const LevelContent& content) {
        for (const LevelBody& body : content.bodies)
            forEachActionOf(
                body, [&](const LevelShape&, const Action& action) { isFound = isFound || test(action); });
    };
    lookIn(level);
    std::ranges::for_each(level.prefabs, lookIn);
    return isFound;
}

void renameFiles(Level& level, const std::function<void(std::string& file)>& rename) {
    const auto renameIn = [&](auto& owner) {
        if constexpr (requires { owner.images; })
            for (LevelImage& image : owner.images)
                rename(image.file);
        for (LevelMesh& mesh : owner.meshes)
            rename(mesh.texture);
    };
    changeBodiesAndFrames(
        level,
        [&](LevelBody& body) {
            renameIn(body);
            for (LevelKey& key : body.path ? std::span(body.path->keys) : std::span<LevelKey>())
                rename(key.soundFile);
        },
        [&](LevelFrame& frame) {
            forEachForm(frame, renameIn);
            rename(frame.soundFile);
        });
    changeActions(level, [&](Action& action) { rename(action.soundFile); });
    const auto renameCues = [&](LevelContent& content) {
        for (LevelSequence& sequence : content.sequences)
            for (Cue& cue : sequence.cues)
                rename(cue.soundFile);
    };
    renameCues(level);
    std::ranges::for_each(level.prefabs, renameCues);
    for (LevelMaterial& material : level.materials) {
        rename(material.texture);
        for (EdgeStrip& strip : material.edges)
            rename(strip.file);
    }
    for (LevelEffect& effect : level.effects) {
        rename(effect.picture);
        rename(effect.soundFile);
    }
    for (LevelTexture& texture : level.textures)
        rename(texture.file);
}

bool hasBuiltInFiles(const Level& level) {
    const auto isDressedWithThem = [](const LevelMaterial& material) {
        return isBuiltIn(material.texture) ||
               std::ranges::any_of(material.edges, isBuiltIn, &EdgeStrip::file);
    };
    return std::ranges::any_of(level.materials, isDressedWithThem) ||
           std::ranges::any_of(picturesOf(level), isBuiltIn) ||
           std::ranges::any_of(level.effects, isBuiltIn, &LevelEffect::soundFile) ||
           hasAction(level, [](const Action& action) { return isBuiltIn(action.soundFile); });
}

bool leadsToProject(const Action& action) {
    return action.level.ends_with(".boxwright");
}

/// The next level is expected beside this one, under the name that exporting gives it by default.
void leadToExports(Level& level, const QString& folder) {
    changeActions(level, [&](Action& action) {
        if (leadsToProject(action))
            action.level =
                (folder + '/' + QFileInfo(QString::fromStdString(action.level)).completeBaseName() +
                 ".level.json")
                    .toStdString();
    });
}

std::string contentsOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

void addCopy(std::vector<ExportFile>& files, ExportFile::Kind kind, const QString& from, const QString& to) {
    if (std::string bytes = contentsOf(from); bytes != contentsOf(to))
        files.push_back({kind, finalPath(to), PartedText(std::move(bytes))});
}

/// Built-in pictures are always copied, since a game has no other way to them.
void addPictures(std::vector<ExportFile>& files, Level& level, const QString& folder, bool copiesAll) {
    std::map<std::string, std::string> copies;
    std::set<QString> taken; // In lower case, since some file systems ignore it.
    renameFiles(level, [&](std::string& file) {
        const auto [copy, isNew] = copies.try_emplace(file, file);
        if (const QString source = QString::fromStdString(file);
            isNew && (copiesAll || isBuiltIn(file)) && !file.empty() &&
            (isPicture(source) || !checkReference({}, Reference::Sound, file))) {
            QString name = QFileInfo(source).fileName();
            for (int number = 2; !taken.insert(name.toLower()).second; ++number)
                name = QString::number(number) + '-' + QFileInfo(source).fileName();
            addCopy(files, ExportFile::Kind::Picture, source, folder + '/' + name);
            copy->second = (folder + '/' + name).toStdString();
        }
        file = copy->second;
    });
}

} // namespace

Outcome<std::vector<ExportFile>> prepareExport(const Level& original, const ExportSettings& settings) {
    const QString file = QString::fromStdString(settings.file);
    const QString folder = QFileInfo(file).absoluteDir().canonicalPath();
    std::vector<ExportFile> files;
    std::optional<Level> withCopies;
    if ((settings.copyImages || hasBuiltInFiles(original)) && !folder.isEmpty())
        addPictures(files, withCopies.emplace(original),
                    folder + '/' + QFileInfo(file).baseName() + ".images", settings.copyImages);
    if (hasAction(original, leadsToProject) && !folder.isEmpty())
        leadToExports(withCopies ? *withCopies : withCopies.emplace(original), folder);
    const Level& level = withCopies ? *withCopies : original;
    if (const QString loader = settings.loader == Loader::Web ? "/boxwright.mjs" : "/boxwright.lua";
        settings.loader != Loader::None && !folder.isEmpty())
        addCopy(files, ExportFile::Kind::Loader, ":/loaders" + loader, folder + loader);
    Outcome<PartedText> text;
    if (settings.format == ExportFormat::Rube)
        text.value = PartedText(writeRube(level, folder, text.problems));
    else
        text = textToExport(level, folderOf(toPath(file)));
    if (!text.value)
        return {std::nullopt, std::move(text.problems)};
    files.push_back({ExportFile::Kind::Level, finalPath(file), std::move(*text.value)});
    return {std::move(files), std::move(text.problems)};
}

std::optional<Problem> writeExport(const std::vector<ExportFile>& files) {
    for (const ExportFile& file : files) {
        if (file.kind == ExportFile::Kind::Picture)
            QDir().mkpath(QFileInfo(file.path).path());
        if (std::optional<Problem> failure = writeFile(file.path, file.bytes)) {
            if (file.kind != ExportFile::Kind::Level)
                failure->place.items = {{"copy", file.path.toStdString()}};
            return failure;
        }
    }
    return std::nullopt;
}

Problems exportLevel(const Level& level, const ExportSettings& settings) {
    const Outcome<std::vector<ExportFile>> files = prepareExport(level, settings);
    const std::optional<Problem> failure = files.value ? writeExport(*files.value) : std::nullopt;
    return failure ? Problems{*failure} : files.problems;
}

} // namespace boxwright
