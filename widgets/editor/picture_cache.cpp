#include "widgets/editor/picture_cache.h"

#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/tracing.h"

#include <QDateTime>
#include <QFileInfo>

namespace boxwright {

PictureCache::PictureCache() {
    connect(&m_watch, &FileWatch::touched, this, &PictureCache::reloadChanged);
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
    QMetaObject::invokeMethod(this, [this, file] { m_watch.add(file); });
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
