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

const QImage& PictureCache::picture(const std::string& file) {
    const auto [entry, isNew] = m_entries.try_emplace(file);
    if (isNew)
        load(QString::fromStdString(file), entry->second);
    return entry->second.image;
}

const QImage& PictureCache::picture(const LevelImage& image) {
    const QImage& whole = picture(image.file);
    if (!image.size)
        return whole;
    const auto [part, isNew] = m_entries[image.file].parts.try_emplace(
        {image.corner.x, image.corner.y, image.size->x, image.size->y, image.rotated});
    if (isNew)
        part->second = regionOf(whole, image);
    return part->second;
}

QSizeF PictureCache::sizeOf(const LevelImage& image) {
    if (image.size)
        return {image.size->x, image.size->y};
    return picture(image).isNull() ? QSize(64, 64) : picture(image).size();
}

void PictureCache::load(const QString& file, Entry& entry) {
    entry.stamp = stampOf(file);
    entry.parts.clear();
    entry.image = QFileInfo(file).isFile() ? readPicture(file) : QImage();
    for (const QString& path : {file, QFileInfo(file).path()})
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void PictureCache::reloadChanged() {
    bool anyChanged = false;
    for (auto& [name, entry] : m_entries) {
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
