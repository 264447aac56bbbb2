#include "widgets/inspector/layer_list.h"

#include "core/document/edits/definitions.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QLineEdit>

namespace boxwright {

LayerList::LayerList(Session& session) : m_session(session) {
    auto* newName = new QLineEdit;
    newName->setObjectName("layers.new");
    newName->setPlaceholderText(tr("Type a name to add a layer"));
    newName->setAccessibleName(tr("New collision layer"));
    connect(newName, &QLineEdit::returnPressed, this, [this, newName] {
        if (m_session.edit(tr("Add Collision Layer"), [&](EditState& state) {
                addCollisionLayer(state.document, newName->text().trimmed().toStdString());
            }))
            newName->clear();
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(m_rows);
    layout->addWidget(newName);
    connect(&session, &Session::changed, this, [this](const Changes& changes) {
        if (changes.definitions)
            rebuild();
    });
    rebuild();
}

void LayerList::rebuild() {
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const CollisionLayer& layer : m_session.document().collisionLayers)
        m_rows->addWidget(makeRow(layer));
}

QWidget* LayerList::makeRow(const CollisionLayer& layer) {
    auto* name = new QLineEdit(toQt(layer.name));
    name->setPlaceholderText(toQt(layer.id));
    name->setAccessibleName(tr("Layer name"));
    name->setToolTip(
        plainToolTip(tr("Id \"%1\", bit %2 of Box2D's filter").arg(toQt(layer.id)).arg(layer.bit)));
    connect(name, &QLineEdit::editingFinished, this, [this, name, id = layer.id] {
        if (!name->isModified())
            return;
        name->setModified(false);
        m_session.edit(tr("Rename Collision Layer"), [&](EditState& state) {
            for (CollisionLayer& renamed : state.document.collisionLayers)
                if (renamed.id == id)
                    renamed.name = name->text().toStdString();
        });
    });
    auto* remove = new QToolButton;
    remove->setIcon(icon("remove"));
    remove->setToolTip(tr("Delete this layer"));
    remove->setAccessibleName(remove->toolTip());
    connect(remove, &QToolButton::clicked, this, [this, id = layer.id] {
        m_session.edit(tr("Delete Collision Layer"),
                       [&](EditState& state) { removeCollisionLayer(state.document, id); });
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(name);
    layout->addWidget(remove);
    return row;
}

} // namespace boxwright
