#include "core/document/edits/materials.h"
#include "widgets/common/qt_types.h"
#include "widgets/materials/material_panels.h"
#include "widgets/materials/pair_matrix.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace boxwright {

namespace {

/// A pair with its two effects laid out flat. An empty effect is none.
struct PairRecord : LevelPair {
    std::string slideEffect;
    double slideThreshold = 0;
    std::string impactEffect;
    double impactThreshold = 0;
};

const FieldTable& pairFields() {
    using R = PairRecord;
    return declareFields<R>("pair", [](FieldTableBuilder<R>& t) {
        t.include<LevelPair>();
        t.add(&R::slideEffect, "slide", "Sliding", "The effect while they rub.").names(Reference::Effect);
        t.add(&R::slideThreshold, "slideThreshold", "  from", "The least friction power that emits.")
            .measured(Unit::Watts)
            .within(0, 1e12)
            .onlyIf<R>([](const R& pair) { return !pair.slideEffect.empty(); });
        t.add(&R::impactEffect, "impact", "Impact", "The effect when they strike at 1 m/s or more.")
            .names(Reference::Effect);
        t.add(&R::impactThreshold, "impactThreshold", "  from", "The least impulse that emits.")
            .measured(Unit::NewtonSeconds)
            .within(0, 1e12)
            .onlyIf<R>([](const R& pair) { return !pair.impactEffect.empty(); });
    });
}

PairRecord recordOf(const LevelPair& pair) {
    const EffectRule slide = pair.slide.value_or(EffectRule());
    const EffectRule impact = pair.impact.value_or(EffectRule());
    return {pair, slide.effect, slide.threshold, impact.effect, impact.threshold};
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
        rule.slide = record.slideEffect.empty()
                         ? std::nullopt
                         : std::optional(EffectRule{record.slideEffect, record.slideThreshold});
        rule.impact = record.impactEffect.empty()
                          ? std::nullopt
                          : std::optional(EffectRule{record.impactEffect, record.impactThreshold});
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
    if (auto note = sharedNote(editor, {Reference::PairSide, std::min(a, b) + '/' + std::max(a, b)})) {
        note->summary += tr(" A change here is for this project alone.");
        note->groups.push_back(pairRecords(editor));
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
    auto* matrix = new QScrollArea;
    matrix->setWidget(new PairMatrix(editor));
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(matrix, 1);
    layout->addWidget(new RecordForm(editor, {}, [&editor] { return pairContent(editor); }), 1);
    return panel;
}

} // namespace boxwright
