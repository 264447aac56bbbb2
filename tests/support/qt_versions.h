// What tests do differently from one version of Qt to another.
#pragma once
#include <QCoreApplication>
#include <QDropEvent>
#include <QImage>

namespace boxwright {

inline QImage flippedPicture(const QImage& picture, bool leftToRight, bool upsideDown) {
    return picture.transformed(QTransform::fromScale(leftToRight ? -1 : 1, upsideDown ? -1 : 1));
}

inline void dropOn(QObject& widget, QPointF pixel, const QMimeData& data) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    QDragEnterEvent enter(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
#else
    QDragEnterEvent enter(pixel.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
#endif
    QDropEvent drop(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&widget, &enter);
    QCoreApplication::sendEvent(&widget, &drop);
}

} // namespace boxwright
