// What the inspector shows for a selection: groups of like records, and the fields that apply to them.
#pragma once
#include "widgets/editor/editor.h"

class QWidget;

namespace boxwright {

using RecordList = std::vector<const void*>;

/// The selected records of one field table.
struct Records {
    QString title;
    const FieldTable* table = nullptr;
    /// The pointers hold until the next edit or the next call.
    std::function<RecordList(const EditState&)> read;
    std::function<void(EditState&, const std::function<void(void*)>&)> edit;
    /// What an optional field comes to when it is not set; a number is in x. May be empty.
    std::function<std::optional<Vec2>(std::string_view key)> inherited;
    /// A control to show under the fields. May be empty.
    std::function<QWidget*()> makeExtra;
};

/// In the order of showing. Groups with the same title share a section.
std::vector<Records> recordsFor(Editor& editor);
Records keyRecords(Session& session);
std::vector<Records> pathRecords();
/// None unless the one selected body has an animation.
std::vector<Records> frameRecords(Session& session);
/// Those with a label that have an effect on all of the records.
std::vector<const Field*> shownFields(const FieldTable& table, const RecordList& records);

} // namespace boxwright
