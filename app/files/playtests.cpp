#include "app/files/playtests.h"

#include "app/actions/actions.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/runs/playtest.h"
#include "core/engines/engines.h"
#include "core/exchange/files.h"
#include "core/runtime/format/record_file.h"
#include "widgets/common/qt_types.h"

#include <QDir>

namespace boxwright {
namespace {

QString secondsText(const Attempt& attempt, std::int64_t steps) {
    return QString::number(static_cast<double>(steps) / attempt.stepRate, 'f', 2);
}

Showing showingOf(const Attempt& attempt, const std::optional<Parting>& parting, const Level& level,
                  const QString& project) {
    Showing showing{.upTo = attempt.steps, .stopsAt = parting ? parting->step : attempt.steps};
    for (const auto& [x, y, angle] : attempt.poses)
        showing.way.push_back({x, y});
    if (!parting) {
        showing.caption = actionText("The playtester's run of %1 s. This replay matches it all the way.")
                              .arg(secondsText(attempt, attempt.steps));
        return showing;
    }
    showing.mark = parting->recorded;
    const QString cause = toQt(attempt.level) != project
                              ? actionText("It was played on \"%1\".").arg(toQt(attempt.level))
                          : level.world.engine == Box2dVersion::Box2d3
                              ? actionText("The page runs Box2D 2.4, and this level Box2D 3.")
                              : actionText("The level may have changed since it was published.");
    showing.caption = actionText("This replay parts from the playtester's run at %1 s, in step %2. %3 The "
                                 "dashed line is their way.")
                          .arg(secondsText(attempt, parting->step), QString::number(parting->step), cause);
    return showing;
}

void watchAttempt(MainWindow& window, const Attempt& attempt) {
    window.preview().stop();
    window.editor().session.changeView(closePrefab);
    window.files().job().start(actionText("Replaying"), [&window, attempt, project = window.files().name(),
                                                         bake = window.editor().bakes.bakeOf(
                                                             window.editor().session.project())](
                                                            const Job::Progress& progress) {
        const std::optional<Baked> baked = bake(progress);
        Showing showing;
        if (baked && baked->isPlayable())
            if (const auto run =
                    nearestEngine(baked->level->world.engine).start(baked->level, scriptOf(attempt)).value)
                showing = showingOf(attempt, findParting(**run, attempt), *baked->level, project);
        return [&window, attempt, showing] {
            window.canvas().setFocus();
            window.preview().show(scriptOf(attempt), showing);
        };
    });
}

std::optional<int> chooseAttempt(MainWindow& window, const std::vector<Attempt>& attempts) {
    QStringList names;
    int suggestion = 0;
    for (const Attempt& attempt : attempts) {
        if (toQt(attempt.level) == window.files().name())
            suggestion = static_cast<int>(names.size());
        names << (attempt.finished ? actionText("%1. %2: finished, %3 s")
                                   : actionText("%1. %2: not finished, %3 s"))
                     .arg(QString::number(names.size() + 1), toQt(attempt.level),
                          secondsText(attempt, attempt.steps));
    }
    return names.size() == 1 ? 0 : window.files().dialogs().chooseAttempt(window, names, suggestion);
}

} // namespace

void openPlaytest(MainWindow& window, const QString& file) {
    ProjectFiles& files = window.files();
    files.job().queue([&window, &files, file] {
        const Outcome<std::string> text = readWholeFile(toPath(file));
        const auto attempts = text.value ? readPlaytest(*text.value)
                                         : Outcome<std::vector<Attempt>>{std::nullopt, text.problems};
        if (!attempts.value)
            return files.showFailure(actionText("The run cannot be opened."), attempts.problems, file);
        const std::optional<int> chosen = chooseAttempt(window, *attempts.value);
        if (!chosen)
            return;
        const Attempt& attempt = attempts.value->at(*chosen);
        const QString name = QFileInfo(toQt(attempt.level)).fileName();
        const QString beside = QFileInfo(files.file()).dir().filePath(name + ".boxwright");
        if (name == files.name() || files.file().isEmpty() || !QFileInfo(beside).isFile())
            return watchAttempt(window, attempt);
        files.open(beside, [&window, attempt] { watchAttempt(window, attempt); });
    });
}

} // namespace boxwright
