#include "widgets/editor/session.h"

#include "core/document/file/libraries.h"

namespace boxwright {

Session::Session(Document document) : m_history(std::move(document)) {
    connect(&m_libraries, &LibraryCache::changed, this, [this] { publish([] {}); });
}

void Session::publish(const std::function<void()>& change) {
    const EditState before = state();
    change();
    m_history.link([this](const std::vector<std::string>& files) { return m_libraries.linked(files); });
    const Changes changes = changesBetween(before, state());
    const bool isReselected = before.selection != selection();
    if (isReselected || !changes.looksTheSame())
        ++m_revision;
    if (!changes.looksTheSame())
        emit changed(changes);
    if (isReselected)
        emit selectionChanged();
    emit updated();
}

void Session::interrupt() {
    m_job.finish();
    emit interrupting();
}

void Session::reset(Document document) {
    interrupt();
    publish([&] { m_history = History(std::move(document)); });
}

void Session::swap(History& other) {
    endGesture();
    interrupt();
    publish([&] { std::swap(m_history, other); });
}

void Session::changeView(const Edit& change) {
    interrupt();
    publish([&] { m_history.changeView(change); });
}

void Session::markSaved(int historyRevision) {
    publish([&] { m_history.markSaved(historyRevision); });
}

void Session::markUnsaved() {
    publish([&] { m_history.markUnsaved(); });
}

bool Session::edit(const QString& label, const Edit& edit) {
    interrupt();
    std::optional<std::string> refusal;
    publish([&] { refusal = m_history.edit(label.toStdString(), edit); });
    if (refusal)
        emit notice(QString::fromStdString(*refusal));
    return !refusal;
}

void Session::adopt(const QString& label, EditState next) {
    interrupt();
    publish([&] {
        m_history.cancel();
        m_history.show(std::move(next));
        m_history.commit(label.toStdString());
    });
}

void Session::editInJob(const QString& label, Edit edit) {
    interrupt();
    previewInJob(label, std::move(edit), [this, label](bool) { commit(label); });
}

void Session::previewInJob(const QString& label, Edit edit, std::function<void(bool)> then) {
    constexpr std::chrono::milliseconds unnoticed(50);
    m_job.start(label,
                [this, edit = std::move(edit), then = std::move(then),
                 base = m_history.base()](const Job::Progress&) -> Job::Continuation {
                    try {
                        return [this, then, next = edited(base, edit)] {
                            publish([&] { m_history.show(next); });
                            then(true);
                        };
                    } catch (const EditError& error) {
                        return [this, then, refusal = QString::fromStdString(error.what())] {
                            emit notice(refusal);
                            then(false);
                        };
                    }
                });
    m_job.finishWithin(unnoticed);
}

void Session::replace(const QString& label, Document document) {
    interrupt();
    link(document, m_libraries.linked(document.libraries));
    publish([&] { m_history.replace(label.toStdString(), std::move(document)); });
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
    if (m_job.isRunning())
        return m_job.cancel();
    if (m_history.isPreviewing())
        return endGesture();
    interrupt();
    publish([&] { m_history.undo(); });
}

void Session::redo() {
    interrupt();
    publish([&] { m_history.redo(); });
}

bool Session::preview(const Edit& edit) {
    m_job.finish();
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

#include "moc_session.cpp"
