#include "widgets/preview/save_run_dialog.h"

#include "core/document/level_names.h"
#include "core/document/runs/referee.h"
#include "core/engines/engines.h"
#include "core/geometry/cancellation.h"
#include "widgets/commands/preview_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

namespace boxwright {

namespace {

struct Expectation {
    QString text;
    std::int64_t step;
    SavedRun run; ///< Only what it expects is set.
};

/// What has happened in the run, with the likeliest last.
std::vector<Expectation> expectationsIn(const RunLog& log, const Level& level) {
    std::vector<Expectation> choices;
    std::set<std::pair<std::string, std::string>> entered;
    std::map<std::string, const RunLog::Entry*> counts;
    const RunLog::Entry* finish = nullptr;
    for (const RunLog::Entry& entry : log.events()) {
        if (entry.type == EventType::Enter && findLevelBody(level, entry.body) &&
            findLevelBody(level, entry.other) && entered.emplace(entry.body, entry.other).second)
            choices.push_back({entry.text, entry.step, {.body = entry.other, .sensor = entry.body}});
        if (entry.type == EventType::Counter && !finish)
            counts[entry.counter] = &entry;
        if (entry.type == EventType::Finish)
            finish = &entry;
    }
    for (const auto& [name, entry] : counts) {
        const QString count = tr("%1 at %2").arg(toQt(name), QString::number(entry->value, 'g', 10));
        choices.push_back({finish ? tr("It finishes with %1").arg(count) : tr("It ends with %1").arg(count),
                           (finish ? finish : entry)->step,
                           {.finishes = finish != nullptr, .counter = name, .value = entry->value}});
    }
    if (finish)
        choices.push_back({tr("It finishes"), finish->step, {.finishes = true}});
    return choices;
}

class SaveRunDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveRunDialog)
public:
    SaveRunDialog(Editor& editor, QWidget& view, std::shared_ptr<const Level> level,
                  std::vector<Input> inputs, std::vector<Expectation> choices)
        : PreviewDialog(editor, view, "runDialog", tr("Save Run")), m_level(std::move(level)),
          m_inputs(std::move(inputs)), m_choices(std::move(choices)) {
        m_name->setText(toQt(freeName("win", "-", [&](const std::string& id) {
            return std::ranges::count(editor.session.document().runs, id, &SavedRun::id) > 0;
        })));
        for (const Expectation& choice : m_choices)
            m_expected->addItem(choice.text);
        m_expected->setCurrentIndex(m_expected->count() - 1);
        m_expected->setMinimumContentsLength(18);
        m_seconds =
            std::min(std::ceil(static_cast<double>(std::ranges::max(m_choices, {}, &Expectation::step).step) /
                               m_level->world.stepRate) +
                         1,
                     3600.0);
        addRow("name", tr("Name"), m_name);
        addRow("expected", tr("Expect that"), m_expected);
        addNumber("seconds", tr("Within"), displayUnit(Unit::Seconds), {0, 3600}, m_seconds, false);
        connect(m_name, &QLineEdit::textEdited, this, &SaveRunDialog::refresh);
        connect(m_expected, &QComboBox::activated, this, &SaveRunDialog::refresh);
    }

private:
    Edit slowEdit() const override {
        SavedRun saved = m_choices.at(m_expected->currentIndex()).run;
        saved.id = idFromName(m_name->text().trimmed().toStdString());
        saved.seconds = m_seconds;
        saved.input = buttonsOf(m_inputs);
        saved.counters = startingCountersOf(m_inputs);
        return [saved, level = m_level](EditState& state) {
            if (saved.id.empty())
                throw EditError(tr("Type a name.").toStdString());
            const auto started = nearestEngine(level->world.engine).start(level, scriptOf(saved));
            Referee referee(saved, *level);
            std::optional<Verdict> verdict;
            while (started.value && !(verdict = referee.judge(**started.value))) {
                checkIn();
                (*started.value)->step();
            }
            if (!verdict || verdict->loss)
                throw EditError(
                    tr("With these buttons alone, on the level as it is now, that does not happen in "
                       "time. Drags and tuning are not saved.")
                        .toStdString());
            std::erase_if(state.document.runs, [&](const SavedRun& old) { return old.id == saved.id; });
            state.document.runs.push_back(saved);
            // A trail alone must not raise the project's version.
            if (state.document.version > 1)
                state.document.runs.back().trail = referee.trail();
        };
    }

    QString describe() const override {
        return tr("It is checked after every edit, and by boxwright simulate. The inspector lists saved runs "
                  "when nothing is selected.");
    }

    std::shared_ptr<const Level> m_level;
    std::vector<Input> m_inputs;
    std::vector<Expectation> m_choices;
    QLineEdit* m_name = new QLineEdit;
    ComboBox* m_expected = new ComboBox;
    double m_seconds = 0;
};

} // namespace

void askToSaveRun(Editor& editor, Preview& preview, QWidget& view) {
    preview.stop();
    const std::vector<Expectation> choices = expectationsIn(preview.log(), *preview.level());
    if (choices.empty())
        return emit editor.session.notice(SaveRunDialog::tr(
            "A saved run expects a finish, a count, or a body in a sensor. This run had none of them."));
    editor.bakes.request([&editor, &view, choices, inputs = preview.inputs()](const Baked& baked) {
        if (baked.isPlayable())
            (new SaveRunDialog(editor, view, baked.level, inputs, choices))->start();
        else
            emit editor.session.notice(SaveRunDialog::tr("Mend the level's errors first."));
    });
}

} // namespace boxwright
