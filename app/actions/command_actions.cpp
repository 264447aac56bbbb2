// Turns the core's commands into the window's actions.
#include "app/actions/actions.h"
#include "widgets/commands/amount_dialog.h"
#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

QString undoLabelOf(const ActionSpec& spec) {
    return QString(spec.text).remove('&').remove(u'…');
}

/// An action that was triggered during a slow edit waits for it, and may then have nothing to work on.
void addAfterSlowEdits(MainWindow& window, ActionSpec spec) {
    spec.run = [&window, run = std::move(spec.run), isEnabled = spec.isEnabled] {
        window.editor().session.job().finish();
        if (isEnabled())
            run();
    };
    window.commands().add(std::move(spec));
}

} // namespace

std::function<bool()> whileCommandApplies(MainWindow& window, const QString& id, Applies applies) {
    return whileEditing(window, [&command = editCommand(id.toStdString()),
                                 applies = std::move(applies)](const EditState& state) {
        return command.precondition.holds(state) && (!applies || applies(state));
    });
}

void runInWindow(MainWindow& window, const QString& id, const QString& label, const Arguments& arguments) {
    Editor& editor = window.editor();
    const EditCommand& command = editCommand(id.toStdString());
    const std::any given = arguments ? arguments() : std::any();
    if (command.isSlow)
        return editor.session.editInJob(
            label, [&command, given](EditState& state) { runCommand(state, command.id, given); });
    editor.session.edit(label, [&](EditState& state) {
        runCommand(state, command.id, given,
                   [&](const Selection& selection) { return editor.scene.boundsOf(selection); });
    });
}

void addCommand(MainWindow& window, ActionSpec spec, Arguments arguments, Applies applies) {
    spec.run = [&window, id = spec.id, label = undoLabelOf(spec), arguments = std::move(arguments)] {
        runInWindow(window, id, label, arguments);
    };
    spec.isEnabled = whileCommandApplies(window, spec.id, std::move(applies));
    addAfterSlowEdits(window, std::move(spec));
}

void addAmountCommand(MainWindow& window, ActionSpec spec, std::pair<double, double> range) {
    const EditCommand& command = editCommand(spec.id.toStdString());
    const FieldTable& table = *command.parameters->table;
    const Field& field = table.fields.front();
    const auto edit = [&command, &field](EditState& state, double amount) {
        std::any arguments = command.defaults;
        *static_cast<double*>(field.in(command.recordIn(arguments))) = amount;
        runCommand(state, command.id, arguments);
    };
    const AmountRequest request{undoLabelOf(spec),
                                translated(field.label),
                                field.unit,
                                range.first,
                                range.second,
                                *static_cast<const double*>(field.in(table.defaults.get())),
                                edit};
    spec.run = [&window, request] { askAmount(window.editor(), window.canvas(), request); };
    spec.isEnabled = whileCommandApplies(window, spec.id);
    addAfterSlowEdits(window, std::move(spec));
}

void addEdit(MainWindow& window, ActionSpec spec, Edit edit, Applies applies) {
    spec.run = [&window, label = undoLabelOf(spec), edit = std::move(edit)] {
        window.editor().session.edit(label, edit);
    };
    spec.isEnabled = whileEditing(window, std::move(applies));
    addAfterSlowEdits(window, std::move(spec));
}

} // namespace boxwright
