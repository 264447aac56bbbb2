// The pictures that images show, loaded once and again whenever their files change.
#pragma once
#include "widgets/editor/file_watch.h"

#include <boxwright/level.h>

#include <QImage>

#include <map>
#include <mutex>
#include <tuple>
#include <unordered_map>

namespace boxwright {

/// Any thread may ask it for a picture.
class PictureCache : public QObject {
    Q_OBJECT
public:
    PictureCache();
    /// Null if the file is missing or no picture.
    QImage picture(const std::string& file);
    /// The part of its file that the image shows, upright.
    QImage picture(const LevelImage& image);
    /// In pixels. A missing picture has the placeholder's size.
    QSizeF sizeOf(const LevelImage& image);

signals:
    void changed();

private:
    struct Entry {
        QImage image;
        std::map<std::tuple<double, double, double, double, bool>, QImage> parts;
        std::pair<qint64, qint64> stamp; ///< The file's time and size.
    };

    /// These two need the lock.
    Entry& entryOf(const std::string& file);
    void load(const QString& file, Entry& entry);
    void reloadChanged();

    std::mutex m_mutex;
    std::unordered_map<std::string, Entry> m_entries;
    FileWatch m_watch{100};
};

} // namespace boxwright
