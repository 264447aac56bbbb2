// Rows of fields for groups of records, kept in step with the document.
#pragma once

#include "widgets/inspector/field_row.h"

#include <QLabel>
#include <QScrollArea>
#include <QShowEvent>

namespace boxwright {

class RecordForm : public QScrollArea {
    Q_OBJECT
public:
    struct Content {
        QString summary;
        std::vector<Records> groups;
    };

    /// `source` is asked again after every change.
    RecordForm(Editor& editor, PictureChooser choosePicture, std::function<Content()> source);

    /// Shows only the fields that have every word in their label, key or section, with their sections open.
    void setSearch(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Group {
        Records records;

        std::vector<const Field*> fields;
    };

    bool matchesSearch(const Records& records, const Field* field) const;
    void follow();
    void refresh();
    void rebuild(const std::vector<Group>& groups);

    Editor& m_editor;
    PictureChooser m_choosePicture;
    std::function<Content()> m_source;
    QLabel* m_summary = nullptr;
    std::vector<std::pair<QString, std::vector<const Field*>>>
        m_shown; ///< The rows are made anew only when this changes.
    std::vector<FieldRow> m_rows;
    std::map<QString, bool> m_openByTitle;
    QStringList m_searchWords;
    std::map<QString, bool> m_openWhileSearching;
    int m_shownRevision = -1;
    qint64 m_lastRefreshMilliseconds = 0; ///< Without the making of rows.
};

} // namespace boxwright
