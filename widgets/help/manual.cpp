#include "widgets/help/manual.h"

#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QImage>
#include <QKeySequence>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFrame>
#include <QTextTable>
#include <QTextTableFormat>
#include <QUrl>
#include <QVBoxLayout>
#include <Qt>

namespace boxwright {
namespace {

constexpr int pageWidth = 860;

class PageView : public QTextBrowser {
public:
    PageView() {
        setOpenLinks(false);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        document()->setDocumentMargin(20);
        // Links to source files lead out of what is installed.
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            if (link.path().isEmpty() || link.path().endsWith(".md"))
                setSource(link);
        });
        connect(this, &QTextBrowser::sourceChanged, this, &PageView::tidyPage);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        const QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        if (picture.isNull())
            return picture;
        picture =
            picture.scaledToWidth(qRound((pageWidth - 90) * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }

    void tidyPage() {
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorderCollapse(true);
                format.setBorder(1);
                format.setBorderBrush(theme().border);
                table->setFormat(format);
            }
    }
};

/// It stays open beside the editor.
QDialogButtonBox* present(QWidget& window, const QString& name, const QString& title, PageView* view) {
    delete window.findChild<QDialog*>(name);
    auto* dialog = new QDialog(&window);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(pageWidth, window.height() * 9 / 10);
    view->setAccessibleName(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(view);
    layout->addWidget(buttons);
    dialog->show();
    return buttons;
}

} // namespace

void showManual(QWidget& window, const QString& page) {
    auto* view = new PageView;
    view->setSource(QUrl::fromLocalFile(page));
    if (!QFileInfo::exists(page))
        view->setPlainText(tr("The manual is not installed. It should be at %1.").arg(page));
    QPushButton* back =
        present(window, "manual", tr("Manual"), view)->addButton(tr("Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    // The first page ends in the table of contents.
    if (page.endsWith("README.md"))
        view->moveCursor(QTextCursor::End);
    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, view, &QTextBrowser::backward);
}

void showShortcutSheet(QWidget& window, const ActionList& actions) {
    std::vector<std::pair<QString, QString>> rows{{tr("Pan"), tr("Middle-drag, Space-drag")},
                                                  {tr("Toggle in the selection"), tr("Shift+click")},
                                                  {tr("Select what lies beneath"), tr("Alt+click")},
                                                  {tr("Edit points"), tr("Double-click")},
                                                  {tr("Lock the axis, aspect or angle"), tr("Shift+drag")},
                                                  {tr("Invert snapping"), tr("Ctrl+drag")},
                                                  {tr("Nudge"), tr("Arrows")},
                                                  {tr("Steer while playing"), tr("Arrows, Space")}};
    for (const QAction* action : actions.all())
        if (!action->shortcuts().isEmpty())
            // Undo and Redo also name their step.
            rows.emplace_back(action->objectName().endsWith("do") ? commandName(*action).section(' ', 0, 1)
                                                                  : commandName(*action),
                              QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
    const auto cellsOf = [&](std::size_t row) {
        return row < rows.size() ? QString("<td>%1</td><td><b>%2</b></td>")
                                       .arg(rows[row].first.toHtmlEscaped(), rows[row].second.toHtmlEscaped())
                                 : QString();
    };
    QString html = "<table width='100%'>";
    for (std::size_t row = 0, half = (rows.size() + 1) / 2; row < half; ++row)
        html += "<tr>" + cellsOf(row) + cellsOf(row + half) + "</tr>";
    auto* view = new PageView;
    view->setHtml(html + "</table>");
    view->tidyPage();
    QObject::connect(present(window, "shortcutSheet", tr("Shortcut Sheet"), view)
                         ->addButton(tr("Change…"), QDialogButtonBox::ResetRole),
                     &QPushButton::clicked, actions["edit.shortcuts"], &QAction::trigger);
}

} // namespace boxwright
