#include "widgets/frames/frame_data_table.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/frame_data.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

#include <QDialog>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace boxwright {
namespace {

QStringList frameDataCells(const Editor& editor, const Animation& animation) {
    const FrameData data = frameDataOf(animation, std::max(editor.session.document().world.stepRate, 1));
    const auto ifItHits = [&](const QString& text) { return data.hits > 0 ? text : QString(); };
    QStringList followers;
    for (const Frame& frame : animation.frames)
        for (const FrameLink& link : frame.links)
            followers << toQt(link.animation);
    if (!animation.next.empty())
        followers << toQt(animation.next);
    followers.removeDuplicates();
    return {toQt(animation.id),
            ifItHits(frameTimeText(editor, data.startup)),
            ifItHits(frameTimeText(editor, data.active)),
            ifItHits(frameTimeText(editor, data.recovery)),
            frameTimeText(editor, data.total),
            ifItHits(QString::number(data.hits)),
            ifItHits(QString::number(data.damage)),
            data.move == Vec2() ? QString() : editor.lengthText(length(data.move)),
            followers.join(", ")};
}

} // namespace

QString frameTimeText(const Editor& editor, int steps) {
    const int rate = std::max(editor.session.document().world.stepRate, 1);
    return QString::number(editor.options().framesInSteps ? steps : std::round(steps * 1000.0 / rate));
}

void showFrameData(Editor& editor, QWidget& window) {
    if (auto* open = window.findChild<QDialog*>("frameData"))
        return open->raise();
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("frameData");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Frame Data"));
    auto* table = new QTreeWidget;
    table->setObjectName("frameDataTable");
    table->setAccessibleName(dialog->windowTitle());
    table->setRootIsDecorated(false);
    table->setHeaderLabels({tr("Animation"), tr("Startup"), tr("Active"), tr("Recovery"), tr("Total"),
                            tr("Hits"), tr("Damage"), tr("Moves"), tr("Leads to")});
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QLabel* note = plainLabel({}, "quiet");
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(table);
    layout->addWidget(note);
    const auto refresh = [&editor, table, note] {
        const Body* body = focusedBody(editor.session.state());
        const int count = body ? static_cast<int>(body->animations.size()) : 0;
        while (table->topLevelItemCount() > count)
            delete table->topLevelItem(count);
        for (int row = 0; row < count; ++row) {
            QTreeWidgetItem* item =
                row < table->topLevelItemCount() ? table->topLevelItem(row) : new QTreeWidgetItem(table);
            for (int column = 0; const QString& text : frameDataCells(editor, body->animations[row]))
                item->setText(column++, text);
        }
        table->setCurrentItem(table->topLevelItem(static_cast<int>(editor.session.focus().animation)));
        note->setText(editor.options().framesInSteps
                          ? tr("Times are in steps. Click a row to work on it.")
                          : tr("Times are in milliseconds. Click a row to work on it."));
    };
    QObject::connect(&editor.session, &Session::updated, table, refresh);
    QObject::connect(&editor, &Editor::optionsChanged, table, refresh);
    QObject::connect(
        table, &QTreeWidget::clicked, table, [&session = editor.session](const QModelIndex& index) {
            session.setFocus(
                {session.focus().body, static_cast<std::size_t>(index.row()), 0, {}, session.focus().reach});
        });
    refresh();
    dialog->resize(680, 340);
    dialog->show();
}

} // namespace boxwright
