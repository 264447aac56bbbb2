// Gathers levels, those that they lead to, and the files that all of them name, with paths inside one folder.
#pragma once
#include "core/document/bake/bake.h"

#include <QString>

namespace boxwright {

struct GameSource {
    QString file;                     ///< Empty for a project that has not been saved.
    QString name;                     ///< Of its level in the folder, without a suffix.
    std::optional<Document> document; ///< Without one, the file is read.
};

struct GameLevel {
    QString source;
    QString name;
    std::string text;
    Box2dVersion engine;
    std::vector<SavedRun> runs;

    QString file() const { return name + ".level.json"; }
};

struct FileProblems {
    QString file;
    Problems problems;
};

struct Game {
    std::vector<GameLevel> levels;     ///< The sources come first, in their order.
    std::map<QString, QString> assets; ///< The pictures and sounds, from the inner path to the file.
    std::set<QString> usedAssets;      ///< Those that a level can draw or play.
    std::vector<FileProblems> reports;

    /// If not, it lacks levels and must not be written.
    bool isWhole() const;
};

/// An asset's name has a part that comes from its content, so two exports into one folder never clash.
Game gatherGame(std::vector<GameSource> sources, Look look);

/// Every project in the folder and its subfolders. Libraries go to `libraries` instead: projects that have no
/// items, or that another links and that have no one to steer.
std::vector<GameSource> projectsIn(const QString& folder, QStringList& libraries);

} // namespace boxwright
