// The inspector's groups for saved runs.
#include "widgets/common/qt_types.h"
#include "widgets/inspector/records/records.h"

namespace boxwright {

std::vector<Records> savedRunRecords(Editor& editor) {
    std::vector<Records> groups;
    for (const SavedRun& run : editor.session.document().runs) {
        const auto isIt = [id = run.id](const SavedRun& other) { return other.id == id; };
        const auto read = [=](const EditState& state) {
            return RecordList{&*std::ranges::find_if(state.document.runs, isIt)};
        };
        const auto edit = [=](EditState& state, const Change& change) {
            change(&*std::ranges::find_if(state.document.runs, isIt));
        };
        const QString title = plainCaption(tr("Run \"%1\"").arg(toQt(run.id)));
        groups.push_back({.title = title,
                          .table = &fieldsOf(Tag<SavedRun>{}),
                          .read = read,
                          .edit = edit,
                          .remove = [=](EditState& state) { std::erase_if(state.document.runs, isIt); }});
        groups.push_back(buttonRecords(title, "run.play", tr("Play It"),
                                       [&editor, id = run.id] { emit editor.runRequested(id); }));
        groups.push_back(buttonRecords(title, "run.repair", tr("Repair It"),
                                       [&editor, id = run.id] { emit editor.repairRequested(id); }));
    }
    return groups;
}

} // namespace boxwright
