#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/materials/effect_swatch.h"
#include "widgets/materials/material_panels.h"

#include <QBoxLayout>
#include <QVBoxLayout>

namespace boxwright {

namespace {

QWidget* effectChooser(Editor& editor, QWidget* swatch) {
    auto* combo = new ComboBox;
    combo->setObjectName("effectChooser");
    combo->setAccessibleName(tr("Effect"));
    combo->setPlaceholderText(tr("Choose an effect"));
    const auto refresh = [combo, swatch, &editor] {
        combo->clear();
        for (const Effect& effect : effectsOf(editor.session.document()))
            combo->addItem(nameOrId(effect), toQt(effect.id));
        combo->setCurrentIndex(combo->findData(toQt(editor.options().effect)));
        swatch->update();
    };
    QObject::connect(&editor.session, &Session::changed, combo, [refresh](const Changes& changes) {
        if (changes.definitions)
            refresh();
    });
    QObject::connect(&editor, &Editor::optionsChanged, combo, refresh);
    QObject::connect(combo, &QComboBox::activated, combo, [combo, &editor](int index) {
        editor.changeOptions(
            [&](Options& options) { options.effect = combo->itemData(index).toString().toStdString(); });
    });
    return combo;
}

RecordForm::Content effectContent(Editor& editor) {
    const auto current = [&editor](const EditState& state) {
        return findEffect(state.document, editor.options().effect);
    };
    if (!current(editor.session.state()))
        return {tr("Choose or add an effect, then give it to two materials under Pairs."), {}};
    const auto edit = [&editor](EditState& state, const std::function<void(void*)>& change) {
        for (Effect& effect : state.document.effects)
            if (effect.id == editor.options().effect)
                change(&effect);
    };
    const Records own{tr("Effect"), &fieldsOf(Tag<Effect>{}),
                      [=](const EditState& state) { return RecordList{current(state)}; }, edit};
    return sharedNote(editor, {Reference::Effect, editor.options().effect}, own)
        .value_or(RecordForm::Content{tr("Id %1").arg(toQt(editor.options().effect)), {own}});
}

} // namespace

QWidget* makeEffectsPanel(Editor& editor, const ActionList& actions, PictureChooser choosePicture) {
    auto* swatch = new EffectSwatch(editor);
    QWidget* bar = buttonRow({actions["effect.add"], actions["effect.duplicate"], actions["effect.delete"],
                              actions["library.moveEffect"]});
    static_cast<QBoxLayout*>(bar->layout())->insertWidget(0, effectChooser(editor, swatch), 100);
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(bar);
    layout->addWidget(swatch);
    layout->addWidget(
        new RecordForm(editor, std::move(choosePicture), [&editor] { return effectContent(editor); }));
    return panel;
}

} // namespace boxwright
