// Explores the level as a job, keeps what was found, and shows its routes in the preview.
#pragma once
#include "core/explore/explore.h"
#include "widgets/preview/preview.h"

namespace boxwright {

class Playtester : public QObject {
    Q_OBJECT
public:
    Playtester(Editor& editor, Preview& preview);

    std::string goal; ///< Empty for the level's own.
    double seconds = 10;

    /// It begins with the routes of the last search.
    void start();
    /// What was found so far stays.
    void stop();
    void forget();

    bool isSearching() const { return m_mailbox != nullptr; }

    /// Null before the first search. It grows while one runs.
    const Exploration* found() const { return m_editor.exploration.get(); }

    /// Whether that is of the level as it is now. Only then can its routes be shown.
    bool isCurrent() const { return found() && m_editor.isExplorationCurrent; }

    QString summary() const;

    Job& job() { return m_job; }

    void watchWin();
    void watch(const Problem& finding);
    /// Once a replay has confirmed the route. With `takesOver`, the designer plays on from its end.
    void goTo(const Arrival& arrival, Stance stance, bool takesOver);
    void saveWin();
    /// Finds new inputs for a saved run, as one undo step.
    void repair(const std::string& run);

signals:
    void changed();

private:
    struct Mailbox;

    void withLevel(const std::function<void(const std::shared_ptr<const Level>&)>& use);
    void show(const Route& route, const QString& caption, bool takesOver = false);
    void take(std::shared_ptr<const Exploration> exploration);
    void followBake();
    void endSearch();

    Editor& m_editor;
    Preview& m_preview;
    Job m_job;
    Job m_routeJob; ///< A place can be clicked while the search goes on.
    QTimer m_poll;
    std::shared_ptr<Mailbox> m_mailbox; ///< Of the search that runs.
    std::shared_ptr<const Level> m_level;
    bool m_isWhole = false; ///< The search has come to its end.
    QString m_refusal;
};

} // namespace boxwright
