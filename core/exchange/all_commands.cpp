#include "core/exchange/all_commands.h"

#include "core/document/commands/command_list.h"
#include "core/exchange/picture.h"
#include "core/exchange/starters.h"
#include "core/exchange/traced_figure.h"

namespace boxwright {
namespace parameters {

struct Tracing : TraceSettings {
    Tracing() : TraceSettings(usualTrace) {}

    std::string material;
    bool operator==(const Tracing&) const = default;
};

const FieldTable& fieldsOf(Tag<Tracing>) {
    return declareFields<Tracing>("parameters", [](FieldTableBuilder<Tracing>& t) {
        t.include<TraceSettings>();
        t.add(&Tracing::material, "material", "Material", "Of new solid shapes.").names(Reference::Material);
    });
}

} // namespace parameters

namespace {

void traceSelected(EditState& state, const parameters::Tracing& given) {
    for (const ItemId& id : state.selection.items) {
        const ProjectItem item = *state.document.items.find(id);
        if (item.images().empty())
            continue;
        const Image& image = item.images().front();
        const QImage picture = regionOf(readPicture(QString::fromStdString(image.file)), image);
        if (picture.isNull())
            throw EditError("The picture of " + json::inQuotes(nameOf(item)) + " is missing or damaged.");
        editFigure(state.document, id, [&](Figure& figure) {
            traceInto(figure, image.id, picture, state.document.world, given, given.material);
        });
    }
    state.selection = {state.selection.items};
}

} // namespace

const std::vector<EditCommand>& allEditCommands() {
    static const std::vector<EditCommand> commands = [] {
        CommandList list;
        const auto hasImage = [](const ProjectItem& item) { return !item.images().empty(); };
        list.add<parameters::Tracing>(
            "body.trace", itemsSelected(1, hasImage, "Select a body that has an image."), traceSelected);
        list.add("prefab.addKit", always(), [](EditState& state) { addKit(state.document); });
        std::vector<EditCommand> all = list.finish();
        all.insert(all.end(), editCommands().begin(), editCommands().end());
        std::ranges::sort(all, {}, &EditCommand::id);
        return all;
    }();
    return commands;
}

const EditCommand* findEditCommand(std::string_view id) {
    const auto found = std::ranges::find(allEditCommands(), id, &EditCommand::id);
    return found == allEditCommands().end() ? nullptr : &*found;
}

} // namespace boxwright
