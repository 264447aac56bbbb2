#include "core/exchange/export.h"

#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/rube_export.h"

#include <boxwright/level_file.h>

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

/// One that is the same already is left alone, so that a game does not reload it.
std::optional<Problem> copyFile(const QString& from, const QString& to) {
    const auto bytesOf = [](const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    const QByteArray bytes = bytesOf(from);
    std::optional<Problem> failure = bytes == bytesOf(to) ? std::nullopt : writeFile(to, bytes.toStdString());
    if (failure)
        failure->place.items = {{"copy", to.toStdString()}};
    return failure;
}

std::optional<Problem> copyPictures(Level& level, const QString& folder) {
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
            QDir().mkpath(folder);
            if (auto failure = copyFile(source, folder + '/' + name))
                return failure;
            copies[*file] = (folder + '/' + name).toStdString();
        }
        *file = copies[*file];
    }
    return std::nullopt;
}

} // namespace

Problems exportLevel(const Level& original, const ExportSettings& settings) {
    const QString file = QString::fromStdString(settings.file);
    const QString folder = QFileInfo(file).absoluteDir().canonicalPath();
    Problems problems;
    std::optional<Problem> failure;
    std::optional<Level> withCopies;
    if (settings.copyImages && !folder.isEmpty())
        failure =
            copyPictures(withCopies.emplace(original), folder + '/' + QFileInfo(file).baseName() + ".images");
    const Level& level = withCopies ? *withCopies : original;
    if (const QString loader = settings.loader == Loader::Web ? "/boxwright.mjs" : "/boxwright.lua";
        !failure && settings.loader != Loader::None && !folder.isEmpty())
        failure = copyFile(":/loaders" + loader, folder + loader);
    if (!failure)
        failure = settings.format == ExportFormat::Rube ? writeFile(file, writeRube(level, folder, problems))
                                                        : exportLevel(level, file);
    return failure ? Problems{*failure} : problems;
}

bool isSafeToExportTo(const QString& file) {
    if (!file.endsWith(".json"))
        return false;
    QFile old(file);
    const QByteArray start = old.open(QIODevice::ReadOnly) ? old.read(200) : QByteArray();
    return !old.exists() || start.contains("\"boxwright-level\"") || start.contains("\"autoClearForces\"");
}

} // namespace boxwright
