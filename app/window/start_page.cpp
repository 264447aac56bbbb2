#include "app/window/start_page.h"

#include "app/window/main_window.h"
#include "app/window/settings.h"
#include "core/exchange/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/scene/scene_painter.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QPixmap>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QVBoxLayout>
#include <Qt>

namespace boxwright {
namespace {

constexpr QSize thumbnailSize(224, 140);

QPixmap thumbnailOf(const QString& file, double pixelRatio) {
    Session session(openProject(file).value.value_or(Document()));
    PictureCache pictures;
    Scene scene(session, pictures);
    // It is drawn large and made smaller, which keeps the detail of small bodies.
    Camera camera{.viewport = Vec2{thumbnailSize.width(), thumbnailSize.height()} * 3};
    // The level fills it, from its lower left corner.
    if (const Rect view = scene.openingView(); view.size().x > 0 && view.size().y > 0) {
        camera.zoom = std::max(camera.viewport.x / view.size().x, camera.viewport.y / view.size().y);
        camera.center = view.low + camera.viewport / (2 * camera.zoom);
    }
    scene.setViewpoint(camera.center);
    return QPixmap::fromImage(
        pictureOf(scene, camera, pixelRatio)
            .scaled(thumbnailSize * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

class StartPage : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(StartPage)

public:
    explicit StartPage(MainWindow& window) : QScrollArea(&window), m_window(window) {
        setObjectName("startPage");
        setAccessibleName(tr("Start page"));
        setWidgetResizable(true);
        setWidget(new QWidget);
        auto* columns = new QHBoxLayout(widget());
        columns->setContentsMargins(24, 48, 24, 24);
        columns->addStretch();
        columns->addLayout(commands());
        columns->addSpacing(36);
        columns->addLayout(samples());
        columns->addStretch();
        window.installEventFilter(this);
        connect(&window.files(), &ProjectFiles::replaced, this, &StartPage::leave);
        connect(&window.editor().session, &Session::changed, this, &StartPage::leave);
        for (const QAction* action : window.commands().all())
            if (!action->objectName().contains(QRegularExpression(
                    "^(file|help)\\.|preferences|shortcuts|commands|^snap|lightTheme|view.pixels|wheel")))
                connect(action, &QAction::triggered, this, &StartPage::leave);
        cover();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == &m_window && event->type() == QEvent::Resize)
            cover();
        return QScrollArea::eventFilter(watched, event);
    }

    /// Tab stays on the page, and leaves what it covers alone.
    bool focusNextPrevChild(bool isForward) override {
        const QList<QAbstractButton*> buttons = widget()->findChildren<QAbstractButton*>();
        buttons[(buttons.indexOf(focusWidget()) + (isForward ? 1 : buttons.size() - 1)) % buttons.size()]
            ->setFocus(Qt::TabFocusReason);
        return true;
    }

    /// Enter is a shortcut elsewhere.
    bool event(QEvent* event) override {
        const int key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress
                            ? static_cast<QKeyEvent*>(event)->key()
                            : 0;
        if (key != Qt::Key_Return && key != Qt::Key_Enter)
            return QScrollArea::event(event);
        if (auto* button = qobject_cast<QAbstractButton*>(focusWidget());
            button && event->type() == QEvent::KeyPress)
            button->click();
        event->accept();
        return true;
    }

private:
    void cover() {
        setGeometry(m_window.rect().adjusted(
            0, m_window.menuBar()->isNativeMenuBar() ? 0 : m_window.menuBar()->sizeHint().height(), 0, 0));
    }

    void leave() {
        hide();
        deleteLater();
        m_window.canvas().setFocus();
    }

    QVBoxLayout* commands() {
        auto* column = new QVBoxLayout;
        column->setSpacing(2);
        const auto add = [&](const QString& name, const QString& text, const std::function<void()>& run) {
            auto* button = withLook(
                "link", new QPushButton(plainCaption(fontMetrics().elidedText(text, Qt::ElideMiddle, 200))));
            button->setObjectName(name);
            button->setMinimumWidth(230);
            connect(button, &QPushButton::clicked, &m_window, run);
            column->addWidget(button);
            return button;
        };
        const auto addCommand = [&](const QString& id, const QString& text) {
            add("start." + id, text, [action = m_window.commands()[id]] { action->trigger(); });
        };
        column->addWidget(plainLabel("Boxwright", "brand"));
        column->addWidget(plainLabel(tr("New"), "title"));
        addCommand("file.new", tr("Empty level"));
        addCommand("file.newPlatformer", tr("Platformer"));
        addCommand("file.newVehicle", tr("Vehicle level"));
        column->addWidget(plainLabel(tr("Open"), "title"));
        addCommand("file.open", tr("Open a project…"));
        addCommand("file.import", tr("Import from another tool…"));
        for (const QString& file : recentFiles().mid(0, 6))
            add("start.recent", QFileInfo(file).fileName(), [&files = m_window.files(), file] {
                files.open(file);
            })->setToolTip(plainToolTip(QDir::toNativeSeparators(file)));
        column->addWidget(plainLabel(tr("Learn"), "title"));
        addCommand("help.firstLevel", tr("A first level in ten minutes"));
        addCommand("help.manual", tr("Manual"));
        column->addStretch();
        return column;
    }

    QVBoxLayout* samples() {
        const int columns = m_window.width() > 1330 ? 4 : 3;
        auto* grid = new QGridLayout;
        for (const QString& file : sampleFiles()) {
            auto* button = new QToolButton;
            button->setObjectName("sample." + QFileInfo(file).completeBaseName());
            button->setText(plainCaption(sampleTitle(file)));
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setIconSize(thumbnailSize);
            button->setIcon(thumbnailOf(file, devicePixelRatioF()));
            connect(button, &QToolButton::clicked, &m_window,
                    [&files = m_window.files(), file] { files.openSample(file); });
            grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        }
        auto* column = new QVBoxLayout;
        column->addSpacing(46);
        column->addWidget(plainLabel(tr("Samples: click one, then press Play"), "title"));
        column->addLayout(grid);
        column->addStretch();
        return column;
    }

    MainWindow& m_window;
};

} // namespace

void showStartPage(MainWindow& window) {
    if (const auto* shown = window.findChild<QWidget*>("startPage"); shown && shown->isVisible())
        return;
    window.preview().stop();
    auto* page = new StartPage(window);
    page->show();
    page->findChild<QPushButton*>()->setFocus();
}

} // namespace boxwright
