#include "widgets/preview/save_run_dialog.h"

#include "core/document/runs.h"
#include "core/engines/engines.h"
#include "core/geometry/cancellation.h"
#include "widgets/commands/preview_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

namespace boxwright {

namespace {

class SaveRunDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveRunDialog)
public:
    SaveRunDialog(Editor& editor, QWidget& view, std::shared_ptr<const Level> level,
                  std::vector<HeldButtons> input, std::vector<RunLog::Entry> entries)
        : PreviewDialog(editor, view, "runDialog", tr("Save Run")), m_level(std::move(level)),
          m_input(std::move(input)), m_entries(std::move(entries)) {
        m_name->setText(toQt(freeName("win", "-", [&](const std::string& id) {
            return std::ranges::count(editor.session.document().runs, id, &SavedRun::id) > 0;
        })));
        for (const RunLog::Entry& entry : m_entries)
            m_expected->addItem(entry.text);
        m_expected->setCurrentIndex(m_expected->count() - 1);
        m_expected->setMinimumContentsLength(18);
        m_seconds = std::min(
            std::ceil(static_cast<double>(m_entries.back().step) / m_level->world.stepRate) + 1, 3600.0);
        addRow("name", tr("Name"), m_name);
        addRow("expected", tr("Expect that"), m_expected);
        addNumber("seconds", tr("Within"), displayUnit(Unit::Seconds), {0, 3600}, m_seconds, false);
        connect(m_name, &QLineEdit::textEdited, this, &SaveRunDialog::refresh);
        connect(m_expected, &QComboBox::activated, this, &SaveRunDialog::refresh);
    }

private:
    Edit slowEdit() const override {
        const RunLog::Entry& entry = m_entries.at(m_expected->currentIndex());
        const SavedRun saved{idFromName(m_name->text().trimmed().toStdString()), entry.other, entry.body,
                             m_seconds, m_input};
        return [saved, level = m_level](EditState& state) {
            if (saved.id.empty())
                throw EditError(tr("Type a name.").toStdString());
            const auto started = nearestEngine(level->world.engine).start(level, scriptOf(saved.input));
            if (!started.value || playExpecting(**started.value, saved, checkIn))
                throw EditError(
                    tr("With these buttons alone, on the level as it is now, that does not happen in "
                       "time. Drags and tuning are not saved.")
                        .toStdString());
            std::erase_if(state.document.runs, [&](const SavedRun& old) { return old.id == saved.id; });
            state.document.runs.push_back(saved);
        };
    }

    QString describe() const override {
        return tr(
            "boxwright simulate --run checks it. The inspector lists saved runs when nothing is selected.");
    }

    std::shared_ptr<const Level> m_level;
    std::vector<HeldButtons> m_input;
    std::vector<RunLog::Entry> m_entries;
    QLineEdit* m_name = new QLineEdit;
    ComboBox* m_expected = new ComboBox;
    double m_seconds = 0;
};

} // namespace

void askToSaveRun(Editor& editor, Preview& preview, QWidget& view) {
    preview.stop();
    std::vector<RunLog::Entry> entries;
    for (const RunLog::Entry& entry : preview.log().events()) {
        const auto isSame = [&](const RunLog::Entry& earlier) {
            return earlier.body == entry.body && earlier.other == entry.other;
        };
        if (entry.type == EventType::Enter && std::ranges::none_of(entries, isSame))
            entries.push_back(entry);
    }
    if (entries.empty())
        return emit editor.session.notice(
            SaveRunDialog::tr("A saved run expects a body to enter a sensor, and in this run none did."));
    editor.bakes.request([&editor, &view, entries, input = buttonsOf(preview.inputs())](const Baked& baked) {
        if (baked.isPlayable())
            (new SaveRunDialog(editor, view, baked.level, input, entries))->start();
        else
            emit editor.session.notice(SaveRunDialog::tr("Mend the level's errors first."));
    });
}

} // namespace boxwright
