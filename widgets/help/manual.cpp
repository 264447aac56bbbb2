#include "widgets/help/manual.h"

#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/help/manual_search.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QKeySequence>
#include <QLineEdit>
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
                open(link);
        });
        connect(this, &QTextBrowser::sourceChanged, this, &PageView::tidyPage);
    }

    /// Markdown's headings have no anchors in Qt, so the one that the link names is looked for.
    void open(const QUrl& link) {
        setSource(link);
        // After a search, the source may be this page already while the results are shown.
        if (std::exchange(m_showsResults, false))
            reload();
        for (QTextBlock block = document()->begin(); link.hasFragment() && block.isValid();
             block = block.next())
            if (block.blockFormat().headingLevel() > 0 && anchorOfHeading(block.text()) == link.fragment()) {
                moveCursor(QTextCursor::End);
                return setTextCursor(QTextCursor(block));
            }
    }

    /// Returns the best hit's address. Without words it goes back to the page.
    QUrl showResults(const QStringList& pages, const QString& search) {
        constexpr std::size_t maxShown = 30;
        const std::vector<ManualHit> hits = searchManual(pages, search.split(' ', Qt::SkipEmptyParts));
        if (search.trimmed().isEmpty()) {
            open(source());
            return {};
        }
        QString html =
            hits.empty() ? boxwright::tr("No section of the manual has all of these words.") : QString();
        for (const ManualHit& hit : std::span(hits).first(std::min(hits.size(), maxShown)))
            html += QString("<p><a href=\"%1\"><b>%2</b></a><br>%3</p>")
                        .arg(hit.url.toString(QUrl::FullyEncoded), hit.title.toHtmlEscaped(),
                             hit.excerpt.toHtmlEscaped());
        setHtml(html);
        m_showsResults = true;
        return hits.empty() ? QUrl() : hits.front().url;
    }

    QVariant loadResource(int type, const QUrl& name) override {
        const QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        if (picture.isNull())
            return picture;
        picture =
            picture.scaledToWidth(qRound(std::min(picture.width(), pageWidth - 90) * devicePixelRatioF()),
                                  Qt::SmoothTransformation);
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

private:
    bool m_showsResults = false;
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

void showManual(QWidget& window, const QString& folder, const QString& page) {
    auto* view = new PageView;
    const QString file = folder + '/' + page;
    view->setSource(QUrl::fromLocalFile(file));
    if (!QFileInfo::exists(file))
        view->setPlainText(tr("The manual is not installed. It should be at %1.").arg(file));
    QDialogButtonBox* buttons = present(window, "manual", tr("Manual"), view);
    QPushButton* back = buttons->addButton(tr("Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, view, &QTextBrowser::backward);
    QObject::connect(buttons->addButton(tr("Contents"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
                     view, [view, folder] { view->open(QUrl::fromLocalFile(folder + "/docs/README.md")); });
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
        button->setDefault(false);
    }

    QStringList pages{folder + "/README.md"};
    for (const QFileInfo& each : QDir(folder + "/docs").entryInfoList({"*.md"}))
        pages << each.filePath();
    auto* search = new QLineEdit;
    search->setObjectName("manualSearch");
    search->setPlaceholderText(tr("Search the manual"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    static_cast<QVBoxLayout*>(view->parentWidget()->layout())->insertWidget(0, search);
    const auto best = std::make_shared<QUrl>();
    QObject::connect(search, &QLineEdit::textChanged, view,
                     [=](const QString& text) { *best = view->showResults(pages, text); });
    QObject::connect(search, &QLineEdit::returnPressed, view, [=] {
        if (!best->isEmpty())
            view->open(*best);
    });
    search->show();
    search->setFocus();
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
