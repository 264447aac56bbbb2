#include "core/exchange/shipping/game.h"

#include "core/document/bake/bake_once.h"
#include "core/document/bake/reference_problems.h"
#include "core/exchange/files.h"
#include "core/exchange/level_links.h"
#include "core/exchange/picture.h"
#include "core/geometry/cancellation.h"

#include <boxwright/draw_list.h>

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>

namespace boxwright {
namespace {

/// Levels are written as if the folder were here. Their paths then hold nothing of this machine.
const QString gameRoot = "/game/";

class GameGatherer {
public:
    explicit GameGatherer(Look look) : m_look(look) {}

    /// Gives its name in the folder. A project is added only once.
    QString add(GameSource source) {
        const QString key = source.file.isEmpty() ? QString() : finalPath(source.file);
        if (m_names.contains(key))
            return m_names[key];
        const QString wanted = source.name;
        for (int number = 2; !m_takenNames.insert(source.name.toLower()).second; ++number)
            source.name = wanted + '-' + QString::number(number);
        m_waiting.push_back(source);
        return m_names[key] = source.name;
    }

    Game finish() {
        while (!m_waiting.empty()) {
            checkIn();
            GameSource source = std::move(m_waiting.front());
            m_waiting.erase(m_waiting.begin());
            Problems problems = gather(source);
            if (!problems.empty())
                m_game.reports.push_back(
                    {source.file.isEmpty() ? source.name : source.file, std::move(problems)});
        }
        return std::move(m_game);
    }

private:
    Problems gather(const GameSource& source) {
        const Outcome<Document> project =
            source.document ? Outcome<Document>{source.document} : openProject(source.file);
        if (!project.value)
            return project.problems;
        Baked baked = bakeOnce(*project.value, inspectPicture, m_look);
        if (!baked.isPlayable())
            return std::move(baked.problems);
        Level level = *baked.level;
        renameFiles(level, [this](std::string& file) { file = innerPathOf(file); });
        changeActions(level, [this](Action& action) {
            if (const QString next = QString::fromStdString(action.level); !next.isEmpty())
                action.level = (gameRoot + add({next, QFileInfo(next).completeBaseName()}) + ".level.json")
                                   .toStdString();
        });
        for (const std::vector<std::string>& files : {picturesOf(level), soundsOf(level)})
            for (const std::string& file : files)
                m_game.usedAssets.insert(QString::fromStdString(file).mid(gameRoot.size()));
        Outcome<PartedText> text = textToExport(level, toPath(gameRoot + source.name).parent_path());
        if (text.value)
            m_game.levels.push_back(
                {source.file, source.name, text.value->joined(), level.world.engine, project.value->runs});
        std::ranges::move(text.problems, std::back_inserter(baked.problems));
        return std::move(baked.problems);
    }

    /// A file that is no picture or sound is never taken along: a project may come from anywhere.
    std::string innerPathOf(const std::string& file) {
        const auto [known, isNew] = m_innerPaths.try_emplace(file);
        if (!isNew || file.empty())
            return known->second;
        const QString source = QString::fromStdString(file);
        const QFileInfo info(source);
        const bool isSound = !isPicture(source) && !checkReference({}, Reference::Sound, file);
        QString inner = "missing/" + info.fileName();
        if (isSound || isPicture(source)) {
            const QByteArray digest = QCryptographicHash::hash(QByteArray::fromStdString(contentsOf(source)),
                                                               QCryptographicHash::Sha256);
            inner = (isSound ? "sounds/" : "pictures/") + info.completeBaseName() + '-' +
                    digest.toHex().left(8) + (info.suffix().isEmpty() ? "" : '.' + info.suffix());
            m_game.assets[inner] = source;
        }
        return known->second = (gameRoot + inner).toStdString();
    }

    Look m_look;
    Game m_game;
    std::vector<GameSource> m_waiting;
    std::map<QString, QString> m_names; ///< By the project's file.
    std::set<QString> m_takenNames;     ///< In lower case, since some file systems ignore it.
    std::map<std::string, std::string> m_innerPaths;
};

bool hasOwnController(const Document& document) {
    return std::ranges::any_of(itemsOfKind<Body>(document),
                               [](const Body& body) { return bool(body.controller); });
}

} // namespace

bool Game::isWhole() const {
    return std::ranges::none_of(reports,
                                [](const FileProblems& report) { return hasErrors(report.problems); });
}

Game gatherGame(std::vector<GameSource> sources, Look look) {
    GameGatherer gatherer(look);
    for (GameSource& source : sources)
        gatherer.add(std::move(source));
    return gatherer.finish();
}

std::vector<GameSource> projectsIn(const QString& folder, QStringList& libraries) {
    std::vector<GameSource> sources;
    std::set<QString> linked;
    for (QDirIterator files(folder, {"*.boxwright"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        const QString inner =
            QDir(QFileInfo(folder).absoluteFilePath()).relativeFilePath(files.fileInfo().absoluteFilePath());
        sources.push_back({file, inner.section('.', 0, -2), openProject(file).value});
        if (const std::optional<Document>& document = sources.back().document)
            for (const std::string& library : document->libraries)
                linked.insert(finalPath(QString::fromStdString(library)));
    }
    std::ranges::sort(sources, {}, &GameSource::file);
    std::erase_if(sources, [&](const GameSource& source) {
        const bool isLibrary =
            source.document && (source.document->items.empty() || (linked.contains(finalPath(source.file)) &&
                                                                   !hasOwnController(*source.document)));
        if (isLibrary)
            libraries << source.file;
        return isLibrary;
    });
    return sources;
}

} // namespace boxwright
