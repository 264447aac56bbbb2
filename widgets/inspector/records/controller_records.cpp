// The inspector's groups for a controller.
#include "core/document/edits/feels.h"
#include "core/runtime/format/tables/gameplay_fields.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/records/records.h"

namespace boxwright {
namespace {

const ControllerSettings& controllerIn(const void* record) {
    return *static_cast<const ControllerSettings*>(record);
}

QWidget* makeFeelChooser(Session& session, const Records& controllers) {
    auto* combo = new ComboBox;
    combo->setObjectName("controller.feel");
    combo->setAccessibleName(tr("Feel"));
    combo->setPlaceholderText(tr("Feel: your own"));
    for (const Feel& feel : feels()) {
        combo->addItem(tr("Feel: %1").arg(translated(feel.name)));
        combo->setItemData(combo->count() - 1, translated(feel.help), Qt::ToolTipRole);
    }
    const auto show = [combo, &session, controllers] {
        const RecordList list = controllers.read(session.state());
        const auto found = std::ranges::find_if(feels(), [&](const Feel& feel) {
            return !list.empty() && withFeel(controllerIn(list.front()), feel) == controllerIn(list.front());
        });
        combo->setCurrentIndex(found == feels().end() ? -1 : static_cast<int>(found - feels().begin()));
    };
    QObject::connect(combo, &QComboBox::activated, combo, [&session, controllers](int index) {
        session.edit(tr("Change Feel"), [&](EditState& state) {
            controllers.edit(state, [&](void* record) {
                *static_cast<ControllerSettings*>(record) = withFeel(controllerIn(record), feels()[index]);
            });
        });
    });
    QObject::connect(&session, &Session::updated, combo, [combo, show] {
        // The form may have put it aside for another selection.
        if (combo->isVisible())
            show();
    });
    show();
    return combo;
}

/// What a setting that is left empty comes to.
std::optional<Vec2> inheritedSetting(const World& world, const Body& body, std::string_view key) {
    const ControllerSettings& settings = *body.controller;
    const double gravity = settings.gravityUnder(length(world.gravity) * body.gravityScale);
    if (key == "maxFallSpeed" || (key == "jumpTime" && gravity <= 0))
        return std::nullopt;
    return Vec2{key == "jumpTime"        ? std::sqrt(2 * settings.jumpHeight / gravity)
                : key == "wallJumpSpeed" ? settings.speed
                                         : settings.jumpHeight,
                0};
}

} // namespace

std::vector<Records> controllerRecords(Editor& editor, const Records& bodies) {
    Session& session = editor.session;
    Records controllers{tr("Controller"), &fieldsOf(Tag<ControllerSettings>{})};
    controllers.read = [=](const EditState& state) {
        RecordList records;
        for (const void* body : bodies.read(state))
            if (const auto& controller = static_cast<const Body*>(body)->controller)
                records.push_back(&*controller);
        return records;
    };
    controllers.edit = [=](EditState& state, const Change& change) {
        bodies.edit(state, [&](void* body) {
            if (auto& controller = static_cast<Body*>(body)->controller)
                change(&*controller);
        });
    };
    controllers.inherited = [=, &session](std::string_view key) {
        const RecordList list = bodies.read(session.state());
        const auto* body = list.size() == 1 ? static_cast<const Body*>(list.front()) : nullptr;
        return body && body->controller ? inheritedSetting(session.document().world, *body, key)
                                        : std::nullopt;
    };
    controllers.animations = [=, &session] {
        std::vector<std::string> ids;
        for (const void* body : bodies.read(session.state()))
            for (const Animation& animation : static_cast<const Body*>(body)->animations)
                if (std::ranges::count(ids, animation.id) == 0)
                    ids.push_back(animation.id);
        return ids;
    };
    const RecordList list = controllers.read(session.state());
    if (list.empty() || std::ranges::any_of(list, [](const void* each) {
            return controllerIn(each).kind != ControllerKind::Character;
        }))
        return {controllers};
    return {{.title = controllers.title,
             .makeExtra = [&session, controllers] { return makeFeelChooser(session, controllers); },
             .key = "feel"},
            controllers};
}

} // namespace boxwright
