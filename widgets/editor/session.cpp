#include "widgets/editor/session.h"

namespace boxwright {

Session::Session() {
    connect(&m_libraries, &LibraryCache::changed, this, [this] { publish([] {}); });
}

void Session::publish(const std::function<void()>& change) {
    const EditState before = state();
    change();
    m_history.link([this](const std::vector<std::string>& files) { return m_libraries.linked(files); });
    if (const Changes changes = changesBetween(before.document, document());
        !changes.empty() || !changes.refocused.empty())
        emit changed(changes);
    if (before.selection != selection())
        emit selectionChanged();
    emit updated();
}

void Session::reset(Document document) {
    emit interrupting();
    publish([&] { m_history = History(std::move(document)); });
}

void Session::swap(History& other) {
    endGesture();
    emit interrupting();
    publish([&] { std::swap(m_history, other); });
}

void Session::changeView(const Edit& change) {
    emit interrupting();
    publish([&] { m_history.changeView(change); });
}

void Session::markSaved() {
    publish([&] { m_history.markSaved(); });
}

void Session::markUnsaved() {
    publish([&] { m_history.markUnsaved(); });
}

bool Session::edit(const QString& label, const Edit& edit) {
    emit interrupting();
    std::optional<std::string> refusal;
    publish([&] { refusal = m_history.edit(label.toStdString(), edit); });
    if (refusal)
        emit notice(QString::fromStdString(*refusal));
    return !refusal;
}

void Session::endGesture() {
    if (!m_history.isPreviewing())
        return;
    emit interrupting();
    cancel();
}

void Session::setFocus(Focus focus) {
    endGesture();
    publish([&] { m_history.setFocus(std::move(focus)); });
}

void Session::select(Selection selection) {
    endGesture();
    publish([&] { m_history.select(std::move(selection)); });
}

void Session::undo() {
    const bool wasMidGesture = m_history.isPreviewing();
    emit interrupting();
    publish([&] { wasMidGesture ? m_history.cancel() : m_history.undo(); });
}

void Session::redo() {
    emit interrupting();
    publish([&] { m_history.redo(); });
}

bool Session::preview(const Edit& edit) {
    std::optional<std::string> refusal;
    publish([&] { refusal = m_history.preview(edit); });
    if (refusal)
        emit notice(QString::fromStdString(*refusal));
    return !refusal;
}

void Session::commit(const QString& label) {
    publish([&] { m_history.commit(label.toStdString()); });
}

void Session::cancel() {
    publish([&] { m_history.cancel(); });
}

} // namespace boxwright
