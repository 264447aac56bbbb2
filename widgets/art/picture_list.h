// The pictures that a project can use, as a list of thumbnails that can be dragged onto the canvas.
#pragma once
#include "widgets/editor/editor.h"

#include <QAbstractListModel>
#include <QIcon>

namespace boxwright {

class PictureList : public QAbstractListModel {
public:
    static constexpr QSize thumbnailSize{56, 56};

    PictureList(Editor& editor, QObject* parent) : QAbstractListModel(parent), m_editor(editor) {}

    /// Lists those in the folder, which may be empty, those that the project uses, and the built-in props.
    void refresh(const QString& folder);

    const QString& fileAt(const QModelIndex& index) const { return m_files[index.row()]; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_files.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    QIcon thumbnailOf(const QString& file) const;

    Editor& m_editor;
    QStringList m_files;
    mutable QHash<QString, std::pair<std::pair<qint64, qint64>, QIcon>>
        m_thumbnails; ///< With their files' stamps.
};

} // namespace boxwright
