#include "tests/support/window/driver.h"

#include "widgets/common/qt_types.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QFile>
#include <QLabel>
#include <QMouseEvent>
#include <QPointer>
#include <QSettings>

namespace boxwright {
namespace {

template <class T>
T& required(T* found, const QString& what) {
    if (!found)
        throw std::runtime_error("Not found: " + what.toStdString());
    return *found;
}

} // namespace

Driver::Driver(const QString& sharedDataFolder) {
    qputenv("BOXWRIGHT_DATA",
            QFile::encodeName(sharedDataFolder.isEmpty() ? m_folder.filePath(".data") : sharedDataFolder));
    QCoreApplication::setOrganizationName("BoxwrightTests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    m_window = std::make_unique<MainWindow>(std::unique_ptr<Dialogs>(m_dialogs));
    m_window->resize(1366, 768);
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        throw std::runtime_error("The window did not become active");
    m_window->showPanel("timeline");
    for (QAbstractItemView* view : m_window->findChildren<QAbstractItemView*>())
        new QAbstractItemModelTester(view->model(), &m_modelTesters);
    QCoreApplication::processEvents(); // Lets the layout settle.
    editor().camera.center = {0, 3};
    editor().camera.zoom = 40;
}

const Body& Driver::body() {
    return required(selection().empty() ? nullptr : findBody(document(), *selection().items.begin()),
                    "a selected body");
}

const ProjectItem& Driver::item() {
    return required(selection().empty() ? nullptr : document().items.find(*selection().items.begin()),
                    "a selected item");
}

const Shape& Driver::shape() {
    const std::vector<ShapeAddress> shapes = shapesOf(editor().session.state(), selection());
    return required(shapes.empty() ? nullptr : findShape(editor().session.state(), shapes.front()),
                    "a selected shape");
}

const Body& Driver::bodyNamed(const std::string& name) {
    for (const Body& candidate : itemsOfKind<Body>(document()))
        if (nameOf(candidate) == name)
            return candidate;
    throw std::runtime_error("No body is called " + name);
}

QString Driver::hint() {
    return static_cast<QLabel&>(widget("hint")).text();
}

void Driver::finishJobs() {
    for (Job* job : {&editor().session.job(), &window().files().job(), &window().preview().job()})
        job->finish();
}

bool Driver::open(const QString& file) {
    window().files().open(file);
    finishJobs();
    return window().files().file() == file;
}

bool Driver::save() {
    window().files().save();
    finishJobs();
    return !editor().session.history().isModified();
}

void Driver::step(int count) {
    for (int i = 0; i < count; ++i) {
        window().preview().step();
        finishJobs();
    }
}

void Driver::load(const Document& document) {
    editor().session.reset(document);
}

QPointF Driver::pixelOf(Vec2 point) {
    return toQt(editor().camera.toScreen()(point));
}

// QTest::mouseMove loses the modifiers, so the events are made here.
void Driver::mouse(QWidget& target, QEvent::Type type, QPointF pixel, Modifiers modifiers,
                   Qt::MouseButton button) {
    const bool isMove = type == QEvent::MouseMove;
    if (!isMove)
        m_buttons.setFlag(button, type != QEvent::MouseButtonRelease);
    if (type == QEvent::MouseButtonPress && (target.focusPolicy() & Qt::ClickFocus))
        target.setFocus();
    QMouseEvent event(type, pixel, target.mapToGlobal(pixel), isMove ? Qt::NoButton : button, m_buttons,
                      modifiers);
    QCoreApplication::sendEvent(&target, &event);
    finishJobs();
    QCoreApplication::processEvents();
}

void Driver::hover(Vec2 point, Modifiers modifiers) {
    mouse(window().canvas(), QEvent::MouseMove, pixelOf(point), modifiers);
}

void Driver::press(Vec2 point, Modifiers modifiers) {
    hover(point, modifiers);
    mouse(window().canvas(), QEvent::MouseButtonPress, pixelOf(point), modifiers);
}

void Driver::release(Vec2 point, Modifiers modifiers) {
    mouse(window().canvas(), QEvent::MouseButtonRelease, pixelOf(point), modifiers);
}

void Driver::click(Vec2 point, Modifiers modifiers) {
    press(point, modifiers);
    release(point, modifiers);
}

void Driver::doubleClick(Vec2 point) {
    click(point);
    mouse(window().canvas(), QEvent::MouseButtonDblClick, pixelOf(point));
    release(point);
}

void Driver::beginDrag(Vec2 from, Vec2 to, Modifiers modifiers) {
    press(from, modifiers);
    for (const double share : {0.3, 0.7, 1.0})
        hover(lerp(from, to, share), modifiers);
}

void Driver::drag(Vec2 from, Vec2 to, Modifiers modifiers) {
    beginDrag(from, to, modifiers);
    release(to, modifiers);
}

void Driver::key(Qt::Key key, Modifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &window(), key, modifiers);
    finishJobs();
    QCoreApplication::processEvents();
}

void Driver::trigger(const QString& id) {
    QAction* action = window().commands()[id];
    required(action->isEnabled() ? action : nullptr, "an enabled " + id).trigger();
    finishJobs();
    QCoreApplication::processEvents();
}

void Driver::drawBox(Vec2 from, Vec2 to) {
    key(Qt::Key_R);
    drag(from, to);
    key(Qt::Key_V);
}

void Driver::drawPolygon(const std::vector<Vec2>& points) {
    key(Qt::Key_P);
    for (const Vec2 point : points)
        click(point);
    click(points.front());
    key(Qt::Key_V);
}

QWidget& Driver::widget(const QString& name) {
    QCoreApplication::processEvents();
    const QList<QWidget*> found = window().findChildren<QWidget*>(name);
    const auto visible = std::ranges::find_if(found, &QWidget::isVisible);
    return required(visible == found.end() ? nullptr : *visible, name);
}

void Driver::accept(const QString& name) {
    const QPointer dialog = static_cast<QDialog*>(&widget(name));
    dialog->accept();
    const bool isGone = QTest::qWaitFor([&] { return !dialog || !dialog->isVisible(); });
    window().activateWindow();
    if (!isGone || !QTest::qWaitForWindowActive(&window()))
        throw std::runtime_error("The dialog stays");
    finishJobs();
}

void Driver::clickOn(const QString& name) {
    QWidget& target = widget(name);
    QTest::mouseClick(&target, Qt::LeftButton, {}, QPoint(8, target.height() / 2));
    finishJobs();
}

QLineEdit& Driver::field(const QString& name, int index) {
    auto* whole = qobject_cast<QLineEdit*>(&widget(name));
    return required(whole ? whole : widget(name).findChildren<QLineEdit*>().value(index), name);
}

void Driver::type(const QString& name, const QString& text, int index) {
    QLineEdit& edit = field(name, index);
    edit.setFocus();
    edit.selectAll();
    QTest::keyClick(&edit, Qt::Key_Backspace);
    QTest::keyClicks(&edit, text);
    QTest::keyClick(&edit, Qt::Key_Return);
    finishJobs();
    window().canvas().setFocus();
}

const Baked& Driver::waitForBake() {
    if (!QTest::qWaitFor([this] { return editor().bakes.isCurrent(); }, 30000))
        throw std::runtime_error("The bake did not finish");
    finishJobs();
    return editor().bakes.latest();
}

} // namespace boxwright
