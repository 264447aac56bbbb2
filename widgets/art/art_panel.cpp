#include "widgets/art/art_panel.h"

#include "widgets/common/controls.h"
#include "widgets/inspector/record_form.h"

#include <QBoxLayout>
#include <QListView>

namespace boxwright {
namespace {

/// They are the designer's options, so the edit leaves the project alone and makes no undo step.
RecordForm::Content layingContent(Editor& editor) {
    const bool isOfPrefabs = editor.options().laysPrefabs;
    const auto settings = isOfPrefabs ? &Options::instances : &Options::props;
    return {
        isOfPrefabs ? ArtPanel::tr("Click a prefab, then drag on the canvas.")
                    : ArtPanel::tr("Click a picture, then drag on the canvas."),
        {{.title = isOfPrefabs ? ArtPanel::tr("Laying prefabs") : ArtPanel::tr("Laying pictures"),
          .table = &fieldsOf(Tag<PropSettings>{}),
          .read = [&editor, settings](const EditState&) { return RecordList{&(editor.options().*settings)}; },
          .edit =
              [&editor, settings](EditState&, const Change& change) {
                  editor.changeOptions([&](Options& options) { change(&(options.*settings)); });
              }}}};
}

} // namespace

QWidget* makeLayingPanel(Editor& editor) {
    return new RecordForm(editor, {}, [&editor] { return layingContent(editor); });
}

ArtPanel::ArtPanel(Editor& editor, const ActionList& actions, std::function<QString()> folder)
    : m_pictures(new PictureList(editor, this)), m_folder(std::move(folder)) {
    auto* list = new QListView;
    list->setObjectName("pictureList");
    list->setAccessibleName(tr("Pictures"));
    list->setModel(m_pictures);
    list->setViewMode(QListView::IconMode);
    list->setResizeMode(QListView::Adjust);
    list->setUniformItemSizes(true);
    list->setTextElideMode(Qt::ElideMiddle); // The files of one set begin alike.
    list->setIconSize(PictureList::thumbnailSize);
    list->setGridSize(PictureList::thumbnailSize + QSize(10, 24));
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setDragDropMode(QAbstractItemView::DragOnly);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(list, 1);
    layout->addWidget(buttonRow({actions["file.addImage"], actions["panel.laying"]}));
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, list, &editor] {
        editor.changeOptions([&](Options& options) {
            options.pictures.clear();
            for (const QModelIndex& index : list->selectionModel()->selectedIndexes())
                options.pictures.push_back(m_pictures->fileAt(index).toStdString());
        });
    });
    connect(list, &QListView::clicked, actions["tool.art"], &QAction::trigger);
}

/// The designer may come back from moving files.
void ArtPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        refresh();
    QWidget::changeEvent(event);
}

void ArtPanel::refresh() {
    if (isVisible())
        m_pictures->refresh(m_folder());
}

} // namespace boxwright

#include "moc_art_panel.cpp"
