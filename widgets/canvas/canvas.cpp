#include "widgets/canvas/canvas.h"

#include "widgets/canvas/overlays/annotations.h"
#include "widgets/canvas/overlays/frame_painter.h"
#include "widgets/canvas/overlays/path_painter.h"
#include "widgets/common/qt_types.h"
#include "widgets/joints/joint_painter.h"
#include "widgets/scene/scene_painter.h"

#include <QDragEnterEvent>
#include <QDropEvent>
#include <QInputDevice>
#include <QKeyEvent>
#include <QMimeData>
#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QUrl>
#include <QWheelEvent>

#include <utility>

namespace boxwright {

Canvas::Canvas(Editor& editor) : m_editor(editor) {
    setAccessibleName(tr("Canvas"));
    setMouseTracking(true);
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(320, 240);
    connect(&editor.scene, &Scene::damaged, this, [this](const Rect& area) {
        m_still.damage(area);
        ++m_changeCount;
        update();
    });
    connect(&editor, &Editor::optionsChanged, this, [this] {
        m_still.damageAll();
        ++m_changeCount;
        refresh();
    });
    connect(&editor.session, &Session::updated, this, &Canvas::refresh);
    connect(&editor.session, &Session::interrupting, this, &Canvas::cancelGesture);
    connect(&editor.playhead, &Playhead::changed, this, qOverload<>(&QWidget::update));
    connect(&editor.bakes, &BakeService::baked, this, qOverload<>(&QWidget::update));
    const auto countChange = [this] { ++m_changeCount; };
    connect(&editor.session, &Session::updated, this, countChange);
    connect(&editor.bakes, &BakeService::baked, this, countChange);
}

void Canvas::setTool(Tool* tool) {
    cancelGesture();
    if (m_tool)
        m_tool->reset();
    m_tool = tool;
    followPointer();
}

QString Canvas::hint() const {
    const QString ofGesture = m_gesture ? m_gesture->hint() : QString();
    return ofGesture.isEmpty() && m_tool ? m_tool->hint() : ofGesture;
}

void Canvas::fit(const Rect& bounds) {
    m_editor.camera.fit(bounds);
    pointAt(m_pixel, m_pointer.modifiers);
    refresh();
}

void Canvas::zoomBy(double factor) {
    m_editor.camera.zoomBy(factor, m_isHovered ? fromQt(m_pixel) : m_editor.camera.viewport / 2);
    followPointer();
}

void Canvas::panBy(QPointF pixels) {
    m_editor.camera.center = m_editor.camera.toWorld(m_editor.camera.viewport / 2 - fromQt(pixels));
}

void Canvas::refresh() {
    if (m_isPanning || m_isSpaceDown)
        setCursor(m_isPanning ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else if (m_tool && !m_gesture)
        setCursor(m_tool->cursor());
    update();
    emit statusChanged();
}

void Canvas::cancelGesture() {
    if (const auto gesture = std::move(m_gesture))
        gesture->cancel();
    refresh();
}

void Canvas::pointAt(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    m_pixel = pixel;
    updateViewpoint();
    if (!m_gesture)
        m_pointerShift = m_editor.scene.workingShift();
    const std::optional<CameraView> covered = coverView();
    m_pointer = {covered ? covered->toWorld(fromQt(pixel)) : cameraFor(m_pointerShift).toWorld(fromQt(pixel)),
                 modifiers};
}

void Canvas::updateViewpoint() {
    const EditState& state = m_editor.session.state();
    const bool isPlaying = m_tool && !m_tool->showsEditingAids();
    const std::string& layer = state.selection.empty() || (m_tool && m_tool->addsToCurrentLayer())
                                   ? state.currentLayer
                                   : state.document.items.find(*state.selection.items.begin())->layer();
    m_editor.scene.setViewpoint(m_editor.options().showParallax ? std::optional(m_editor.camera.center)
                                                                : std::nullopt,
                                isPlaying ? mainLayer : layer);
}

std::optional<CameraView> Canvas::coverView() const {
    return m_cover ? m_cover->viewOn(m_editor.camera.viewport) : std::nullopt;
}

Camera Canvas::cameraFor(Vec2 shift) const {
    Camera camera = m_editor.camera;
    camera.center = camera.center - shift;
    return camera;
}

void Canvas::followPointer() {
    pointAt(m_pixel, m_pointer.modifiers);
    if (m_gesture)
        m_gesture->move(m_pointer);
    else if (m_tool)
        m_tool->hover(m_isHovered ? std::optional(m_pointer) : std::nullopt);
    refresh();
}

bool Canvas::takesKey(int key) const {
    // A game's keys go on working while a body is dragged.
    return key == Qt::Key_Space || (m_gesture && key == Qt::Key_Escape) ||
           (m_tool && m_tool->takesKey(key) && (!m_gesture || !m_tool->showsEditingAids()));
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && takesKey(static_cast<QKeyEvent*>(event)->key()) &&
        !(static_cast<QKeyEvent*>(event)->modifiers() & Qt::ControlModifier)) {
        event->accept();
    } else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab &&
               !static_cast<QKeyEvent*>(event)->modifiers()) {
        emit tabPressed();
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + pinch->value());
    } else if (event->type() == QEvent::Leave) {
        m_isHovered = false;
        if (!m_gesture)
            followPointer();
    } else if (event->type() == QEvent::FocusOut) {
        m_isSpaceDown = false;
        if (m_tool)
            m_tool->releaseKey(0);
    }
    return QWidget::event(event);
}

void Canvas::resizeEvent(QResizeEvent*) {
    m_editor.camera.viewport = fromQt(QPointF(width(), height()));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    pointAt(event->position(), event->modifiers());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_isSpaceDown)) {
        m_isPanning = true;
    } else if (event->button() == Qt::RightButton) {
        if (m_gesture)
            cancelGesture();
        else if (m_tool && m_tool->prepareMenu(m_pointer)) {
            m_hasMenuOpen = true;
            emit menuRequested(event->globalPosition().toPoint());
        }
    } else if (event->button() == Qt::LeftButton && m_tool) {
        cancelGesture();
        m_gesture = event->type() == QEvent::MouseButtonDblClick ? m_tool->doubleClick(m_pointer)
                                                                 : m_tool->press(m_pointer);
    }
    refresh();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    // Space must reach the canvas, unless something is being typed or browsed.
    if (!window()->focusWidget())
        setFocus();
    if (m_isPanning)
        panBy(event->position() - m_pixel);
    m_hasMenuOpen = false;
    m_isHovered = rect().contains(event->position().toPoint());
    pointAt(event->position(), event->modifiers());
    followPointer();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    pointAt(event->position(), event->modifiers());
    if (!(event->buttons() & Qt::MiddleButton))
        m_isPanning = false;
    if (event->button() == Qt::LeftButton)
        if (const auto gesture = std::move(m_gesture))
            gesture->finish(m_pointer);
    followPointer();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.2;
    if (coverView())
        return;
    pointAt(event->position(), event->modifiers());
    const bool isTouchpad =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    const QPoint scrolled = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    if ((isTouchpad || m_editor.options().wheelScrolls) && !(event->modifiers() & Qt::ControlModifier))
        panBy(event->modifiers() & Qt::ShiftModifier ? scrolled.transposed() : scrolled);
    else
        m_editor.camera.zoomBy(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), fromQt(m_pixel));
    followPointer();
}

void Canvas::followModifiers(const QKeyEvent& event) {
    const Qt::KeyboardModifier modifier = event.key() == Qt::Key_Shift     ? Qt::ShiftModifier
                                          : event.key() == Qt::Key_Control ? Qt::ControlModifier
                                          : event.key() == Qt::Key_Alt     ? Qt::AltModifier
                                                                           : Qt::NoModifier;
    if (event.key() == Qt::Key_Space && !event.isAutoRepeat() && !(m_tool && m_tool->takesKey(Qt::Key_Space)))
        m_isSpaceDown = event.type() == QEvent::KeyPress;
    if (modifier != Qt::NoModifier)
        m_pointer.modifiers.setFlag(modifier, event.type() == QEvent::KeyPress);
    followPointer();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    // A key that is still held when a run ends goes on repeating, and must not edit.
    if (m_tool && !m_tool->showsEditingAids())
        m_keyOfRun = event->key();
    else if (!event->isAutoRepeat())
        m_keyOfRun = 0;
    else if (event->key() == m_keyOfRun)
        return;
    if (!takesKey(event->key()))
        event->ignore();
    else if (m_gesture && event->key() == Qt::Key_Escape)
        cancelGesture();
    else if (m_tool && m_tool->takesKey(event->key()))
        m_tool->pressKey(event->key(), event->modifiers());
    followModifiers(*event);
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (m_tool && !event->isAutoRepeat())
        m_tool->releaseKey(event->key());
    followModifiers(*event);
}

void Canvas::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(materialMimeType) || event->mimeData()->hasFormat(pictureMimeType) ||
        !localFilesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void Canvas::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // A picture goes to the current layer, whatever is selected.
    if (event->mimeData()->hasFormat(pictureMimeType))
        m_editor.session.select({});
    pointAt(event->position(), {});
    const Vec2 position = m_pointer.position;
    if (event->mimeData()->hasFormat(pictureMimeType))
        emit pictureDropped(QString::fromUtf8(event->mimeData()->data(pictureMimeType)), position);
    else if (event->mimeData()->hasFormat(materialMimeType))
        emit materialDropped(QString::fromUtf8(event->mimeData()->data(materialMimeType)), position);
    else
        emit filesDropped(localFilesIn(*event->mimeData()), position);
}

void Canvas::paintSteady(QPainter& painter) {
    m_still.paint(painter, size(), devicePixelRatioF());
    const Camera working = cameraFor(m_editor.scene.workingShift());
    Overlay overlay(painter, m_editor.camera);
    Overlay onWorkingLayer(painter, working);
    if (m_editor.options().showPieces)
        paintPieces(overlay, m_editor);
    paintLabels(overlay, m_editor);
    if (m_tool && m_tool->showsEditingAids())
        paintSelection(onWorkingLayer, m_editor);
    if (m_tool)
        m_tool->paintSteady(onWorkingLayer);
}

void Canvas::paintEvent(QPaintEvent*) {
    if (coverView()) {
        QPainter painter(this);
        return m_cover->paint(painter, size(), devicePixelRatioF());
    }
    updateViewpoint();
    const SteadyKey key{m_changeCount, m_editor.camera, m_tool, devicePixelRatioF()};
    if (std::exchange(m_lastKey, key) != key) {
        m_steady = {};
    } else if (m_steady.isNull()) {
        m_steady = QImage(size() * devicePixelRatioF(), QImage::Format_RGB32);
        m_steady.setDevicePixelRatio(devicePixelRatioF());
        QPainter kept(&m_steady);
        kept.setFont(font());
        paintSteady(kept);
    }
    QPainter painter(this);
    if (m_steady.isNull())
        paintSteady(painter);
    else
        painter.drawImage(0, 0, m_steady);
    Overlay overlay(painter, m_editor.camera);
    if (m_editor.session.document().items.empty() && !m_gesture) {
        painter.setPen(theme().quietText);
        painter.drawText(
            rect().adjusted(20, 40, -20, 0), Qt::AlignHCenter | Qt::TextWordWrap,
            m_editor.session.document().prefabs.empty()
                ? tr("Draw some ground with the Box or Polygon tool, switch to Dynamic,\ndraw "
                     "something above it, and press Play. Or try File > Open Sample.")
                : tr("This project has prefabs, and no bodies of its own.\nDouble-click one in the "
                     "Prefabs panel to edit it."));
    }
    if (m_tool && m_tool->showsEditingAids()) {
        paintJoints(overlay, m_editor.scene, m_editor.session.selection().joints);
        if (!m_editor.scene.alone()) {
            paintPaths(overlay, m_editor);
            paintProblems(overlay, m_editor);
        }
        paintFrameAids(overlay, m_editor);
        paintAutoKeyFrame(overlay, m_editor);
        m_playAids.paint(overlay, cursorPosition());
    }
    const Camera working = cameraFor(m_editor.scene.workingShift());
    if (Overlay onWorkingLayer(painter, working); m_tool)
        m_tool->paint(onWorkingLayer);
    if (m_tool && m_tool->showsEditingAids() && !m_editor.scene.alone())
        paintKeyTimes(overlay, m_editor);
    const Camera pointed = cameraFor(m_pointerShift);
    if (Overlay onPointedLayer(painter, pointed); m_gesture)
        m_gesture->paint(onPointedLayer);
    paintScaleBar(overlay, m_editor);
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

} // namespace boxwright

#include "moc_canvas.cpp"
