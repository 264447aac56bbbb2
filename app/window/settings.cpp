#include "app/window/settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSettings>

#include <array>

namespace boxwright {
namespace {

constexpr std::array<std::pair<const char*, bool Options::*>, 21> flags{
    {{"view/wheelScrolls", &Options::wheelScrolls},
     {"view/jumpArcs", &Options::showJumpArcs},
     {"preview/contacts", &Options::showContacts},
     {"preview/velocities", &Options::showVelocities},
     {"preview/sleep", &Options::showSleep},
     {"preview/follow", &Options::followsPlayer},
     {"view/particles", &Options::showParticles},
     {"preview/sound", &Options::playsSound},
     {"view/onionSkins", &Options::onionSkins},
     {"frames/inSteps", &Options::framesInSteps},
     {"timeline/onlySelected", &Options::onlySelectedTracks},
     {"view/grid", &Options::showGrid},
     {"view/parallax", &Options::showParallax},
     {"view/pieces", &Options::showPieces},
     {"view/lightTheme", &Options::lightTheme},
     {"view/pixels", &Options::lengthsInPixels},
     {"snap/on", &Options::snap},
     {"snap/grid", &Options::snapToGrid},
     {"snap/pixels", &Options::snapToPixels},
     {"snap/points", &Options::snapToPoints},
     {"snap/edges", &Options::snapToEdges}}};

QString settingOf(const PlayKey& key, std::size_t place) {
    return QString("playKeys/%1%2").arg(key.id).arg(place + 1);
}

} // namespace

void loadOptions(Options& options) {
    const QSettings settings;
    for (const auto& [key, flag] : flags)
        options.*flag = settings.value(key, options.*flag).toBool();
    if (const double step = settings.value("snap/step").toDouble();
        step >= Options::leastGridStep && step <= Options::greatestGridStep)
        options.gridStep = step;
    for (PlayKey& each : options.playKeys)
        for (std::size_t i = 0; i < each.keys.size(); ++i)
            each.keys[i] = settings.value(settingOf(each, i), each.keys[i]).toInt();
}

void saveOptions(const Options& options) {
    QSettings settings;
    for (const auto& [key, flag] : flags)
        settings.setValue(key, options.*flag);
    settings.setValue("snap/step", options.gridStep);
    for (const PlayKey& each : options.playKeys)
        for (std::size_t i = 0; i < each.keys.size(); ++i)
            settings.setValue(settingOf(each, i), each.keys[i]);
}

QStringList recentFiles() {
    return QSettings().value("files/recent").toStringList();
}

void addRecentFile(const QString& file) {
    constexpr int maxCount = 10;
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    QSettings().setValue("files/recent", files.mid(0, maxCount));
}

QString lastExportOf(const QString& project) {
    return QSettings().value("files/exports").toMap().value(project).toString();
}

void setLastExportOf(const QString& project, const QString& level) {
    QVariantMap exports = QSettings().value("files/exports").toMap();
    exports[project] = level;
    QSettings().setValue("files/exports", exports);
}

QString gameCommand() {
    return QSettings().value("game/command").toString();
}

void setGameCommand(const QString& command) {
    QSettings().setValue("game/command", command);
}

QString installedPath(const QString& name) {
    // The zip for Windows has everything beside the programs.
    const QDir own(QCoreApplication::applicationDirPath());
    return QDir::cleanPath(own.filePath((own.exists("samples") ? "" : "../share/boxwright/") + name));
}

QString webRuntimeFile() {
    return installedPath("web/boxwright.wasm");
}

QStringList sampleFiles() {
    QStringList files;
    for (const QFileInfo& info :
         QDir(installedPath("samples")).entryInfoList({"*.boxwright"}, QDir::Files, QDir::Name))
        files << info.absoluteFilePath();
    return files;
}

QString sampleTitle(const QString& file) {
    const QString name = QFileInfo(file).completeBaseName();
    return name.left(1).toUpper() + name.mid(1);
}

} // namespace boxwright
