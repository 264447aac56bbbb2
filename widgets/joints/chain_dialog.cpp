#include "widgets/joints/chain_dialog.h"

#include "core/document/joints/linked_chain.h"
#include "widgets/commands/preview_dialog.h"

#include <QCoreApplication>

namespace boxwright {

namespace {

class ChainDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ChainDialog)
public:
    ChainDialog(Editor& editor, QWidget& view, Ring line)
        : PreviewDialog(editor, view, "chainDialog", tr("Draw Chain")), m_line(std::move(line)) {
        const auto bodyAt = [&](Vec2 point) {
            for (const Pick& pick : editor.scene.pickAt(point, editor.camera.meters(4)))
                if (!pick.actualShape.empty() && editor.scene.find(pick.actual)->body())
                    return pick.actual;
            return ItemId();
        };
        m_start = bodyAt(m_line.front());
        m_end = bodyAt(m_line.back());
        const Vec2 span = m_line.back() - m_line.front();
        m_settings.isRound = std::abs(span.y) > std::abs(span.x);
        m_settings.material = editor.options().material;
        m_holdsEnd = !m_end.empty() || !m_settings.isRound;
        addNumber("length", tr("Link length"), editor.unit(Unit::Meters), {0.1, 2.1}, m_settings.linkLength,
                  true);
        addNumber("thickness", tr("Thickness"), editor.unit(Unit::Meters), {0.05, 0.55}, m_settings.thickness,
                  true);
        addFlag("round", tr("Round links"), m_settings.isRound);
        addFlag("start", tr("Fasten the start"), m_holdsStart);
        addFlag("end", tr("Fasten the end"), m_holdsEnd);
    }

private:
    void apply(EditState& state) override {
        m_settings.start = m_holdsStart ? std::optional(m_start) : std::nullopt;
        m_settings.end = m_holdsEnd ? std::optional(m_end) : std::nullopt;
        addChain(state, m_line, m_settings);
    }

    QString describe() const override {
        return tr("Links: %1. An end is fastened to the body under it, or else to the world.")
            .arg(editor().session.selection().items.size());
    }

    Ring m_line;
    ChainSettings m_settings;
    ItemId m_start;
    ItemId m_end;
    bool m_holdsStart = true;
    bool m_holdsEnd = true;
};

} // namespace

void askForChain(Editor& editor, QWidget& view, const Ring& line) {
    (new ChainDialog(editor, view, line))->start();
}

} // namespace boxwright
