#include "app/window/panels.h"

#include "app/window/bars.h"
#include "app/window/main_window.h"
#include "core/exchange/files.h"
#include "widgets/art/art_panel.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/explore/explore_panel.h"
#include "widgets/frames/frames_panel.h"
#include "widgets/inspector/inspector.h"
#include "widgets/materials/material_palette.h"
#include "widgets/materials/material_panels.h"
#include "widgets/outliner/outliner.h"
#include "widgets/prefabs/prefab_palette.h"
#include "widgets/preview/run_panel.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/scripts/console.h"
#include "widgets/timeline/timeline_panel.h"

#include <QLayout>
#include <QScopedValueRollback>
#include <QSettings>
#include <QToolBar>

namespace boxwright {
namespace {

/// A layout that was saved with another number is not restored.
constexpr int layoutVersion = 2;

/// A docked panel says what it is by its tab or its contents, so its title shrinks to a strip to drag it by.
class PanelTitle : public QLabel {
public:
    explicit PanelTitle(QDockWidget& dock) : m_dock(dock) {
        withLook("title", this);
        setToolTip(boxwright::tr("Drag to move the panel \"%1\"").arg(dock.windowTitle()));
        connect(&dock, &QDockWidget::topLevelChanged, this,
                [this](bool isFloating) { setText(isFloating ? m_dock.windowTitle() : QString()); });
    }

    QSize sizeHint() const override { return m_dock.isFloating() ? QLabel::sizeHint() : QSize(0, 5); }

    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    QDockWidget& m_dock;
};

} // namespace

Panels::Panels(MainWindow& window) : m_window(window) {
    window.setDockOptions(window.dockOptions() | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addSidePanels();
    addPanelsBelow();
    connect(&window.preview(), &Preview::stateChanged, this, &Panels::followRun);
    connect(&window.editor().session, &Session::changed, this, &Panels::followEdit);
    connect(&window.editor().session, &Session::updated, this, &Panels::followSelection);
    connect(&window.tools(), &ToolBox::chosen, this, &Panels::followTool);
    connect(&window.editor().session, &Session::selectionChanged, this, [this] {
        const QString& tool = m_window.tools().current();
        const bool wantsFields = tool == ToolBox::selectId || (tool == "tool.instance" && !isOpen("laying"));
        if (wantsFields && !m_window.editor().session.selection().empty())
            dock("inspector").raise();
    });
    for (const char* id :
         {"tool.path", "key.auto", "timeline.graph", "timeline.fit", "timeline.onlySelected"})
        connect(window.commands()[id], &QAction::triggered, this, [this] { show("timeline"); });
    for (QAction* action : window.commands().all())
        if (action->objectName().startsWith("frame."))
            connect(action, &QAction::triggered, this, [this] { show("frames"); });
}

QDockWidget* Panels::add(const QString& id, const QString& title, QWidget* content, Place place,
                         Qt::DockWidgetArea area, int height) {
    auto* added = new QDockWidget(title, &m_window);
    m_panels[id] = {added, place, height};
    added->setObjectName(id);
    added->setTitleBarWidget(new PanelTitle(*added));
    added->setWidget(content);
    m_window.addDockWidget(area, added);
    if (place == Place::Detail)
        m_window.tabifyDockWidget(&dock("inspector"), added);
    if (place != Place::Side)
        added->hide();
    QAction* toggle = m_window.commands().add({"panel." + id,
                                               title,
                                               "",
                                               "",
                                               [this, id] { isOpen(id) ? close(id) : show(id); },
                                               {},
                                               [added] { return !added->isHidden(); }});
    connect(added, &QDockWidget::visibilityChanged, toggle,
            [toggle, added] { toggle->setChecked(!added->isHidden()); });
    // The others can tune a level while it runs.
    if (QStringList{"timeline", "frames", "prefabs", "problems", "console"}.contains(id))
        connect(&m_window.preview(), &Preview::stateChanged, content,
                [this, content] { content->setEnabled(m_window.canEdit()); });
    return added;
}

void Panels::addSidePanels() {
    Editor& editor = m_window.editor();
    ActionList& actions = m_window.commands();
    ProjectFiles& files = m_window.files();
    const PictureChooser choosePicture = [&files](const QString& current) {
        return files.choosePicture(current);
    };
    const auto right = Qt::RightDockWidgetArea;
    add("inspector", boxwright::tr("Inspector"), makeInspector(editor, choosePicture), Place::Side, right);
    add("material", boxwright::tr("Material"), makeMaterialForm(editor, choosePicture), Place::Detail, right);
    add("pairs", boxwright::tr("Pairs"), makePairsPanel(editor), Place::Detail, right);
    add("effects", boxwright::tr("Effects"), makeEffectsPanel(editor, actions, choosePicture), Place::Detail,
        right);
    add("laying", boxwright::tr("Laying"), makeLayingPanel(editor), Place::Detail, right);
    actions["panel.laying"]->setIcon(icon("laying"));
    actions["panel.laying"]->setToolTip(boxwright::tr("Laying: how a drag lays pictures and prefabs out"));

    auto* outliner = new Outliner(editor.session);
    connect(outliner, &Outliner::frameRequested, actions["view.fitSelection"], &QAction::trigger);
    connect(outliner, &QWidget::customContextMenuRequested, this, [this, outliner](QPoint position) {
        showContextMenu(m_window, outliner->mapToGlobal(position));
    });
    auto* art = new ArtPanel(editor, actions, [&files] {
        return files.file().isEmpty() ? QString() : QFileInfo(realPath(files.file())).path();
    });
    connect(&files, &ProjectFiles::renamed, art, &ArtPanel::refresh);
    connect(&files, &ProjectFiles::replaced, art, &ArtPanel::refresh);

    const auto left = Qt::LeftDockWidgetArea;
    add("outliner", boxwright::tr("Outliner"), withFilter(outliner, actions["layer.add"]), Place::Side, left);
    QDockWidget* materials =
        add("materials", boxwright::tr("Materials"), new MaterialPalette(editor, actions), Place::Side, left);
    m_window.tabifyDockWidget(materials, add("prefabs", boxwright::tr("Prefabs"),
                                             new PrefabPalette(editor, actions), Place::Side, left));
    m_window.tabifyDockWidget(materials, add("art", boxwright::tr("Art"), art, Place::Side, left));
    materials->raise();
    followLaying("art", "tool.art", false);
    followLaying("prefabs", "tool.instance", true);

    m_window.resizeDocks({&dock("outliner"), &dock("inspector")}, {224, 288}, Qt::Horizontal);
    m_window.resizeDocks({&dock("outliner"), materials}, {360, 300}, Qt::Vertical);
}

void Panels::followLaying(const QString& palette, const QString& tool, bool isOfPrefabs) {
    Editor& editor = m_window.editor();
    const auto choose = [&editor, isOfPrefabs] {
        editor.changeOptions([&](Options& options) { options.laysPrefabs = isOfPrefabs; });
    };
    connect(&dock(palette), &QDockWidget::visibilityChanged, this, [choose](bool isVisible) {
        if (isVisible)
            choose();
    });
    // Prefabs are mostly placed one by one, so their settings come up only if they would surprise.
    connect(m_window.commands()[tool], &QAction::triggered, this, [=, this, &editor] {
        choose();
        if (!isOfPrefabs || editor.options().instances != PropSettings())
            show("laying");
    });
}

void Panels::addPanelsBelow() {
    Editor& editor = m_window.editor();
    ActionList& actions = m_window.commands();
    auto* problems = new ProblemsPanel(editor);
    auto* findings = new ProblemsPanel(editor, ProblemsModel::Source::Explore);
    for (const ProblemsPanel* panel : {problems, findings}) {
        connect(panel, &ProblemsPanel::panelRequested, this, &Panels::show);
        connect(panel, &ProblemsPanel::frameRequested, &m_window.canvas(), &Canvas::fit);
    }
    const auto addBelow = [this](const char* id, const QString& title, QWidget* content, int height) {
        // On a small screen it is cut off, and does not push the window past the screen's edge.
        content->setMinimumWidth(300);
        add(id, title, content, Place::Below, Qt::BottomDockWidgetArea, height);
    };
    addBelow("timeline", boxwright::tr("Timeline"), new TimelinePanel(editor, actions, &m_window.tracks()),
             260);
    addBelow("frames", boxwright::tr("Frames"), new FramesPanel(editor, actions, &m_window.strip()), 230);
    addBelow("run", boxwright::tr("Run"), makeRunPanel(m_window.preview(), actions), 190);
    addBelow("explore", boxwright::tr("Explore"),
             makeExplorePanel(editor, m_window.playtester(), actions, findings), 190);
    addBelow("problems", boxwright::tr("Problems"), problems, 130);
    addBelow("console", boxwright::tr("Console"), makeConsole(m_window.scriptRunner()), 190);
}

void Panels::keepingView(const std::function<void()>& change) {
    // A run has a view of its own, and gives the old one back when it stops.
    if (m_isArranging || m_window.preview().isRunning() || !m_window.isVisible())
        return change();
    const QScopedValueRollback arranging(m_isArranging, true);
    Editor& editor = m_window.editor();
    const Rect before = editor.camera.visible();
    const bool hadPanel = !openBelow().isEmpty();
    change();
    m_window.layout()->activate();
    const double height = editor.camera.visible().size().y;
    if (height == before.size().y)
        return;
    const double restingTop = before.high.y + (m_lift && m_lift->view == before ? m_lift->meters : 0);
    double top = openBelow().isEmpty() ? restingTop : before.high.y;
    const double margin = editor.camera.meters(24);
    const auto uncover = [&](const Rect& area) {
        top = std::min(top, std::max(area.low.y + height - margin, area.high.y + margin));
    };
    const Rect level = editor.scene.bounds();
    const Rect selected = editor.scene.boundsOf(editor.session.selection());
    if (height < before.size().y && !hadPanel && !level.isEmpty() && level.high.y > before.low.y)
        uncover(level);
    if (height < before.size().y && !selected.isEmpty() && before.contains(selected))
        uncover(selected);
    editor.camera.center.y = top - height / 2;
    m_lift = {restingTop - top, editor.camera.visible()};
}

void Panels::close(const QString& id) {
    keepingView([&] { putAway(id); });
}

void Panels::show(const QString& id) {
    keepingView([&] { bringUp(id); });
}

void Panels::putAway(const QString& id) {
    Panel& panel = m_panels.at(id);
    if (id == "timeline" && isTimelineMaximized())
        panel.height = *std::exchange(m_usualTimelineHeight, std::nullopt);
    else if (panel.dock->isVisible() && !panel.dock->isFloating())
        panel.height = panel.dock->height();
    if (panel.dock->isAncestorOf(m_window.focusWidget()))
        m_window.canvas().setFocus();
    panel.dock->hide();
}

void Panels::bringUp(const QString& id) {
    if (areHidden())
        toggleAll();
    const Panel& panel = m_panels.at(id);
    const auto isIn = [this](const Panel& each, Qt::DockWidgetArea area) {
        return !each.dock->isFloating() && m_window.dockWidgetArea(each.dock) == area;
    };
    // One that the user has moved elsewhere stays.
    const auto home = panel.place == Place::Below ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
    const bool takesPlace = !isOpen(id) && panel.place != Place::Side && isIn(panel, home);
    for (const auto& [otherId, other] : m_panels)
        if (takesPlace && other.place == panel.place && isOpen(otherId) && isIn(other, home))
            putAway(otherId);
    panel.dock->show();
    panel.dock->raise();
    if (takesPlace && panel.place == Place::Below)
        m_window.resizeDocks({panel.dock}, {panel.height}, Qt::Vertical);
    m_window.layout()->activate();
}

QString Panels::openBelow() const {
    for (const auto& [id, panel] : m_panels)
        if (panel.place == Place::Below && isOpen(id) && !panel.dock->isFloating() &&
            m_window.dockWidgetArea(panel.dock) == Qt::BottomDockWidgetArea)
            return id;
    return {};
}

void Panels::followRun() {
    const bool isRunning = m_window.preview().isRunning();
    if (isRunning == m_beforeRun.has_value() || (isRunning && areHidden()))
        return;
    if (isRunning) {
        // Explore stays open while one of its findings plays, so that the next can be picked.
        const bool watchesFindings = !m_window.preview().showing().caption.isEmpty() && isOpen("explore") &&
                                     m_window.playtester().isCurrent();
        m_beforeRun = isOpen("run") ? "run" : openBelow();
        if (!watchesFindings)
            show("run");
    } else if (const QString before = *std::exchange(m_beforeRun, std::nullopt);
               isOpen("run") && before != "run") {
        putAway("run");
        if (!before.isEmpty())
            bringUp(before);
    }
}

void Panels::followTool() {
    if (const QString& tool = m_window.tools().current();
        tool != "tool.art" && tool != "tool.instance" && isOpen("laying"))
        close("laying");
}

void Panels::followEdit(const Changes& changes) {
    const History& history = m_window.editor().session.history();
    const bool isEdit = history.hasEditsSinceSave() || history.isPreviewing();
    // Deleting or pasting a keyed body changes the sequences too, but that is no work on the timeline.
    if (changes.sequences && changes.items.added.empty() && changes.items.removed.empty() && isEdit &&
        !history.isPreviewing() && m_window.canEdit() && !areHidden() && openBelow().isEmpty())
        show("timeline");
    const ItemId* added = changes.items.added.size() == 1 ? &changes.items.added.front() : nullptr;
    // A new body counts as one that has just been given what it has.
    if (added && isEdit && history.state().selection.items == std::set{*added})
        m_subject = {*added, false, true};
}

void Panels::followSelection() {
    const Session& session = m_window.editor().session;
    if (session.history().isPreviewing())
        return;
    const std::set<ItemId>& selected = session.selection().items;
    const Body* body = selected.size() == 1 ? findBody(session.document(), *selected.begin()) : nullptr;
    const auto subject =
        body ? std::optional(std::tuple(body->id, !body->animations.empty(), body->path.has_value()))
             : std::nullopt;
    const auto before = std::exchange(m_subject, subject);
    if (before == subject || !body || !m_window.canEdit() || areHidden())
        return;
    // Selecting never opens a panel, which would move the canvas under the pointer. One opens when the
    // selected body gains frames or a path.
    const bool isSameBody = before && std::get<0>(*before) == body->id;
    const bool gotFrames = isSameBody && !std::get<1>(*before) && !body->animations.empty();
    const bool gotPath = isSameBody && !std::get<2>(*before) && body->path;
    if (gotFrames || (openBelow() == "timeline" && !body->animations.empty() && !body->path)) {
        m_panels.at("frames").height =
            isOpen("timeline") ? dock("timeline").height() : m_panels.at("frames").height;
        show("frames");
    } else if (gotPath || (openBelow() == "frames" && body->animations.empty() && body->path)) {
        m_panels.at("timeline").height =
            isOpen("frames") ? dock("frames").height() : m_panels.at("timeline").height;
        show("timeline");
    }
}

void Panels::setTimelineMaximized(bool isOn) {
    show("timeline");
    const int usual = m_usualTimelineHeight.value_or(dock("timeline").height());
    m_usualTimelineHeight = isOn ? std::optional(usual) : std::nullopt;
    m_window.resizeDocks({&dock("timeline")}, {isOn ? m_window.height() : usual}, Qt::Vertical);
    m_window.layout()->activate();
}

void Panels::toggleAll() {
    if (areHidden()) {
        m_window.restoreState(std::exchange(m_layoutWithPanels, {}), layoutVersion);
        if (!m_window.preview().isRunning())
            close("run");
    } else {
        m_layoutWithPanels = m_window.saveState(layoutVersion);
        for (QWidget* child : m_window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child))
                child->hide();
    }
    m_window.canvas().setFocus();
    m_window.commands().refresh();
}

void Panels::restoreLayout() {
    m_window.restoreState(QSettings().value("window/docks").toByteArray(), layoutVersion);
    // These show what a run or a search has just done, and so would be empty.
    for (const char* id : {"run", "explore"})
        dock(id).hide();
}

void Panels::saveLayout() const {
    QSettings().setValue("window/docks",
                         areHidden() ? m_layoutWithPanels : m_window.saveState(layoutVersion));
}

} // namespace boxwright
