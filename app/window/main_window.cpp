#include "app/window/main_window.h"

#include "app/actions/actions.h"
#include "app/window/bars.h"
#include "app/window/settings.h"
#include "core/document/frames/animations.h"
#include "core/engines/engines.h"
#include "widgets/art/prop_tool.h"
#include "widgets/common/qt_types.h"
#include "widgets/materials/material_palette.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/problems/unread_bar.h"

#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace boxwright {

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
    addScriptActions(*this);
    addHelpActions(*this);
    m_panels.emplace(*this);
    addMainToolBar(*this);
    addStatusBar(*this);
    connectParts();
    m_tools.choose(ToolBox::selectId);
    m_files.createNew();

    m_actions.add({"view.resetPanels", tr("&Reset Layout"), "", "",
                   [this, state = saveState()] { restoreState(state); }});
    addMenus(*this);
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(QSize(1560, 940).boundedTo(screen()->availableSize() - QSize(8, 32)));
    m_panels->restoreLayout();
}

MainWindow::~MainWindow() {
    // The child widgets refer to the members, which would otherwise go first.
    m_panels.reset();
    m_canvas->setTool(nullptr);
    m_canvas->setCover(nullptr);
    for (QObject* sender :
         std::initializer_list<QObject*>{&m_editor, &m_editor.session, m_canvas, &m_playtester})
        sender->blockSignals(true);
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::connectParts() {
    m_editor.chooseLevel = [this](const QString& current) {
        return m_files.chooseAsset(Dialogs::Purpose::ChooseLevel, current);
    };
    m_editor.chooseSound = [this](const QString& current) {
        return m_files.chooseAsset(Dialogs::Purpose::ChooseSound, current);
    };
    connect(m_conflicts, &ConflictsBar::placeRequested, this, [this](const Place& place) {
        static_cast<ProblemsPanel*>(m_panels->dock("problems").widget())
            ->showSubjectOf({Severity::Error, place});
    });
    const auto refresh = [this] {
        m_actions.refresh();
        setWindowTitle(isolated(m_files.name()) + "[*] – Boxwright");
        setWindowFilePath(m_files.file());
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
    connect(m_canvas, &Canvas::tabPressed, &*m_panels, &Panels::toggleAll);
    connect(m_canvas, &Canvas::filesDropped, this,
            [this](const QStringList& files, Vec2 position) { dropFiles(*this, files, position); });
}

bool MainWindow::worksOnFrames() const {
    const bool isInView = !m_strip->viewport()->visibleRegion().isEmpty();
    return isInView && focusedAnimation(m_editor.session.state()) && !m_tracks->hasFocus();
}

void MainWindow::refuse(const QString& what) {
    showPanel("problems");
    emit m_editor.session.notice(what.arg(static_cast<ProblemsPanel*>(m_panels->dock("problems").widget())
                                              ->model()
                                              ->index(0, 0)
                                              .data()
                                              .toString()));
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
    QSettings().setValue("window/geometry", saveGeometry());
    m_panels->saveLayout();
}

} // namespace boxwright

#include "moc_main_window.cpp"
