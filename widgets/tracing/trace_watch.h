// Traces bodies again when their pictures change, as one undo step.
#pragma once
#include "widgets/editor/file_watch.h"
#include "widgets/editor/session.h"

namespace boxwright {

class TraceWatch : public QObject {
public:
    explicit TraceWatch(Session& session);

    /// Call when another project is shown. Its pictures may have changed while it was closed.
    void startOver();

private:
    /// The pictures with a trace that it has not yet compared with their present state.
    std::map<std::string, QImage> changedPictures();
    void check();

    Session& m_session;
    FileWatch m_watch{400};
    std::set<QString> m_seen;
};

} // namespace boxwright
