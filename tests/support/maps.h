// Writes small maps of Tiled and LDtk, whose tileset has a red, a green and a blue tile of 16 pixels.
#pragma once
#include "tests/support/imports.h"

#include <QPainter>

namespace boxwright {

/// Each tile has a white mark in its top left corner.
inline QString writeTileset(const ImportFolder& folder) {
    QImage picture(48, 16, QImage::Format_ARGB32);
    QPainter painter(&picture);
    for (int x = 0; const Qt::GlobalColor color : {Qt::red, Qt::green, Qt::blue}) {
        painter.fillRect(x, 0, 16, 16, color);
        painter.fillRect(x, 0, 4, 8, Qt::white);
        x += 16;
    }
    picture.save(folder.path("tiles.png"));
    return folder.path("tiles.png");
}

inline QString tmxText(const QString& layers, const QString& tiles = {}, const QString& attributes = {}) {
    return "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16' " + attributes +
           "><tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/>" + tiles +
           "</tileset>" + layers + "</map>";
}

/// It has as many rows of 4 cells as `cells` fills.
inline QString tmxLayer(const QString& cells, const QString& inside = {},
                        const QString& attributes = "id='1' name='Land'") {
    return QString("<layer %1 width='4' height='%2'>%3<data encoding='csv'>%4</data></layer>")
        .arg(attributes)
        .arg((cells.count(',') + 1) / 4)
        .arg(inside, cells);
}

/// From such as "friction float 0, sensor bool true".
inline QString tmxProperties(const QString& list) {
    QString text;
    for (const QString& entry : list.split(", "))
        text += QString("<property name='%1' type='%2' value='%3'/>")
                    .arg(entry.section(' ', 0, 0), entry.section(' ', 1, 1), entry.section(' ', 2));
    return "<properties>" + text + "</properties>";
}

inline const Tiles& tilesWithId(const Document& document, const std::string& id) {
    const ProjectItem* item = document.items.find({id});
    if (!item || !item->is<Tiles>())
        throw std::runtime_error("no tiles " + id);
    return *item->as<Tiles>();
}

/// What the report says.
inline QString reportOf(const QString& file, const ImportSettings& settings = {}) {
    return described(importFile(file, settings).problems);
}

} // namespace boxwright
