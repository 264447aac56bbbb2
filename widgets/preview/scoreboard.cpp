#include "widgets/preview/scoreboard.h"

#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QFileInfo>

namespace boxwright {
namespace {

/// White on a dark plate reads on any art. Returns the plate's bottom.
double paintPlate(QPainter& painter, QSizeF view, double top, const QString& text, double scale,
                  QColor color) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * scale));
    font.setBold(scale > 1);
    painter.setFont(font);
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRectF box =
        painter.boundingRect(QRectF(view.width() / 8, top, view.width() * 3 / 4, 0), flags, text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 170));
    painter.drawRoundedRect(box.adjusted(-14, -5, 14, 5), 8, 8);
    painter.setPen(color);
    painter.drawText(box, flags, text);
    painter.restore();
    return box.bottom() + 5;
}

} // namespace

QStringList counterTexts(const Preview& preview) {
    QStringList texts;
    for (const auto& [name, value] : preview.shownScore().counters)
        texts << toQt(name) + ' ' + QString::number(value, 'g', 10);
    return texts;
}

QStringList outcomeTexts(const Preview& preview) {
    if (const Verdict* verdict = preview.verdict())
        return verdict->loss ? QStringList{tr("Lost"), toQt(verdict->loss->cause)}
                             : QStringList{tr("Won in %1 s").arg(preview.seconds(), 0, 'f', 2)};
    const Score& score = preview.shownScore();
    if (!score.isFinished)
        return {};
    QStringList texts{tr("Finished in %1 s").arg(score.seconds, 0, 'f', 2)};
    if (!score.nextLevel.empty())
        texts << tr("Next: %1").arg(QFileInfo(toQt(score.nextLevel)).completeBaseName());
    return texts;
}

void paintScoreboard(QPainter& painter, QSizeF view, const Preview& preview) {
    if (const QStringList counters = counterTexts(preview); !counters.isEmpty())
        paintPlate(painter, view, 14, counters.join("     "), 1.25, Qt::white);
    if (const QString& caption = preview.showing().caption; !caption.isEmpty())
        paintPlate(painter, view, 56, caption, 1, Qt::white);
    const QStringList outcome = outcomeTexts(preview);
    if (outcome.isEmpty())
        return;
    const bool isLost = preview.verdict() && preview.verdict()->loss;
    const double bottom = paintPlate(painter, view, view.height() / 4, outcome.front(), 2,
                                     isLost ? QColor(0xff, 0x8a, 0x80) : QColor(0xff, 0xe0, 0x70));
    if (outcome.size() > 1)
        paintPlate(painter, view, bottom + 10, outcome.back(), 1, Qt::white);
}

} // namespace boxwright
