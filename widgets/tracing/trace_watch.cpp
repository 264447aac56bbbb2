#include "widgets/tracing/trace_watch.h"

#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/traced_figure.h"
#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

void forEachTraced(const Content& content,
                   const std::function<void(const ProjectItem&, const Image&)>& visit) {
    for (const ProjectItem& item : content.items)
        for (const Image& image : item.images())
            if (image.trace)
                visit(item, image);
}

} // namespace

TraceWatch::TraceWatch(Session& session) : m_session(session) {
    connect(&m_watch, &FileWatch::touched, this, &TraceWatch::check);
    connect(&session, &Session::changed, this, [this](const Changes& changes) {
        const auto isTracedItem = [this](const ItemId& id) {
            return std::ranges::any_of(m_session.document().items.find(id)->images(),
                                       [](const Image& image) { return bool(image.trace); });
        };
        if (changes.affectsAllItems || std::ranges::any_of(changes.items.added, isTracedItem) ||
            std::ranges::any_of(changes.items.changed, isTracedItem))
            m_watch.askAgain();
    });
}

void TraceWatch::startOver() {
    m_seen.clear();
    m_watch.askAgain();
}

std::map<std::string, QImage> TraceWatch::changedPictures() {
    std::map<std::string, QImage> pictures;
    const auto look = [&](const ProjectItem&, const Image& image) {
        const QString file = toQt(image.file);
        m_watch.add(file);
        const auto [time, size] = stampOf(file);
        if (m_seen.insert(QString("%1 %2 ").arg(time).arg(size) + toQt(image.trace->pixels) + file).second &&
            !pictures.contains(image.file))
            pictures[image.file] = readPicture(file);
    };
    forEachTraced(m_session.project(), look);
    for (const Prefab& prefab : m_session.project().prefabs)
        forEachTraced(prefab, look);
    return pictures;
}

void TraceWatch::check() {
    if (m_session.history().isPreviewing() || m_session.job().isRunning())
        return m_watch.askAgain();
    const std::map<std::string, QImage> pictures = changedPictures();
    if (pictures.empty())
        return;
    Document retraced = m_session.project();
    std::map<TraceState, QStringList> names;
    editEveryContent(retraced, [&](Document& content, const PrefabId&) {
        forEachTraced(Content(content), [&](const ProjectItem& item, const Image& image) {
            const QImage picture =
                pictures.contains(image.file) ? regionOf(pictures.at(image.file), image) : QImage();
            const TraceState state = traceStateOf(*item.figure(), image, picture, content.world);
            names[state] << isolated(toQt(nameOf(item)));
            if (state == TraceState::Outdated)
                editFigure(content, item.id(), [&](Figure& figure) {
                    traceInto(figure, image.id, picture, content.world, *image.trace);
                });
        });
    });
    if (names.contains(TraceState::Outdated) && m_session.edit(tr("Trace Again"), [&](EditState& state) {
            editProject(state, [&](Document& project) { project = retraced; });
        }))
        emit m_session.notice(tr("The art has changed, so these were traced again: %1")
                                  .arg(names[TraceState::Outdated].join(", ")));
    if (names.contains(TraceState::Edited))
        emit m_session.notice(tr("The art has changed, but these keep the shapes that you edited: %1")
                                  .arg(names[TraceState::Edited].join(", ")));
}

} // namespace boxwright
