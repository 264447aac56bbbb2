#include "core/document/edits/materials.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/materials/material_panels.h"
#include "widgets/materials/pair_matrix.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace boxwright {

namespace {

/// A pair with its effects laid out flat. An empty effect is none.
struct PairRecord : LevelPair {
    std::string slideEffect;
    double slideThreshold = 0;
    std::string impactEffect;
    double impactThreshold = 0;
    std::string footstepEffect;
    double footstepThreshold = 0;
    std::string landingEffect;
    double landingThreshold = 0;
    std::string rollEffect;
    double rollThreshold = 0;
};

struct CauseRow {
    std::string PairRecord::* effect;
    double PairRecord::* threshold;
    const char* key;
    const char* thresholdKey;
    const char* label;
    const char* help;
    Unit unit;
};

/// In the order of EffectCause.
constexpr std::array<CauseRow, effectCauseCount> causeRows{
    {{&PairRecord::slideEffect, &PairRecord::slideThreshold, "slide", "slideThreshold", "Sliding",
      "The effect while they rub.", Unit::Watts},
     {&PairRecord::impactEffect, &PairRecord::impactThreshold, "impact", "impactThreshold", "Impact",
      "The effect when they strike at 1 m/s or more.", Unit::NewtonSeconds},
     {&PairRecord::footstepEffect, &PairRecord::footstepThreshold, "footstep", "footstepThreshold",
      "Footsteps", "The effect of each stride of a character.", Unit::MetersPerSecond},
     {&PairRecord::landingEffect, &PairRecord::landingThreshold, "landing", "landingThreshold", "Landing",
      "The effect when a character lands.", Unit::NewtonSeconds},
     {&PairRecord::rollEffect, &PairRecord::rollThreshold, "roll", "rollThreshold", "Rolling",
      "The effect while a circle rolls.", Unit::MetersPerSecond}}};

const FieldTable& pairFields() {
    return declareFields<PairRecord>("pair", [](FieldTableBuilder<PairRecord>& t) {
        t.include<LevelPair>();
        for (const CauseRow& row : causeRows) {
            t.add(row.effect, row.key, row.label, row.help).names(Reference::Effect);
            t.add(row.threshold, row.thresholdKey, "  from", "The least intensity that emits.")
                .measured(row.unit)
                .within(0, 1e12)
                .appliesTo = [effect = row.effect](const void* pair) {
                return !(static_cast<const PairRecord*>(pair)->*effect).empty();
            };
        }
    });
}

PairRecord recordOf(const LevelPair& pair) {
    PairRecord record{pair};
    for (std::size_t i = 0; i < effectCauseCount; ++i)
        if (const std::optional<EffectRule>& rule = pair.*effectRuleMembers[i])
            std::tie(record.*causeRows[i].effect, record.*causeRows[i].threshold) =
                std::tie(rule->effect, rule->threshold);
    return record;
}

Records pairRecords(Editor& editor) {
    const auto read = [&editor, record = std::make_shared<PairRecord>()](const EditState& state) {
        const MaterialPair* pair =
            findPair(state.document, editor.options().pair.first, editor.options().pair.second);
        return RecordList{&(*record = pair ? recordOf(*pair) : PairRecord())};
    };
    const auto edit = [&editor](EditState& state, const std::function<void(void*)>& change) {
        LevelPair& rule = ownRule(state.document, editor.options().pair.first, editor.options().pair.second);
        PairRecord record = recordOf(rule);
        change(&record);
        rule = record;
        for (std::size_t i = 0; i < effectCauseCount; ++i) {
            const EffectRule given{record.*causeRows[i].effect, record.*causeRows[i].threshold};
            rule.*effectRuleMembers[i] = given.effect.empty() ? std::nullopt : std::optional(given);
        }
    };
    const auto mixed = [&editor](std::string_view key) -> std::optional<Vec2> {
        const Material* a = findMaterial(editor.session.document(), editor.options().pair.first);
        const Material* b = findMaterial(editor.session.document(), editor.options().pair.second);
        if (!a || !b)
            return std::nullopt;
        return Vec2{key == "friction" ? std::sqrt(a->friction * b->friction)
                                      : std::max(a->restitution, b->restitution),
                    0};
    };
    return {tr("Rule"), &pairFields(), read, edit, mixed};
}

QWidget* removeButton(Editor& editor) {
    auto* button = new QPushButton(tr("Remove This Rule"));
    button->setObjectName("pair.remove");
    QObject::connect(button, &QPushButton::clicked, button, [&editor] {
        editor.session.edit(tr("Remove Rule"), [&](EditState& state) {
            std::erase_if(state.document.materialPairs, [&](const MaterialPair& pair) {
                return isRuleFor(pair, editor.options().pair.first, editor.options().pair.second);
            });
        });
    });
    return button;
}

RecordForm::Content pairContent(Editor& editor) {
    const Document& document = editor.session.document();
    const auto& [a, b] = editor.options().pair;
    const auto nameFor = [&](const std::string& id) {
        return id == anyMaterial            ? tr("Any")
               : findMaterial(document, id) ? nameOrId(*findMaterial(document, id))
                                            : toQt(id);
    };
    const auto exists = [&](const std::string& id) {
        return id == anyMaterial || findMaterial(document, id);
    };
    const MaterialPair* pair = findPair(document, a, b);
    const QString title = tr("%1 on %2").arg(nameFor(a), nameFor(b));
    if (auto note = sharedNote(editor, {Reference::PairSide, std::min(a, b) + '/' + std::max(a, b)},
                               pairRecords(editor))) {
        note->summary += tr(" A change here is for this project alone.");
        return *note;
    }
    if (pair && isRuleFor(*pair, a, b))
        return {title, {pairRecords(editor), {.title = tr("Rule"), .makeExtra = [&editor] {
                                                  return removeButton(editor);
                                              }}}};
    if (!exists(a) || !exists(b))
        return {tr("Click a cell to say what happens between two materials."), {}};
    return {title +
                (pair ? tr(" follows the rule for %1 on %2.").arg(nameFor(pair->a), nameFor(pair->b))
                      : tr(" has no rule yet.")) +
                tr(" A change gives it its own."),
            {pairRecords(editor)}};
}

} // namespace

QWidget* makePairsPanel(Editor& editor) {
    auto* cells = new PairMatrix(editor);
    auto* matrix = new QScrollArea;
    matrix->setWidget(cells);
    auto* filter = new QLineEdit;
    filter->setObjectName("pairFilter");
    filter->setPlaceholderText(tr("Only the rows of…"));
    filter->setAccessibleName(tr("Filter the rows"));
    filter->setClearButtonEnabled(true);
    QObject::connect(filter, &QLineEdit::textChanged, cells, &PairMatrix::setRowFilter);
    QObject::connect(cells, &PairMatrix::areaWanted, matrix, [matrix](const QRect& area) {
        matrix->ensureVisible(area.center().x(), area.center().y(), area.width() / 2, area.height() / 2);
    });
    QLabel* legend =
        plainLabel(tr("▬ sliding   ● impact   ▲ footsteps, landing or rolling   0.5 friction   ↑ bounce. "
                      "A faint cell follows a rule for Any."),
                   "quiet");
    legend->setObjectName("pairLegend");
    legend->setWordWrap(true);
    legend->setContentsMargins(12, 2, 12, 2);
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(filter);
    layout->addWidget(matrix, 1);
    layout->addWidget(legend);
    layout->addWidget(new RecordForm(editor, {}, [&editor] { return pairContent(editor); }), 1);
    return panel;
}

} // namespace boxwright
