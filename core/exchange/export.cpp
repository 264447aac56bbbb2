#include "core/exchange/export.h"

#include "core/document/bake/reference_problems.h"
#include "core/exchange/files.h"
#include "core/exchange/level_links.h"
#include "core/exchange/picture.h"
#include "core/exchange/rube_export.h"

#include <boxwright/draw_list.h>

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <map>

namespace boxwright {

namespace {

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
