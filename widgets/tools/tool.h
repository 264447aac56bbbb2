// What the canvas asks of a tool. Tools get plain events in world coordinates, and edit through the session.
#pragma once
#include "widgets/canvas/overlays/overlay.h"
#include "widgets/editor/editor.h"

#include <QCoreApplication>

namespace boxwright {

constexpr double handleReach = 7;  ///< Screen pixels within which a handle, point or edge takes a click.
constexpr double dragDistance = 4; ///< Screen pixels that tell a drag from a click.

struct Pointer {
    Vec2 position;
    Qt::KeyboardModifiers modifiers;

    bool shift() const { return modifiers & Qt::ShiftModifier; }

    bool control() const { return modifiers & Qt::ControlModifier; }

    bool alt() const { return modifiers & Qt::AltModifier; }
};

/// From a press to its release. It ends by finish() or by cancel(), never both.
class Gesture {
public:
    virtual ~Gesture() = default;
    virtual void move(const Pointer& pointer) = 0;
    virtual void finish(const Pointer& pointer) = 0;

    virtual void cancel() {}

    virtual void paint(Overlay&) const {}

    virtual QString hint() const { return {}; }
};

class Tool {
public:
    explicit Tool(Editor& editor) : m_editor(editor) {}

    virtual ~Tool() = default;

    /// May return null.
    virtual std::unique_ptr<Gesture> press(const Pointer& pointer) = 0;

    virtual std::unique_ptr<Gesture> doubleClick(const Pointer& pointer) { return press(pointer); }

    /// With nothing when the cursor has left.
    virtual void hover(const std::optional<Pointer>&) {}

    /// A key that the tool takes is not a shortcut meanwhile.
    virtual bool takesKey(int) const { return false; }

    virtual void pressKey(int, Qt::KeyboardModifiers) {}

    /// When the canvas loses the keyboard, it is called with 0, which stands for every key.
    virtual void releaseKey(int) {}

    /// On a right click. Returns whether the context menu should open.
    virtual bool prepareMenu(const Pointer& pointer);

    /// Drops unfinished work, when another tool takes over.
    virtual void reset() {}

    /// What depends only on the document, the selection and the camera. The canvas keeps it while those stay.
    virtual void paintSteady(Overlay&) const {}

    virtual void paint(Overlay&) const {}

    virtual bool showsEditingAids() const { return true; }

    /// Its pointer then has that layer's coordinates, and otherwise those of the selection's.
    virtual bool addsToCurrentLayer() const { return false; }

    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

    /// What the clicks and modifiers do now.
    virtual QString hint() const = 0;

protected:
    Editor& editor() const { return m_editor; }

    Session& session() const { return m_editor.session; }

    double reach() const { return m_editor.camera.meters(handleReach); }

private:
    Editor& m_editor;
};

} // namespace boxwright
