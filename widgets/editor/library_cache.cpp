#include "widgets/editor/library_cache.h"

#include "core/document/file/libraries.h"
#include "core/exchange/files.h"

#include <QFileInfo>

namespace boxwright {

LibraryCache::LibraryCache() {
    connect(&m_watch, &FileWatch::touched, this, &LibraryCache::check);
}

std::shared_ptr<const Linked> LibraryCache::linked(const std::vector<std::string>& files) {
    const auto [entry, isNew] = m_linked.try_emplace(files);
    if (!isNew || files.empty())
        return entry->second;
    entry->second = readLibraries(files);
    for (const std::string& name : entry->second->files) {
        const QString file = QString::fromStdString(name);
        m_stamps.try_emplace(file, stampOf(file));
        m_watch.add(file);
    }
    return entry->second;
}

void LibraryCache::check() {
    if (std::ranges::all_of(m_stamps, [](const auto& entry) { return stampOf(entry.first) == entry.second; }))
        return;
    m_linked.clear();
    m_stamps.clear();
    emit changed();
}

} // namespace boxwright

#include "moc_library_cache.cpp"
