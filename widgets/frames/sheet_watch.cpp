#include "widgets/frames/sheet_watch.h"

#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/sheets/art_source.h"
#include "widgets/common/qt_types.h"

#include <QFileInfo>

namespace boxwright {
namespace {

std::vector<const Body*> bodiesWithSheets(const Content& content) {
    std::vector<const Body*> bodies;
    for (const ProjectItem& item : content.items)
        if (const Body* body = item.as<Body>(); body && !body->sheets.empty())
            bodies.push_back(body);
    return bodies;
}

} // namespace

SheetWatch::SheetWatch(Session& session) : m_session(session) {
    connect(&m_watch, &FileWatch::touched, this, &SheetWatch::check);
    connect(&session, &Session::changed, this, [this](const Changes& changes) {
        const auto hasSheets = [this](const ItemId& id) {
            const Body* body = findBody(m_session.document(), id);
            return body && !body->sheets.empty();
        };
        if (changes.affectsAllItems || std::ranges::any_of(changes.items.added, hasSheets) ||
            std::ranges::any_of(changes.items.changed, hasSheets))
            m_watch.askAgain();
    });
}

void SheetWatch::startOver() {
    m_seen.clear();
    m_revisionOfReload = -1;
    m_watch.askAgain();
}

bool SheetWatch::findsNews() {
    const Document& project = m_session.project();
    std::vector<const Body*> bodies = bodiesWithSheets(project);
    for (const Prefab& prefab : project.prefabs)
        std::ranges::copy(bodiesWithSheets(prefab), std::back_inserter(bodies));
    bool isNews = false;
    for (const Body* body : bodies)
        for (const ArtSource& source : body->sheets) {
            if (source.files.empty())
                continue;
            const auto [pictures, isNew] = m_picturesBySheet.try_emplace(source.files.front());
            if (const std::optional<Sheet> sheet = isNew ? readSheet(source).value : std::nullopt)
                pictures->second = picturesOf(*sheet);
            std::set<QString> files = pictures->second;
            for (const std::string& file : source.files)
                files.insert(toQt(file));
            QString state = toQt(source.layout + source.pixels);
            for (const QString& file : files) {
                m_watch.add(file);
                const auto [time, size] = stampOf(file);
                state += QString(" %1 %2 ").arg(time).arg(size) + file;
            }
            isNews = m_seen.insert(state).second || isNews;
        }
    return isNews;
}

bool SheetWatch::reloadInto(Document& project, int& flagged) {
    bool hasReloaded = false;
    editEveryContent(project, [&](Document& content, const PrefabId&) {
        for (const Content before = content; const Body* body : bodiesWithSheets(before))
            for (std::size_t i = 0; i < body->sheets.size(); ++i) {
                const ArtSource& source = body->sheets[i];
                if (source.files.empty() || !QFileInfo::exists(toQt(source.files.front())))
                    continue;
                const Outcome<Sheet> sheet = readSheet(source);
                if (!sheet.value) {
                    const std::string name = QFileInfo(toQt(source.files.front())).fileName().toStdString();
                    emit m_session.notice(
                        tr("The art stays as it was. %1").arg(toQt(describe(sheet.problems.front(), name))));
                    continue;
                }
                const std::set<QString>& pictures = m_picturesBySheet[source.files.front()] =
                    picturesOf(*sheet.value);
                // Against a picture that is missing or half written, no frame would match.
                if (isCurrent(source, *sheet.value) || std::ranges::any_of(pictures, [](const QString& file) {
                        return readPicture(file).isNull();
                    }))
                    continue;
                hasReloaded = true;
                editBody(content, body->id, [&](Body& changed) {
                    flagged +=
                        reloadArt(changed, i, *sheet.value, std::max(content.world.pixelsPerMeter, 0.01));
                });
            }
    });
    return hasReloaded;
}

void SheetWatch::check() {
    constexpr int longestExport = 10000; // ms between a tool's writing the picture and the data.
    const History& history = m_session.history();
    if (history.isPreviewing() || m_session.job().isRunning())
        return m_watch.askAgain();
    if (!findsNews())
        return;
    Document reloaded = m_session.project();
    int flagged = 0;
    if (!reloadInto(reloaded, flagged))
        return;
    if (history.revision() == m_revisionOfReload && !m_sameExport.hasExpired()) {
        m_session.undo();
        findsNews();
        reloaded = m_session.project();
        flagged = 0;
        reloadInto(reloaded, flagged);
    }
    if (!m_session.edit(tr("Reload Art"), [&](EditState& state) {
            editProject(state, [&](Document& project) { project = reloaded; });
        }))
        return;
    m_revisionOfReload = history.revision();
    m_sameExport.setRemainingTime(longestExport);
    emit m_session.notice(
        flagged == 0 ? tr("The art has changed, and was loaded again.")
                     : tr("The art has changed. Frames that want a check, and are marked: %1.").arg(flagged));
}

} // namespace boxwright

#include "moc_sheet_watch.cpp"
