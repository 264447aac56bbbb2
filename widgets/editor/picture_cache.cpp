#include "widgets/editor/picture_cache.h"

#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/tracing.h"

#include <bit>

namespace boxwright {
namespace {

qint64 bytesAtFullSize(QSize size) {
    return size.isEmpty() ? 0 : qint64{4} * size.width() * size.height();
}

QImage halved(const QImage& picture, int times) {
    return times == 0 || picture.isNull()
               ? picture
               : picture.scaled(std::max(picture.width() >> times, 1), std::max(picture.height() >> times, 1),
                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

int halvingsFor(QSizeF size, double scale) {
    constexpr double smallestReduced = 256; // Pixels of the longer side.
    int halvings = 0;
    for (double side = std::max(size.width(), size.height()); side >= 2 * smallestReduced && scale <= 0.5;
         side /= 2, scale *= 2)
        ++halvings;
    return halvings;
}

PictureCache::PictureCache(qint64 budget) : m_budget(budget) {
    connect(&m_watch, &FileWatch::touched, this, &PictureCache::reloadChanged);
}

PictureCache::Entry& PictureCache::entryOf(const std::string& file) {
    const auto [entry, isNew] = m_entries.try_emplace(file);
    if (isNew)
        readHeader(file, entry->second);
    return entry->second;
}

void PictureCache::readHeader(const std::string& file, Entry& entry) {
    const QString path = QString::fromStdString(file);
    for (const auto& [key, copy] : entry.copies)
        m_bytes -= copy.pixels.sizeInBytes();
    m_fullBytes -= bytesAtFullSize(entry.size);
    entry = {pictureSize(path), stampOf(path), {}};
    m_fullBytes += bytesAtFullSize(entry.size);
    m_damaged.erase(file);
    if (!isBuiltIn(file))
        m_watch.add(path);
}

QImage PictureCache::picture(const std::string& file) {
    return picture(LevelImage{.file = file});
}

QImage PictureCache::picture(const LevelImage& image, int halvings) {
    Entry& entry = entryOf(image.file);
    const CopyKey key = image.size ? CopyKey(image.corner.x, image.corner.y, image.size->x, image.size->y,
                                             image.rotated, halvings)
                                   : CopyKey(0, 0, 0, 0, false, halvings);
    auto copy = entry.copies.find(key);
    if (copy == entry.copies.end()) {
        QImage pixels = makeCopy(image, key);
        m_bytes += pixels.sizeInBytes();
        freeOldCopies();
        copy = entry.copies.emplace(key, Copy{std::move(pixels)}).first;
    }
    copy->second.lastUse = ++m_useCount;
    return copy->second.pixels;
}

QImage PictureCache::makeCopy(const LevelImage& image, CopyKey key) {
    if (!canLoad(image.file))
        return {};
    const std::map<CopyKey, Copy>& copies = entryOf(image.file).copies;
    int& finer = std::get<int>(key);
    const int halvings = finer;
    while (--finer >= 0)
        if (const auto found = copies.find(key); found != copies.end())
            return halved(found->second.pixels, halvings - finer);
    // A sheet is kept whole, since its other regions will be wanted too.
    if (image.size)
        return halved(regionOf(picture(image.file), image), halvings);
    const QImage whole = readPicture(QString::fromStdString(image.file));
    if (whole.isNull()) {
        m_damaged.insert(image.file);
        emit foundDamage();
    }
    return halved(whole, halvings);
}

void PictureCache::freeOldCopies() {
    if (m_bytes <= m_budget)
        return;
    std::map<std::uint64_t, std::pair<Entry*, CopyKey>> byUse;
    for (auto& [file, entry] : m_entries)
        for (const auto& [key, copy] : entry.copies)
            byUse[copy.lastUse] = {&entry, key};
    // Freeing a little more than it must spares the next few copies this search.
    for (auto oldest = byUse.begin(); oldest != byUse.end() && m_bytes > m_budget - m_budget / 16; ++oldest) {
        const auto& [entry, key] = oldest->second;
        m_bytes -= entry->copies.extract(key).mapped().pixels.sizeInBytes();
    }
}

QSizeF PictureCache::sizeOf(const LevelImage& image) {
    const QSize whole = entryOf(image.file).size;
    return image.size ? QSizeF(image.size->x, image.size->y) : whole.isEmpty() ? QSize(64, 64) : whole;
}

Vec2 PictureCache::pixelsOf(const std::string& file) {
    const QSizeF size = canLoad(file) ? entryOf(file).size : QSize(0, 0);
    return {size.width(), size.height()};
}

QImage PictureCache::textureOf(const LevelMaterial& material, Color tint) {
    if (material.texture.empty())
        return {};
    const QImage part = picture(texturePartOf(material));
    return variantOf(part, tinted(material.textureTint, tint), part.size());
}

bool PictureCache::hasTranslucentTexture(const LevelMaterial& material) {
    const QImage part = material.texture.empty() ? QImage() : picture(texturePartOf(material));
    const auto [known, isNew] = m_translucency.try_emplace(part.cacheKey());
    if (isNew)
        known->second = isTranslucent(part);
    return known->second;
}

QImage PictureCache::variantOf(const QImage& picture, Color tint, QSize size) {
    if (picture.isNull() || (tint == untinted && size == picture.size()))
        return picture;
    const QString key = QString::asprintf("%lld %x %d %d", picture.cacheKey(),
                                          std::bit_cast<std::uint32_t>(tint), size.width(), size.height());
    if (const QImage* known = m_variants.object(key))
        return *known;
    QImage made = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                      .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const Color factors = tinted(tint, {tint.alpha, tint.alpha, tint.alpha, 0xff});
    if (tint != untinted)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(made.bits()), made.sizeInBytes() / 4))
            pixel =
                qRgba((qRed(pixel) * factors.red + 127) / 255, (qGreen(pixel) * factors.green + 127) / 255,
                      (qBlue(pixel) * factors.blue + 127) / 255, (qAlpha(pixel) * factors.alpha + 127) / 255);
    m_variants.insert(key, new QImage(made), made.sizeInBytes());
    return made;
}

bool PictureCache::canLoad(const std::string& file) {
    return !entryOf(file).size.isEmpty() && !m_damaged.contains(file);
}

void PictureCache::clear() {
    for (auto& [file, entry] : m_entries)
        entry.copies.clear();
    m_bytes = 0;
    m_variants.clear();
}

void PictureCache::reloadChanged() {
    bool anyChanged = false;
    for (auto& [file, entry] : m_entries) {
        if (stampOf(QString::fromStdString(file)) == entry.stamp)
            continue;
        readHeader(file, entry);
        anyChanged = true;
    }
    if (anyChanged)
        emit changed();
}

} // namespace boxwright

#include "moc_picture_cache.cpp"
