#include "widgets/art/picture_list.h"

#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>

#include <utility>

namespace boxwright {
namespace {

/// A project may lie in a home folder, so the search is bounded. The copies that an export makes are left
/// out.
void addPicturesIn(const QString& folder, std::set<QString>& files) {
    constexpr qsizetype maxFolders = 200;
    constexpr std::size_t maxFiles = 3000;
    QStringList folders{folder};
    for (qsizetype i = 0; i < std::min(folders.size(), maxFolders) && files.size() < maxFiles; ++i) {
        const QDir directory(folders[i]);
        for (const QString& name :
             directory.entryList({"*.png", "*.jpg", "*.jpeg", "*.bmp", "*.gif", "*.webp"}, QDir::Files))
            files.insert(directory.filePath(name));
        for (const QString& name : directory.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            if (!name.endsWith(".images") && name != "node_modules")
                folders << directory.filePath(name);
    }
}

} // namespace

void PictureList::refresh(const QString& folder) {
    std::set<QString> files;
    if (!folder.isEmpty())
        addPicturesIn(folder, files);
    std::set<std::string_view> used;
    for (const ProjectItem& item : m_editor.session.document().items)
        for (const Image& image : item.images())
            if (!isBuiltIn(image.file) && used.insert(image.file).second)
                files.insert(toQt(image.file));
    QStringList listed(files.begin(), files.end());
    for (const QFileInfo& builtIn : QDir(":/art").entryInfoList({"prop-*"}))
        listed << builtIn.filePath();
    if (listed == m_files)
        return;
    beginResetModel();
    m_files = std::move(listed);
    m_thumbnails.clear();
    endResetModel();
}

QIcon PictureList::thumbnailOf(const QString& file) const {
    auto& [stamp, thumbnail] = m_thumbnails[file];
    if (std::exchange(stamp, stampOf(file)) == stampOf(file) && !thumbnail.isNull())
        return thumbnail;
    const QImage picture = readPicture(file);
    const QSize size = thumbnailSize * qApp->devicePixelRatio();
    const bool isSmall = picture.width() <= size.width() && picture.height() <= size.height();
    QPixmap tile(size);
    tile.fill(thumbnailGround);
    const QImage fitted = picture.isNull()
                              ? picture
                              : picture.scaled(size, Qt::KeepAspectRatio,
                                               isSmall ? Qt::FastTransformation : Qt::SmoothTransformation);
    QPainter(&tile).drawImage(tile.rect().center() - fitted.rect().center(), fitted);
    tile.setDevicePixelRatio(qApp->devicePixelRatio());
    thumbnail = tile;
    thumbnail.addPixmap(tile, QIcon::Selected); // Qt would otherwise tint the art.
    return thumbnail;
}

QVariant PictureList::data(const QModelIndex& index, int role) const {
    const QString& file = fileAt(index);
    if (role == Qt::DecorationRole)
        return thumbnailOf(file);
    if (role == Qt::ToolTipRole)
        return plainToolTip(
            QDir::toNativeSeparators(file) +
            boxwright::tr("\nDrag it onto the canvas, or click it and paint. Ctrl+click chooses several."));
    if (role != Qt::DisplayRole)
        return {};
    const QString name = QFileInfo(file).completeBaseName();
    return isBuiltIn(file.toStdString()) ? name.section('-', 1) : name;
}

Qt::ItemFlags PictureList::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QStringList PictureList::mimeTypes() const {
    return {Canvas::pictureMimeType};
}

QMimeData* PictureList::mimeData(const QModelIndexList& indexes) const {
    auto* dragged = new QMimeData;
    dragged->setData(Canvas::pictureMimeType, fileAt(indexes.back()).toUtf8());
    return dragged;
}

} // namespace boxwright
