#include "widgets/tools/selecting/pick_tool.h"

#include "core/document/joints/joints.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/joints/joint_handles.h"

#include <utility>

namespace boxwright {

PickTool::PickTool(Editor& editor, std::function<void()> chosen, std::function<void()> done)
    : Tool(editor), m_done(std::move(done)) {
    QObject::connect(&editor, &Editor::pickRequested, &m_connections,
                     [this, chosen = std::move(chosen)](Reference what,
                                                        const std::function<void(const std::string&)>& use) {
                         m_what = what;
                         m_use = use;
                         chosen();
                     });
    // The field belongs to the selection that asked.
    QObject::connect(&editor.session, &Session::updated, &m_connections, [this] {
        if (std::exchange(m_use, nullptr))
            m_done();
    });
}

std::pair<std::string, std::string> PickTool::itemAt(Vec2 point) const {
    const Document& document = session().document();
    if (const auto joint = m_what == Reference::Body ? std::nullopt : jointAt(editor(), point))
        return {joint->text, nameOf(document, *document.joints.find(*joint))};
    const std::vector<Pick> picks = editor().scene.pickAt(point, reach());
    if (picks.empty() || m_what == Reference::Joint)
        return {};
    const ProjectItem& item = *editor().scene.find(picks.front().actual)->item;
    return item.is<Instance>() ? std::pair<std::string, std::string>()
                               : std::pair(item.id().text, nameOf(item));
}

std::unique_ptr<Gesture> PickTool::press(const Pointer& pointer) {
    if (const auto use = std::exchange(m_use, nullptr))
        use(itemAt(pointer.position).first);
    m_done();
    return nullptr;
}

void PickTool::paint(Overlay& overlay) const {
    if (!m_pointer)
        return;
    const std::string name = itemAt(m_pointer->position).second;
    overlay.label(m_pointer->position, name.empty() ? tr("Nothing") : toQt(name), theme().accent);
}

QString PickTool::hint() const {
    return (m_what == Reference::Joint  ? tr("Click a joint's sign")
            : m_what == Reference::Body ? tr("Click a body")
                                        : tr("Click a body, marker or joint")) +
           tr(" · A click on nothing clears the field · Esc cancels");
}

} // namespace boxwright
