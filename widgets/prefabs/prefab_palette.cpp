#include "widgets/prefabs/prefab_palette.h"

#include "core/document/file/libraries.h"
#include "core/document/prefabs/open_prefab.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/scene/scene_painter.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QListView>
#include <QListWidgetItem>
#include <QVBoxLayout>

namespace boxwright {

namespace {

constexpr QSize thumbnailSize(56, 44);

std::string prefabIdOf(const QListWidgetItem* item) {
    return item->data(Qt::UserRole).toString().toStdString();
}

QPixmap thumbnailOf(Editor& editor, const Prefab& prefab, qreal pixelRatio) {
    constexpr std::size_t mostDrawn = 5000; // More would stall the window.
    if (prefab.items.size() > mostDrawn)
        return icon("prefab").pixmap(thumbnailSize, pixelRatio);
    Session session(documentOf(editor.session.document(), prefab));
    const Scene scene(session, editor.pictures);

    Camera camera{.viewport = {thumbnailSize.width(), thumbnailSize.height()}};
    camera.fit(scene.bounds());
    return QPixmap::fromImage(pictureOf(scene, camera, pixelRatio, thumbnailGround));
}

} // namespace

PrefabPalette::PrefabPalette(Editor& editor, const ActionList& actions)
    : m_editor(editor),
      m_emptyNote(
          emptyNote(tr("Select bodies and press + to make a prefab of them. The kit has ready ones."))) {
    m_list->setObjectName("prefabList");
    m_list->setAccessibleName(tr("Prefabs"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(thumbnailSize);
    m_list->setGridSize(thumbnailSize + QSize(12, 28));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_emptyNote);
    layout->addWidget(m_list, 1);
    layout->addWidget(
        buttonRow({actions["prefab.make"], actions["prefab.openChosen"], actions["prefab.delete"],
                   actions["library.movePrefab"], actions["prefab.addKit"], actions["panel.laying"]}));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &PrefabPalette::takeChoice);
    connect(&editor, &Editor::optionsChanged, this, &PrefabPalette::showChoice);
    connect(m_list, &QListWidget::itemClicked, actions["tool.instance"], &QAction::trigger);
    connect(m_list, &QListWidget::itemDoubleClicked, actions["prefab.open"],
            [&editor](const QListWidgetItem* item) { emit editor.prefabRequested(prefabIdOf(item)); });
    connect(&editor.session, &Session::changed, this,
            [this](const Changes& changes) { m_isStale = m_isStale || changes.definitions; });
    connect(&editor.session, &Session::updated, this, [this] {
        if (m_isStale && !m_editor.session.history().isPreviewing())
            rebuild();
    });
}

void PrefabPalette::takeChoice() {
    std::vector<std::string> ids;
    std::ranges::transform(m_list->selectedItems(), std::back_inserter(ids), prefabIdOf);
    m_editor.changeOptions([&](Options& options) {
        if (!ids.empty() && std::ranges::count(ids, options.prefab) == 0)
            options.prefab = ids.front();
        options.otherPrefabs = ids.size() > 1 ? ids : std::vector<std::string>();
    });
}

void PrefabPalette::showChoice() {
    const QSignalBlocker quiet(m_list);
    const Options& options = m_editor.options();
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        const bool isFirst = prefabIdOf(item) == options.prefab;
        if (isFirst && options.otherPrefabs.empty())
            m_list->setCurrentItem(item, QItemSelectionModel::NoUpdate);
        item->setSelected(isFirst || std::ranges::count(options.otherPrefabs, prefabIdOf(item)) > 0);
    }
}

void PrefabPalette::rebuild() {
    const QSignalBlocker quiet(m_list);
    m_isStale = false;
    m_list->clear();
    // By name, so that one keeps its place when it moves into a library.
    std::vector<Prefab> prefabs = prefabsOf(m_editor.session.document());
    std::ranges::stable_sort(prefabs, nameOrder(), [](const Prefab& each) {
        return toQt(each.name.empty() ? each.id.text : each.name);
    });
    for (const Prefab& prefab : prefabs) {
        const QString library =
            toQt(libraryOf(m_editor.session.document(), {Reference::Prefab, prefab.id.text}));
        QPixmap thumbnail = thumbnailOf(m_editor, prefab, devicePixelRatioF());
        if (QPainter painter(&thumbnail); !library.isEmpty())
            paintLibraryBadge(painter, {thumbnailSize.width(), 0});
        auto* item =
            new QListWidgetItem(thumbnail, toQt(prefab.name.empty() ? prefab.id.text : prefab.name), m_list);
        item->setData(Qt::UserRole, toQt(prefab.id.text));
        item->setToolTip(plainToolTip(
            item->text() +
            (library.isEmpty() ? QString() : tr(", from %1").arg(QFileInfo(library).fileName())) +
            tr("\nClick, then click on the canvas to place it. Ctrl+click chooses several. Double-click to "
               "edit it.")));
    }
    showChoice();
    m_emptyNote->setVisible(m_list->count() == 0);
}

} // namespace boxwright

#include "moc_prefab_palette.cpp"
