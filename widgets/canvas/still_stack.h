// The grid and all bodies, from one still layer for each band. Panning moves each at its own speed.
#pragma once
#include "widgets/canvas/still_layer.h"

#include <QPainter>

#include <list>

namespace boxwright {

class StillStack {
public:
    explicit StillStack(const Editor& editor) : m_editor(editor) {}

    void damage(const Rect& area);

    void damageAll() { m_layers.clear(); }

    void paint(QPainter& painter, QSize size, double pixelRatio);

private:
    void followBands();

    const Editor& m_editor;
    std::list<StillLayer> m_layers;
    QImage m_blend; ///< Of several layers.
};

} // namespace boxwright
