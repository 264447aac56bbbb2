// The one door for change, and the snapshots behind undo.
#pragma once
#include "core/document/shown_shapes.h"

#include <deque>

namespace boxwright {

/// The state after the edit, with nothing left dangling. Throws EditError. Any thread may call it.
EditState edited(const EditState& before, const Edit& edit);

class History {
public:
    static constexpr std::size_t defaultUndoBytes = std::size_t{256} << 20;

    explicit History(Document document = {}, std::size_t maxUndoBytes = defaultUndoBytes);

    const EditState& state() const { return m_current; }

    void select(Selection selection);
    /// This also selects the body in focus.
    void setFocus(Focus focus);
    /// For what is no edit: opening a prefab, or choosing the current layer.
    void changeView(const Edit& change);

    /// Reads the libraries that a document lists. It is asked after every change, and so should remember.
    using Linker = std::function<std::shared_ptr<const Linked>(const std::vector<std::string>& libraries)>;

    void link(const Linker& linker);

    /// One undo step to a document from a file. Unlike an edit it stays exactly as it is, whatever it refers
    /// to.
    void replace(std::string label, Document document);

    /// Applies the edit to a copy and keeps that as one undo step, unless the project is the same.
    /// Returns why the edit refused, if it did.
    std::optional<std::string> edit(std::string label, const Edit& edit);

    /// Shows the edit applied to the state before the gesture, in place of the last one shown.
    std::optional<std::string> preview(const Edit& edit);
    /// The same for what edited() has made of base().
    void show(EditState next);
    /// Ends the gesture as one undo step. The oldest steps go once all of them take more than `maxUndoBytes`.
    void commit(std::string label);
    void cancel();

    bool isPreviewing() const { return m_base.has_value(); }

    /// The state before the gesture, or the current one.
    const EditState& base() const { return m_base ? *m_base : m_current; }

    /// Null if there is no such step.
    const std::string* undoLabel() const { return m_undo.empty() ? nullptr : &m_undo.back().label; }

    const std::string* redoLabel() const { return m_redo.empty() ? nullptr : &m_redo.back().label; }

    void undo() { travel(m_undo, m_redo); }

    void redo() { travel(m_redo, m_undo); }

    /// Names the current state. Undo and redo bring a state's number back with it.
    int revision() const { return m_revision; }

    /// The file holds the state that had this revision, whatever has been edited since.
    void markSaved(int revision) {
        m_savedRevision = revision;
        m_isFileStale = false;
    }

    /// For when the file no longer holds any of its states.
    void markUnsaved() { m_isFileStale = true; }

    bool hasEditsSinceSave() const { return m_revision != m_savedRevision; }

    bool isModified() const { return m_isFileStale || hasEditsSinceSave(); }

private:
    struct Step {
        std::string label;
        EditState state;
        int revision;
        std::size_t bytes; ///< An estimate of what only this step keeps in memory.
    };

    void travel(std::deque<Step>& from, std::deque<Step>& to);

    EditState m_current;
    std::optional<EditState> m_base;
    std::deque<Step> m_undo;
    std::deque<Step> m_redo;
    std::size_t m_maxUndoBytes;
    int m_revision = 0;
    int m_lastRevision = 0;
    int m_savedRevision = 0;
    bool m_isFileStale = false;
};

} // namespace boxwright
