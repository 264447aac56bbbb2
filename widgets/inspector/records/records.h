// What the inspector shows for a selection: groups of like records, and the fields that apply to them.
#pragma once
#include "widgets/editor/editor.h"

class QWidget;

namespace boxwright {

using RecordList = std::vector<const void*>;
using Change = std::function<void(void*)>; ///< Of a record, or of one field's value.

/// The selected records of one field table.
struct Records {
    QString title;
    const FieldTable* table = nullptr; ///< Null for a group that has only its extra.
    /// The pointers hold until the next edit or the next call.
    std::function<RecordList(const EditState&)> read;
    std::function<void(EditState&, const std::function<void(void*)>&)> edit;
    /// What an optional field comes to when it is not set; a number is in x. May be empty.
    std::function<std::optional<Vec2>(std::string_view key)> inherited;
    /// A control to show under the fields. May be empty.
    std::function<QWidget*()> makeExtra;
    /// The ids that a field which names an animation can have. May be empty.
    std::function<std::vector<std::string>()> animations;
    QString label;       ///< In place of the first field's own.
    QString searchWords; ///< What a search finds its rows by, besides their labels and keys.
    QString key;         ///< Tells apart groups of one table whose functions differ.
    std::function<void(EditState&)> remove; ///< If set, the first field has a button for it.
    bool isFolded = false;
    bool isReadOnly = false;
    std::vector<std::string_view> only; ///< If not empty, the keys to show.
    /// What a track would call each record, if its fields can be keyed. A field's key is added to `key`,
    /// unless the record is a property. May be empty.
    std::function<std::vector<TrackTarget>(const EditState&)> targets;
    bool isSetting = false; ///< It shows one field, under `label` and in its own section.
};

/// In the order of showing. Groups with the same title share a section.
std::vector<Records> recordsFor(Editor& editor);
std::vector<Records> keyRecords(Session& session);
/// For the selected sequence, or the selected keys of tracks and cues.
std::vector<Records> sequenceRecords(Editor& editor);
/// The ids of a body's animations. It may be a part of an instance.
std::vector<std::string> animationsOf(const Editor& editor, const std::string& body);
/// Gives the targets of `owners` with `prefix` as their keys.
decltype(Records::targets) targetsWithin(const Records& owners, const std::string& prefix);
std::vector<Records> pathRecords();
/// None unless the one selected body has an animation.
std::vector<Records> frameRecords(Session& session);
/// It has no records unless all of the shapes are of the frame in focus.
Records tweenRecords(const Records& shapes);

/// The lists of custom properties that a group's records have.
struct PropertyOwners {
    std::function<std::vector<const Properties*>(const EditState&)> read;
    std::function<void(EditState&, const std::function<void(Properties&)>&)> edit;
    QString name = "properties"; ///< Of its controls.
    Records group;               ///< That the owners are the records of, for its `targets`.
};

/// A row for each property that all owners have, and one to add another.
std::vector<Records> propertyRecords(Editor& editor, const QString& title, const PropertyOwners& owners);

/// The tags and properties of a group's records.
std::vector<Records> gameDataRecords(Editor& editor, const Records& owners);
std::vector<Records> propertyDefinitionRecords(Editor& editor);
/// With the choice of a feel first, for characters.
std::vector<Records> controllerRecords(Editor& editor, const Records& bodies);
/// None unless the group is of one sensor or hurt shape.
std::vector<Records> triggerRecords(Editor& editor, const Records& shapes);
std::vector<Records> savedRunRecords(Editor& editor);
std::vector<Records> exportRecords(Session& session);
/// Of the current layer, if the project has layers.
std::vector<Records> layerRecords(const Session& session);
Records cameraRecords();
/// A group that is only a button. `name` is its object name.
Records buttonRecords(const QString& title, const QString& name, const QString& text,
                      std::function<void()> run);
/// For the one selected instance.
std::vector<Records> instanceRecords(Editor& editor);
/// The settings that its prefab shows on it.
std::vector<Records> settingRecords(Editor& editor);
/// Of the prefab that is open, if one is.
std::vector<Records> openPrefabRecords(Editor& editor);
/// A group of shapes, after one for their geometry if they are of one kind.
std::vector<Records> shapeRecords(Editor& editor, Records shapes);

/// Those with a label that have an effect on all of the records.
std::vector<const Field*> shownFields(const FieldTable& table, const RecordList& records);

} // namespace boxwright
