#include "widgets/editor/picture_cache.h"

#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/tracing.h"

#include <QDateTime>
#include <QFileInfo>

namespace boxwright {

PictureCache::PictureCache() {
    // Paint programs write in several goes, or replace the file, which only its folder shows.
    m_settle.setSingleShot(true);
    m_settle.setInterval(100);
    connect(&m_settle, &QTimer::timeout, this, &PictureCache::reloadChanged);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
}

PictureCache::Entry& PictureCache::entryOf(const std::string& file) {
    const auto [entry, isNew] = m_entries.try_emplace(file);
    if (isNew)
        load(QString::fromStdString(file), entry->second);
    return entry->second;
}

QImage PictureCache::picture(const std::string& file) {
    const std::scoped_lock lock(m_mutex);
    return entryOf(file).image;
}

QImage PictureCache::picture(const LevelImage& image) {
    const std::scoped_lock lock(m_mutex);
    Entry& entry = entryOf(image.file);
    if (!image.size)
        return entry.image;
    const auto [part, isNew] = entry.parts.try_emplace(
        {image.corner.x, image.corner.y, image.size->x, image.size->y, image.rotated});
    if (isNew)
        part->second = regionOf(entry.image, image);
    return part->second;
}

QSizeF PictureCache::sizeOf(const LevelImage& image) {
    if (image.size)
        return {image.size->x, image.size->y};
    const QImage whole = picture(image);
    return whole.isNull() ? QSize(64, 64) : whole.size();
}

void PictureCache::load(const QString& file, Entry& entry) {
    entry.stamp = stampOf(file);
    entry.parts.clear();
    entry.image = QFileInfo(file).isFile() ? readPicture(file) : QImage();
    QMetaObject::invokeMethod(this, [this, file] {
        for (const QString& path : {file, QFileInfo(file).path()})
            if (QFileInfo::exists(path))
                m_watcher.addPath(path);
    });
}

void PictureCache::reloadChanged() {
    bool anyChanged = false;
    for (const std::scoped_lock lock(m_mutex); auto& [name, entry] : m_entries) {
        const QString file = QString::fromStdString(name);
        if (stampOf(file) == entry.stamp)
            continue;
        load(file, entry);
        anyChanged = true;
    }
    if (anyChanged)
        emit changed();
}

} // namespace boxwright
