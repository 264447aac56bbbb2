// What makes a field of the inspector keyable: its key button, and its value at the playhead.
#pragma once
#include "core/runtime/level/keyed_field.h"
#include "widgets/inspector/field_row.h"

namespace boxwright {

/// One for each record. None if the field cannot be keyed, or very many records are selected.
std::vector<TrackTarget> targetsOf(const FieldBinding& binding, const EditState& state);
/// Whether the field has a track in every record.
bool isKeyed(const FieldBinding& binding);

/// A group whose one field is like `field`, for values that are kept apart from their records.
Records valueRecords(const Field& field, std::string_view noun,
                     std::function<std::vector<KeyedValue>(const EditState&)> read,
                     std::function<void(EditState&, const std::function<void(KeyedValue&)>&)> edit);

/// As makeFieldRow(), with a key button if the field can be keyed. Once it is, the row shows the value at
/// the playhead, and a change sets a key there.
FieldRow makeKeyableRow(const FieldBinding& binding, const PictureChooser& choosePicture);

} // namespace boxwright
