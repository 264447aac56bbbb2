// The pictures that images show. They are loaded when first drawn, and again whenever their files change.
#pragma once
#include "widgets/editor/file_watch.h"

#include <boxwright/level.h>

#include <QCache>
#include <QImage>

#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

namespace boxwright {

/// Only for the window's thread. Past its budget, it frees the copies that were used longest ago.
class PictureCache : public QObject {
    Q_OBJECT
public:
    static constexpr qint64 defaultBudget = qint64{256} << 20; ///< Bytes.

    explicit PictureCache(qint64 budget = defaultBudget);

    /// Null if the file is missing or no picture.
    QImage picture(const std::string& file);
    /// The part of its file that the image shows, upright, with its size halved that many times.
    QImage picture(const LevelImage& image, int halvings = 0);
    /// In pixels, from the file's header. A missing picture has the placeholder's size.
    QSizeF sizeOf(const LevelImage& image);
    /// The same for a whole file, and 0 if it cannot be loaded.
    Vec2 pixelsOf(const std::string& file);
    /// The part of its file that fills its shapes, with its tint and that one. Null if it has none.
    QImage textureOf(const LevelMaterial& material, Color tint = untinted);
    bool hasTranslucentTexture(const LevelMaterial& material);
    /// One of its pictures, tinted, and smoothly scaled if `size` is another. Recent ones are kept.
    QImage variantOf(const QImage& picture, Color tint, QSize size);
    /// As far as is known without loading it.
    bool canLoad(const std::string& file);

    /// Those whose header is sound, but whose pixels could not be read.
    const std::set<std::string>& damagedFiles() const { return m_damaged; }

    qint64 bytes() const { return m_bytes; }

    qint64 budget() const { return m_budget; }

    /// Whether all pictures that it has heard of would fit the budget at their full size.
    bool hasRoomForAll() const { return m_fullBytes <= m_budget / 2; }

    /// Frees every copy, as after a project is closed.
    void clear();

signals:
    void changed();
    void foundDamage();

private:
    struct Copy {
        QImage pixels;
        std::uint64_t lastUse = 0;
    };

    /// A region's corner, size and turning, which are all 0 for the whole file, and its halvings.
    using CopyKey = std::tuple<double, double, double, double, bool, int>;

    struct Entry {
        QSize size;
        std::pair<qint64, qint64> stamp; ///< The file's time and size.
        std::map<CopyKey, Copy> copies;
    };

    Entry& entryOf(const std::string& file);
    void readHeader(const std::string& file, Entry& entry);
    QImage makeCopy(const LevelImage& image, CopyKey key);
    void freeOldCopies();
    void reloadChanged();

    qint64 m_budget;
    qint64 m_bytes = 0;
    qint64 m_fullBytes = 0;
    std::uint64_t m_useCount = 0;
    std::unordered_map<std::string, Entry> m_entries;
    std::set<std::string> m_damaged;
    std::unordered_map<qint64, bool> m_translucency;                          ///< By QImage::cacheKey().
    QCache<QString, QImage> m_variants{static_cast<qsizetype>(m_budget / 2)}; ///< Their cost is in bytes.
    FileWatch m_watch{100};
};

/// How often a picture's size can be halved and still have a pixel for each of the screen's. `scale` is the
/// screen's pixels for one of the picture's. Small pictures are never reduced.
int halvingsFor(QSizeF size, double scale);

} // namespace boxwright
