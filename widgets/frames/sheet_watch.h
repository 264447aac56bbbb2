// Loads the art of bodies again when its files change, as one undo step.
#pragma once
#include "widgets/editor/file_watch.h"
#include "widgets/editor/session.h"

#include <QDeadlineTimer>

namespace boxwright {

class SheetWatch : public QObject {
    Q_OBJECT
public:
    explicit SheetWatch(Session& session);

    /// Call when another project is shown. Its sheets may have changed while it was closed.
    void startOver();

private:
    /// Whether the files or the fingerprints of any sheet differ from those that it has looked at.
    bool findsNews();
    void check();
    /// False if every sheet is current. What cannot be read is left as it is, with a notice.
    bool reloadInto(Document& project, int& flagged);

    Session& m_session;
    FileWatch m_watch{400};
    std::set<QString> m_seen;
    std::map<std::string, std::set<QString>> m_picturesBySheet;
    int m_revisionOfReload = -1;
    QDeadlineTimer m_sameExport; ///< Until then, a further change is taken for the rest of the last one.
};

} // namespace boxwright
