// The label and the control for one field of the selected records, chosen by the field's type.
#pragma once
#include "widgets/inspector/records/records.h"

#include <QToolButton>

class QWidget;

namespace boxwright {

class ScrubLabel;

/// Asks the user for a picture file, starting at the given one. Empty if canceled.
using PictureChooser = std::function<QString(const QString&)>;

struct FieldBinding {
    Editor* editor;
    Records records;
    const Field* field;

    /// Changes the field in every record.
    Edit changing(Change change) const;
    /// As one undo step.
    void set(Change change) const;
    /// For a text, or a list of texts with commas between them.
    void setText(const QString& text) const;
    std::optional<QString> commonText(const RecordList& list) const;
    QString label() const;
    QString undoLabel() const;
    /// Null if the records differ in it.
    const void* common(const RecordList& list) const;
};

struct FieldRow {
    ScrubLabel* label = nullptr;
    QWidget* control = nullptr;
    std::function<void(const RecordList&)> refresh;
    QWidget* keyButton = nullptr;
    bool followsPlayhead = false; ///< Its refresh() then reads the values by itself.
};

FieldRow makeFieldRow(const FieldBinding& binding, const PictureChooser& choosePicture);
/// For an integer, number or vector, optional or not.
void makeNumberControl(const FieldBinding& binding, FieldRow& row);

/// For a field that names materials, layers or other things of the project.
void makeReferenceControl(const FieldBinding& binding, FieldRow& row);
QToolButton* fieldButton();

} // namespace boxwright
