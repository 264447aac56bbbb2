#include "widgets/canvas/overlays/path_painter.h"

#include "core/document/paths/key_edits.h"

#include <QCoreApplication>

namespace boxwright {
namespace {

void paintGhostsAndDots(Overlay& overlay, const SceneItem& entry, const PathCurve& curve) {
    constexpr double maxDots = 600;
    const Body& body = *entry.body();
    for (const Key& key : body.path->keys)
        for (std::size_t i = 0; i < body.shapes.size(); ++i)
            overlay.path(entry.path(i), transformOf(body, curve.poseAtKeyTime(key.time)),
                         withAlpha(theme().kinematicBody, 200), Qt::transparent, Qt::DashLine);
    const double interval = std::max(0.1, curve.period() / maxDots);
    for (int dot = 1; dot * interval < curve.period(); ++dot)
        overlay.mark(body.position + curve.poseAtKeyTime(dot * interval).offset, Mark::Circle, theme().accent,
                     true, 1.2);
}

void paintKeys(Overlay& overlay, const Editor& editor, const Body& body, bool paintsTimes) {
    const std::vector<Key>& keys = body.path->keys;
    const auto isSelected = [&](std::size_t i) {
        return editor.session.selection().keys.contains({body.id, i});
    };
    for (std::size_t i = 0; i < keys.size(); ++i) {
        // Keys in one spot share a diamond and a label.
        const auto isHere = [&](const Key& other) { return other.offset == keys[i].offset; };
        if (std::any_of(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(i), isHere))
            continue;
        QStringList times;
        bool isAnySelected = false;
        for (std::size_t j = i; j < keys.size(); ++j) {
            if (!isHere(keys[j]))
                continue;
            times << QString::number(std::round(timeOf(editor.session.document(), {body.id, j}) * 100) / 100);
            isAnySelected = isAnySelected || isSelected(j);
        }
        if (!paintsTimes)
            overlay.mark(body.position + keys[i].offset, Mark::Diamond, theme().accent, isAnySelected, 4.5);
        else
            overlay.label(body.position + keys[i].offset, times.mid(0, 4).join(", ") + " s",
                          theme().quietText);
    }
}

} // namespace

void paintPaths(Overlay& overlay, const Editor& editor) {
    constexpr std::size_t maxDetailed = 30;
    const Selection& selection = editor.session.selection();
    for (const auto& [id, curve] : editor.playhead.curves()) {
        const SceneItem& entry = *editor.scene.find(id);
        if (entry.isHidden)
            continue;
        const Body& body = *entry.body();
        const bool isSelected = selection.items.contains(id) && !selection.hasParts();
        const Contour contour = transformed(contourOf(*body.path), Affine::shift(body.position));
        const QColor color = isSelected ? theme().accent : theme().kinematicBody;
        for (std::size_t i = 0; i < contour.edgeCount(); ++i)
            overlay.contour({{contour.nodes[i], contour.nodes[i + 1]}, false}, color, Qt::transparent,
                            body.path->keys[i].ease == Ease::Hold ? Qt::DotLine : Qt::SolidLine);
        if (!isSelected || selection.items.size() > maxDetailed)
            continue;
        if (curve)
            paintGhostsAndDots(overlay, entry, *curve);
        paintKeys(overlay, editor, body, false);
    }
}

void paintKeyTimes(Overlay& overlay, const Editor& editor) {
    const Selection& selection = editor.session.selection();
    const SceneItem* entry = selection.items.size() == 1 && !selection.hasParts()
                                 ? editor.scene.find(*selection.items.begin())
                                 : nullptr;
    if (entry && !entry->isHidden && entry->body() && entry->body()->path)
        paintKeys(overlay, editor, *entry->body(), true);
}

void paintAutoKeyFrame(Overlay& overlay, const Editor& editor) {
    if (!editor.playhead.isAutoKeying())
        return;
    QPainter& painter = overlay.painter();
    const QRectF view(1, 1, overlay.camera().viewport.x - 2, overlay.camera().viewport.y - 2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().error, 2));
    painter.drawRect(view);
    painter.drawText(
        view.adjusted(12, 8, 0, 0),
        QCoreApplication::translate("Canvas", "Auto-key: moving or turning a body sets its key at %1 s")
            .arg(editor.playhead.seconds(), 0, 'f', 2));
}

} // namespace boxwright
