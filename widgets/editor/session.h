// One open project: its history, and the signals that tell every view what changed.
#pragma once
#include "core/document/history.h"
#include "widgets/editor/job.h"
#include "widgets/editor/library_cache.h"

#include <QObject>

namespace boxwright {

class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(Document document = {});

    const EditState& state() const { return m_history.state(); }

    const Document& document() const { return state().document; }

    /// What is saved and exported. It differs from document() while a prefab is open.
    const Document& project() const { return state().project(); }

    const Focus& focus() const { return state().focus; }

    const Selection& selection() const { return state().selection; }

    const History& history() const { return m_history; }

    /// Rises whenever the document or the selection changes.
    int revision() const { return m_revision; }

    /// Starts a new history.
    void reset(Document document);
    /// Puts another project's history in place of this one's.
    void swap(History& other);
    /// See History::markSaved().
    void markSaved(int historyRevision);
    void markUnsaved();
    /// See History::changeView().
    void changeView(const Edit& change);

    LibraryCache& libraries() { return m_libraries; }

    /// One undo step. A refusal is shown as a notice, and gives false.
    bool edit(const QString& label, const Edit& edit);
    /// The same for an edit that may be slow, as a job that can be canceled. It must read only the state and
    /// what it holds by value. Any other change to the document first waits for it, so their order holds.
    void editInJob(const QString& label, Edit edit);

    /// One undo step to a state that edited() has made of the present one.
    void adopt(const QString& label, EditState next);

    Job& job() { return m_job; }

    /// See History::replace().
    void replace(const QString& label, Document document);
    void select(Selection selection);
    void setFocus(Focus focus);
    void undo();
    void redo();

    /// For gestures: see History.
    bool preview(const Edit& edit);
    /// The same as a job, which takes the place of an earlier one. `then` hears whether the edit is shown.
    void previewInJob(const QString& label, Edit edit, std::function<void(bool)> then);
    void commit(const QString& label);
    void cancel();

signals:
    /// It is also sent when only the frame in focus has changed, which leaves `changes` empty.
    void changed(const boxwright::Changes& changes);
    void selectionChanged();
    /// After either of those, and when the undo steps or the modified mark may have changed.
    void updated();
    /// Something else is about to change the document or the selection, so a running gesture must end.
    void interrupting();
    void notice(const QString& text);

private:
    void publish(const std::function<void()>& change);

    void endGesture();
    /// Call before any other change to the document.
    void interrupt();

    History m_history;
    LibraryCache m_libraries;
    Job m_job;
    int m_revision = 0;
};

} // namespace boxwright
