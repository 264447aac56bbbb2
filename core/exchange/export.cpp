#include "core/exchange/export.h"

#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/rube_export.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <map>

namespace boxwright {

namespace {

std::vector<std::string*> picturesIn(Level& level) {
    std::vector<std::string*> files;
    const auto addImages = [&](auto& owner) {
        for (LevelImage& image : owner.images)
            files.push_back(&image.file);
    };
    const auto addContent = [&](LevelContent& content) {
        for (LevelBody& body : content.bodies) {
            addImages(body);
            for (LevelAnimation& animation : body.animations)
                std::ranges::for_each(animation.frames, addImages);
        }
    };
    addContent(level);
    std::ranges::for_each(level.prefabs, addContent);
    for (LevelMaterial& material : level.materials)
        files.push_back(&material.texture);
    return files;
}

std::string contentsOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

void addCopy(std::vector<ExportFile>& files, ExportFile::Kind kind, const QString& from, const QString& to) {
    if (std::string bytes = contentsOf(from); bytes != contentsOf(to))
        files.push_back({kind, finalPath(to), std::move(bytes)});
}

void addPictures(std::vector<ExportFile>& files, Level& level, const QString& folder) {
    std::map<std::string, std::string> copies;
    std::set<QString> taken; // In lower case, since some file systems ignore it.
    for (std::string* file : picturesIn(level)) {
        const QString source = QString::fromStdString(*file);
        if (!copies.contains(*file)) {
            if (source.isEmpty() || !isPicture(source))
                continue;
            QString name = QFileInfo(source).fileName();
            for (int number = 2; !taken.insert(name.toLower()).second; ++number)
                name = QString::number(number) + '-' + QFileInfo(source).fileName();
            addCopy(files, ExportFile::Kind::Picture, source, folder + '/' + name);
            copies[*file] = (folder + '/' + name).toStdString();
        }
        *file = copies[*file];
    }
}

} // namespace

Outcome<std::vector<ExportFile>> prepareExport(const Level& original, const ExportSettings& settings) {
    const QString file = QString::fromStdString(settings.file);
    const QString folder = QFileInfo(file).absoluteDir().canonicalPath();
    std::vector<ExportFile> files;
    std::optional<Level> withCopies;
    if (settings.copyImages && !folder.isEmpty())
        addPictures(files, withCopies.emplace(original),
                    folder + '/' + QFileInfo(file).baseName() + ".images");
    const Level& level = withCopies ? *withCopies : original;
    if (const QString loader = settings.loader == Loader::Web ? "/boxwright.mjs" : "/boxwright.lua";
        settings.loader != Loader::None && !folder.isEmpty())
        addCopy(files, ExportFile::Kind::Loader, ":/loaders" + loader, folder + loader);
    Outcome<std::string> text;
    if (settings.format == ExportFormat::Rube)
        text.value = writeRube(level, folder, text.problems);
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
