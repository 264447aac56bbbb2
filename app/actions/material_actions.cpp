#include "app/actions/actions.h"
#include "core/document/edits/materials.h"
#include "core/document/file/libraries.h"
#include "widgets/commands/text_dialogs.h"
#include "widgets/common/qt_types.h"

namespace boxwright {

namespace {

/// Materials and effects are added in the same way.
struct Kind {
    const char* panel;
    std::string Options::* current;
    std::string (*add)(EditState&, const std::string& name, const std::string& like);
};

std::string addMaterialNamed(EditState& state, const std::string& name, const std::string& like) {
    return runCommand(state, "material.add", parameters::NewMaterial{name, like});
}

std::string addEffectNamed(EditState& state, const std::string& name, const std::string& like) {
    return runCommand(state, "effect.add", parameters::NewEffect{name, like});
}

void askToAdd(MainWindow& window, const Kind& kind, const QString& title, const QString& name,
              const std::string& like) {
    const auto added = std::make_shared<std::string>();
    const auto show = [&window, kind, added] {
        window.editor().changeOptions([&](Options& options) { options.*kind.current = *added; });
        window.showPanel(kind.panel);
    };
    askName(window.editor(), window.canvas(),
            {title, actionText("Name"),
             [=](EditState& state, const std::string& typed) { *added = kind.add(state, typed, like); },
             show},
            name);
}

void deleteMaterial(MainWindow& window) {
    Editor& editor = window.editor();
    const std::string id = editor.options().material;
    const auto remove = [id](EditState& state, const std::string& replacement) {
        runCommand(state, "material.delete", parameters::MaterialRemoval{id, replacement});
    };
    const std::size_t users = countUsers(editor.session.project(), id);
    if (users == 0) {
        editor.session.edit(actionText("Delete Material"), [&](EditState& state) { remove(state, ""); });
        return;
    }
    std::vector<std::pair<std::string, QString>> others;
    for (const Material& material : materialsOf(editor.session.document()))
        if (material.id != id)
            others.emplace_back(material.id, nameOrId(material));
    others.emplace_back("", actionText("None"));
    askChoice(editor, window.canvas(),
              {actionText("Delete Material"),
               users == 1 ? actionText("Its shape gets") : actionText("Its %1 shapes get").arg(users),
               remove},
              others);
}

} // namespace

void addMaterialActions(MainWindow& window) {
    ActionList& actions = window.commands();
    Editor& editor = window.editor();
    const Kind materials{"material", &Options::material, addMaterialNamed};
    const Kind effects{"effects", &Options::effect, addEffectNamed};
    const auto material = [&editor](const EditState& state) {
        return findMaterial(state.document, editor.options().material);
    };
    const auto effect = [&editor](const EditState& state) {
        return findEffect(state.document, editor.options().effect);
    };
    const auto ownMaterial = [&editor](const EditState& state) {
        return std::ranges::count(state.document.materials, editor.options().material, &Material::id) > 0;
    };
    const auto ownEffect = [&editor](const EditState& state) {
        return std::ranges::count(state.document.effects, editor.options().effect, &Effect::id) > 0;
    };
    const auto editMaterial = [&window, &editor] {
        if (const std::string file =
                libraryOf(editor.session.document(), {Reference::Material, editor.options().material});
            !file.empty())
            emit editor.libraryRequested(toQt(file));
        window.showPanel("material");
    };
    const auto copyName = [&editor](auto find) {
        return actionText("%1 copy").arg(nameOrId(*find(editor.session.state())));
    };

    actions.add({"material.add", actionText("&New Material…"), "", "add",
                 [=, &window] {
                     askToAdd(window, materials, actionText("New Material"), actionText("Material"), {});
                 },
                 whileEditing(window)});
    actions.add({"material.duplicate", actionText("D&uplicate Material…"), "", "duplicate",
                 [=, &window, &editor] {
                     askToAdd(window, materials, actionText("Duplicate Material"), copyName(material),
                              editor.options().material);
                 },
                 whileEditing(window, material)});
    actions.add({"material.delete", actionText("&Delete Material"), "", "remove",
                 [&window] { deleteMaterial(window); }, whileEditing(window, ownMaterial)});
    addCommand(
        window, {"material.assign", actionText("&Assign Material"), "A", "assign"},
        [&editor] { return parameters::MaterialChoice{editor.options().material}; }, material);
    actions.add({"material.edit", actionText("&Edit Material"), "", "edit", editMaterial});
    addCommand(
        window, {"material.selectUsers", actionText("&Select All Made of It"), "", "select"},
        [&editor] { return parameters::MaterialChoice{editor.options().material}; }, material);
    actions.add(
        {"material.pairs", actionText("Edit &Pairs"), "", "", [&window] { window.showPanel("pairs"); }});
    actions.add(
        {"effect.edit", actionText("Edit E&ffects"), "", "", [&window] { window.showPanel("effects"); }});
    actions.add(
        {"effect.add", actionText("New Effect…"), "", "add",
         [=, &window] { askToAdd(window, effects, actionText("New Effect"), actionText("Effect"), {}); },
         whileEditing(window)});
    actions.add({"effect.duplicate", actionText("Duplicate Effect…"), "", "duplicate",
                 [=, &window, &editor] {
                     askToAdd(window, effects, actionText("Duplicate Effect"), copyName(effect),
                              editor.options().effect);
                 },
                 whileEditing(window, effect)});
    addCommand(
        window, {"effect.delete", actionText("Delete Effect"), "", "remove"},
        [&editor] { return parameters::EffectChoice{editor.options().effect}; }, ownEffect);
}

} // namespace boxwright
