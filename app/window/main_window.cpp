#include "app/window/main_window.h"

#include "app/actions/actions.h"
#include "app/window/bars.h"
#include "app/window/settings.h"
#include "core/document/frames/animations.h"
#include "core/engines/engines.h"
#include "core/exchange/files.h"
#include "widgets/art/art_panel.h"
#include "widgets/art/prop_tool.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/explore/explore_panel.h"
#include "widgets/frames/frames_panel.h"
#include "widgets/inspector/inspector.h"
#include "widgets/materials/material_palette.h"
#include "widgets/materials/material_panels.h"
#include "widgets/outliner/outliner.h"
#include "widgets/prefabs/prefab_palette.h"
#include "widgets/preview/run_panel.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/problems/unread_bar.h"
#include "widgets/timeline/timeline_panel.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

#include <utility>

namespace boxwright {

namespace {

/// A dock's title, which makes way while the dock has a tab to show its name and be dragged by.
class PanelTitle : public QLabel {
public:
    PanelTitle(const QMainWindow& window, QDockWidget& dock)
        : QLabel(dock.windowTitle()), m_window(window), m_dock(dock) {
        withLook("title", this);
        connect(&dock, &QDockWidget::visibilityChanged, this, &QWidget::updateGeometry);
    }

    QSize sizeHint() const override {
        return m_window.tabifiedDockWidgets(&m_dock).isEmpty() ? QLabel::sizeHint() : QSize(0, 0);
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    const QMainWindow& m_window;
    QDockWidget& m_dock;
};

} // namespace

MainWindow::MainWindow(std::unique_ptr<Dialogs> dialogs) : m_dialogs(std::move(dialogs)) {
    m_editor.changeOptions(loadOptions);
    applyTheme(m_editor.options().lightTheme);
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* center = new QVBoxLayout(centralWidget());
    center->setContentsMargins(0, 0, 0, 0);
    center->setSpacing(0);
    center->addWidget(makeProjectTabs(*this));
    m_conflicts = new ConflictsBar(m_editor.session);
    center->addWidget(m_conflicts);
    QWidget* unread = makeUnreadBar(m_editor.session, [this] { showPanel("problems"); });
    center->addWidget(unread);
    center->addWidget(m_canvas, 1);
    for (QWidget* bar : std::initializer_list<QWidget*>{m_conflicts, unread})
        connect(&m_preview, &Preview::stateChanged, bar, [this, bar] { bar->setEnabled(canEdit()); });
    addFileActions(*this);
    addEditActions(*this);
    addToolActions(*this);
    addShapeActions(*this);
    addArrangeActions(*this);
    addTimelineActions(*this);
    addFrameActions(*this);
    addMaterialActions(*this);
    addLibraryActions(*this);
    addPrefabActions(*this);
    addLayerActions(*this);
    addViewActions(*this);
    addPreviewActions(*this);
    addExploreActions(*this);
    addHelpActions(*this);
    addPanels();
    addMainToolBar(*this);
    addStatusBar(*this);
    connectParts();
    m_tools.choose(ToolBox::selectId);
    m_files.createNew();

    m_actions.add({"view.resetPanels", tr("&Reset Layout"), "", "",
                   [this, state = saveState()] { restoreState(state); }});
    addMenus(*this);
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1560, 940).boundedTo(screen()->availableSize() - QSize(8, 32)));
    restoreState(settings.value("window/docks").toByteArray());
}

MainWindow::~MainWindow() {
    // The child widgets refer to the members, which would otherwise go first.
    m_canvas->setTool(nullptr);
    m_canvas->setCover(nullptr);
    for (QObject* sender :
         std::initializer_list<QObject*>{&m_editor, &m_editor.session, m_canvas, &m_playtester})
        sender->blockSignals(true);
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

QDockWidget* MainWindow::addPanel(const QString& id, const QString& title, QWidget* content,
                                  Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setTitleBarWidget(new PanelTitle(*this, *dock));
    dock->setWidget(content);
    addDockWidget(area, dock);
    QAction* toggle = m_actions.add({"panel." + id,
                                     title,
                                     "",
                                     "",
                                     [dock] {
                                         dock->setVisible(dock->isHidden());
                                         dock->raise();
                                     },
                                     {},
                                     [dock] { return !dock->isHidden(); }});
    connect(dock, &QDockWidget::visibilityChanged, toggle,
            [toggle, dock] { toggle->setChecked(!dock->isHidden()); });
    // The others can tune a level while it runs.
    if (QStringList{"timeline", "frames", "prefabs", "problems"}.contains(id))
        connect(&m_preview, &Preview::stateChanged, content,
                [this, content] { content->setEnabled(canEdit()); });
    return dock;
}

void MainWindow::addPanels() {
    auto* outliner = new Outliner(m_editor.session);
    connect(outliner, &Outliner::frameRequested, m_actions["view.fitSelection"], &QAction::trigger);
    connect(outliner, &QWidget::customContextMenuRequested, this,
            [this, outliner](QPoint position) { showContextMenu(*this, outliner->mapToGlobal(position)); });
    auto* problems = new ProblemsPanel(m_editor);
    auto* findings = new ProblemsPanel(m_editor, ProblemsModel::Source::Explore);
    for (const ProblemsPanel* panel : {problems, findings}) {
        connect(panel, &ProblemsPanel::panelRequested, this, &MainWindow::showPanel);
        connect(panel, &ProblemsPanel::frameRequested, m_canvas, &Canvas::fit);
    }
    connect(m_conflicts, &ConflictsBar::placeRequested, problems,
            [problems](const Place& place) { problems->showSubjectOf({Severity::Error, place}); });
    const PictureChooser choosePicture = [this](const QString& current) {
        return m_files.choosePicture(current);
    };
    m_editor.chooseLevel = [this](const QString& current) {
        return m_files.chooseAsset(Dialogs::Purpose::ChooseLevel, current);
    };
    m_editor.chooseSound = [this](const QString& current) {
        return m_files.chooseAsset(Dialogs::Purpose::ChooseSound, current);
    };
    QWidget* inspector = makeInspector(m_editor, choosePicture);

    QDockWidget* outlinerDock = addPanel(
        "outliner", tr("Outliner"), withFilter(outliner, m_actions["layer.add"]), Qt::LeftDockWidgetArea);
    QDockWidget* materialsDock = addPanel("materials", tr("Materials"),
                                          new MaterialPalette(m_editor, m_actions), Qt::LeftDockWidgetArea);
    QDockWidget* inspectorDock = addPanel("inspector", tr("Inspector"), inspector, Qt::RightDockWidgetArea);
    m_problemsDock = addPanel("problems", tr("Problems"), problems, Qt::BottomDockWidgetArea);
    m_framesDock = addPanel("frames", tr("Frames"), new FramesPanel(m_editor, m_actions, m_strip),
                            Qt::BottomDockWidgetArea);
    m_timelineDock = addPanel("timeline", tr("Timeline"), new TimelinePanel(m_editor, m_actions, m_tracks),
                              Qt::BottomDockWidgetArea);
    setDockOptions(dockOptions() | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    tabifyDockWidget(m_timelineDock, m_framesDock);
    QDockWidget* runDock =
        addPanel("run", tr("Run"), makeRunPanel(m_preview, m_actions), Qt::BottomDockWidgetArea);
    tabifyDockWidget(m_framesDock, runDock);
    QDockWidget* exploreDock =
        addPanel("explore", tr("Explore"), makeExplorePanel(m_editor, m_playtester, m_actions, findings),
                 Qt::BottomDockWidgetArea);
    tabifyDockWidget(runDock, exploreDock);
    tabifyDockWidget(exploreDock, m_problemsDock);
    connect(&m_preview, &Preview::stateChanged, runDock, [=, this, wasRunning = false]() mutable {
        // A designer who watches findings goes on to the next.
        const bool watchesFindings = !m_preview.showing().caption.isEmpty() &&
                                     !exploreDock->widget()->visibleRegion().isEmpty() &&
                                     m_playtester.isCurrent();
        if (!std::exchange(wasRunning, m_preview.isRunning()) && wasRunning && !watchesFindings)
            runDock->raise();
    });
    tabifyDockWidget(inspectorDock,
                     addPanel("material", tr("Material"), makeMaterialForm(m_editor, choosePicture),
                              Qt::RightDockWidgetArea));
    tabifyDockWidget(inspectorDock,
                     addPanel("pairs", tr("Pairs"), makePairsPanel(m_editor), Qt::RightDockWidgetArea));
    tabifyDockWidget(inspectorDock,
                     addPanel("effects", tr("Effects"), makeEffectsPanel(m_editor, m_actions, choosePicture),
                              Qt::RightDockWidgetArea));
    auto* art = new ArtPanel(m_editor, m_actions, [this] {
        return m_files.file().isEmpty() ? QString() : QFileInfo(realPath(m_files.file())).path();
    });
    connect(&m_files, &ProjectFiles::renamed, art, &ArtPanel::refresh);
    connect(&m_files, &ProjectFiles::replaced, art, &ArtPanel::refresh);
    tabifyDockWidget(inspectorDock, addPanel("art", tr("Art"), art, Qt::RightDockWidgetArea));
    inspectorDock->raise();
    tabifyDockWidget(materialsDock, addPanel("prefabs", tr("Prefabs"), new PrefabPalette(m_editor, m_actions),
                                             Qt::LeftDockWidgetArea));
    materialsDock->raise();
    m_timelineDock->raise();
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resizeDocks({outlinerDock, inspectorDock}, {230, 310}, Qt::Horizontal);
    resizeDocks({outlinerDock, materialsDock, m_timelineDock}, {440, 230, 215}, Qt::Vertical);
}

void MainWindow::connectParts() {
    const auto refresh = [this] {
        m_actions.refresh();
        setWindowTitle(m_files.name() + "[*] – Boxwright");
        setWindowModified(m_editor.session.history().isModified());
    };
    connect(&m_editor.session, &Session::updated, this, refresh);
    connect(&m_preview, &Preview::stateChanged, this, refresh);
    connect(&m_tools, &ToolBox::chosen, this, refresh);
    connect(&m_files, &ProjectFiles::renamed, this, refresh);
    connect(&m_editor, &Editor::optionsChanged, this, [this] {
        applyTheme(m_editor.options().lightTheme);
        saveOptions(m_editor.options());
        m_actions.refresh();
    });
    connect(&m_files, &ProjectFiles::replaced, this, [this](bool isNew) {
        m_preview.forget();
        m_playtester.forget();
        m_sheets.startOver();
        m_maps.startOver();
        m_traces.startOver();
        m_tools.choose(ToolBox::selectId);
        if (isNew)
            m_editor.camera = {.viewport = m_editor.camera.viewport};
        m_editor.scene.setAlone(std::nullopt);
        m_editor.playhead.setAutoKeying(false);
        m_editor.playhead.setSeconds(0);
        if (isNew)
            m_canvas->fit(m_editor.scene.openingView());
        m_tracks->fitKeys();
        emit m_canvas->statusChanged();
    });
    connect(&m_files, &ProjectFiles::exportRefused, this, [this] { refuse(tr("Not exported. %1")); });
    m_preview.askToUseOtherEngine = [this](Box2dVersion missing, Box2dVersion other) {
        return m_dialogs->askToUseOtherEngine(*this, toQt(nameOf(missing)), toQt(nameOf(other)));
    };
    connect(&m_editor.runChecks, &RunChecks::problemsChanged, m_canvas, qOverload<>(&QWidget::update));
    connect(&m_preview, &Preview::refused, this, [this] { refuse(tr("Cannot play. %1")); });
    connect(&m_preview, &Preview::advanced, m_canvas, [this] {
        // A field gives up the keyboard on Enter, and the game should have it back.
        if (!focusWidget())
            m_canvas->setFocus();
        m_canvas->update();
    });
    connect(m_canvas, &Canvas::menuRequested, this,
            [this](QPoint position) { showContextMenu(*this, position); });
    connect(m_tracks, &TrackView::menuRequested, this,
            [this](QPoint position) { showTimelineMenu(*this, position); });
    connect(m_strip, &FrameStrip::menuRequested, this,
            [this](QPoint position) { showFramesMenu(*this, position); });
    connect(&m_editor.session, &Session::updated, this, &MainWindow::raiseTimelineForSelection);
    connect(&m_editor.playhead, &Playhead::changed, this,
            [this] { m_actions["timeline.play"]->setChecked(m_editor.playhead.isPlaying()); });
    connect(m_canvas, &Canvas::materialDropped, this, [this](const QString& id, Vec2 position) {
        if (canEdit())
            dropMaterial(m_editor, id.toStdString(), position);
    });
    connect(m_canvas, &Canvas::pictureDropped, this, [this](const QString& file, Vec2 position) {
        if (canEdit())
            dropPicture(m_editor, file.toStdString(), position);
    });
    m_canvas->setCover(&m_gameView);
    connect(&m_gameView, &GameView::changed, m_canvas, qOverload<>(&QWidget::update));
    connect(&m_gameView, &GameView::switched, this, refresh);
    connect(m_canvas, &Canvas::tabPressed, this, &MainWindow::togglePanels);
    connect(m_canvas, &Canvas::filesDropped, this,
            [this](const QStringList& files, Vec2 position) { dropFiles(*this, files, position); });
}

bool MainWindow::worksOnFrames() const {
    const bool isInView = m_framesDock && !m_strip->viewport()->visibleRegion().isEmpty();
    return isInView && focusedAnimation(m_editor.session.state()) && !m_tracks->hasFocus();
}

void MainWindow::setTimelineMaximized(bool isOn) {
    m_timelineDock->show();
    m_timelineDock->raise();
    const int usual = m_usualTimelineHeight.value_or(m_timelineDock->height());
    m_usualTimelineHeight = isOn ? std::optional(usual) : std::nullopt;
    resizeDocks({m_timelineDock}, {isOn ? height() : usual}, Qt::Vertical);
    // Qt counts the tabs above the panel into that size.
    if (layout()->activate(); !isOn)
        resizeDocks({m_timelineDock}, {2 * usual - m_timelineDock->height()}, Qt::Vertical);
}

void MainWindow::raiseTimelineForSelection() {
    const std::set<ItemId>& selected = m_editor.session.selection().items;
    const Body* body =
        selected.size() == 1 ? findBody(m_editor.session.document(), *selected.begin()) : nullptr;
    const auto subject =
        body ? std::optional(std::tuple(body->id, !body->animations.empty(), body->path.has_value()))
             : std::nullopt;
    if (std::exchange(m_raisedFor, subject) == subject || !body || !canEdit() ||
        m_problemsDock->widget()->hasFocus())
        return;
    if (!body->animations.empty() && !body->path)
        m_framesDock->raise();
    if (body->animations.empty() && body->path)
        m_timelineDock->raise();
}

void MainWindow::togglePanels() {
    if (arePanelsHidden()) {
        restoreState(std::exchange(m_layoutWithPanels, {}));
    } else {
        m_layoutWithPanels = saveState();
        for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child))
                child->hide();
    }
    m_canvas->setFocus();
    m_actions.refresh();
}

void MainWindow::showPanel(const QString& id) {
    if (arePanelsHidden())
        togglePanels();
    auto* dock = findChild<QDockWidget*>(id);
    dock->show();
    dock->raise();
}

void MainWindow::refuse(const QString& what) {
    showPanel("problems");
    emit m_editor.session.notice(what.arg(
        static_cast<ProblemsPanel*>(m_problemsDock->widget())->model()->index(0, 0).data().toString()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    dropFiles(*this, localFilesIn(*event->mimeData()), m_editor.camera.center);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (QWidget* typing = focusWidget())
        typing->clearFocus();
    event->setAccepted(m_files.confirmDiscardAll());
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", arePanelsHidden() ? m_layoutWithPanels : saveState());
}

} // namespace boxwright

#include "moc_main_window.cpp"
