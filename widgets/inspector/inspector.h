// Shows and edits the fields of the selection, or of the world when nothing is selected.
#pragma once
#include "widgets/inspector/field_row.h"

#include <QLabel>
#include <QScrollArea>

#include <map>

namespace boxwright {

class Inspector : public QScrollArea {
    Q_OBJECT
public:
    Inspector(Editor& editor, PictureChooser choosePicture);

private:
    struct Group {
        Records records;
        RecordList list;
        std::vector<const Field*> fields;
    };

    void refresh();
    void rebuild(const std::vector<Group>& groups);
    QString summary() const;

    Editor& m_editor;
    PictureChooser m_choosePicture;
    QLabel* m_summary = nullptr;
    std::vector<const Field*> m_shownFields; ///< The rows are made anew only when this changes.
    std::vector<FieldRow> m_rows;
    std::map<QString, bool> m_openByTitle;
};

} // namespace boxwright
