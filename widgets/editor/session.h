// One open project: its history, and the signals that tell every view what changed.
#pragma once
#include "core/document/history.h"
#include "widgets/editor/library_cache.h"

#include <QObject>

namespace boxwright {

class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(Document document = {});

    const EditState& state() const { return m_history.state(); }

    const Document& document() const { return state().document; }

    const Selection& selection() const { return state().selection; }

    const History& history() const { return m_history; }

    /// Rises whenever the document or the selection changes.
    int revision() const { return m_revision; }

    /// Lets the views work ahead for a document that reset() or swap() is about to bring.
    void prepareFor(Document next);

    bool isPreparing() const { return m_isPreparing; }

    /// Starts a new history.
    void reset(Document document);
    /// Puts another project's history in place of this one's.
    void swap(History& other);
    void markSaved();
    void markUnsaved();
    /// See History::changeView().
    void changeView(const Edit& change);

    LibraryCache& libraries() { return m_libraries; }

    /// One undo step. The edit runs on a worker while this waits, so it must touch no widget. A refusal is
    /// shown as a notice. That, or canceling, gives false.
    bool edit(const QString& label, const Edit& edit);
    /// See History::replace().
    void replace(const QString& label, Document document);
    void select(Selection selection);
    void setFocus(Focus focus);
    void undo();
    void redo();

    /// For gestures: see History.
    bool preview(const Edit& edit);
    /// The same on a worker, as edit() is.
    bool preview(const QString& label, const Edit& edit);
    /// Previews it, or if too much is selected for that to keep up with a drag, holds it for commit().
    void previewOrHold(Edit edit);

    bool isHolding() const { return m_held != nullptr; }

    void commit(const QString& label);
    void cancel();

signals:
    /// On a worker, before a change so large that following it would stall the window. It may not come.
    void preparing(const boxwright::Document& next);
    /// Also when only the frame in focus has changed, which leaves `changes` empty.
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
    /// What the edit makes of the state before the gesture, with the views prepared for it.
    std::optional<EditState> workOut(const QString& label, const Edit& edit);

    History m_history;
    LibraryCache m_libraries;
    Edit m_held;
    int m_revision = 0;
    bool m_isPreparing = false;
};

} // namespace boxwright
