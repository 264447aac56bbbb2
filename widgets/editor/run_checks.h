// Plays the project's saved runs as a job after every bake, and joins their losses to the bake's problems.
#pragma once
#include "widgets/editor/bake_service.h"

namespace boxwright {

class RunChecks : public QObject {
    Q_OBJECT
public:
    RunChecks(Session& session, BakeService& bakes);

    /// The latest bake's, a warning for each run that lost when it was last played, and the findings.
    const Problems& problems() const { return m_problems; }

    const Problems& losses() const { return m_losses; }

    /// Of Explore.
    void setFindings(Problems findings);
    void setScriptFindings(Problems findings);

    /// Whether the runs have been played on the level as it is.
    bool isCurrent() const { return m_bakes.isCurrent() && !m_delay.isActive() && !m_job.isRunning(); }

signals:
    void problemsChanged();

private:
    void start();
    void publish();

    Session& m_session;
    BakeService& m_bakes;
    Job m_job;
    QTimer m_delay;
    Problems m_losses;
    Problems m_findings;
    Problems m_scriptFindings;
    Problems m_problems;
};

} // namespace boxwright
