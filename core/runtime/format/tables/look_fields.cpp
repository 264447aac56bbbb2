#include "core/runtime/format/tables/look_fields.h"

#include "core/runtime/format/tables/level_fields.h"

namespace boxwright {

const FieldTable& fieldsOf(Tag<EdgeStrip>) {
    using R = EdgeStrip;
    return declareFields<R>("strip", [](FieldTableBuilder<R>& t) {
        t.add(&R::file, "file", "Picture", "It runs along the edge, with its top outward.")
            .names(Reference::File)
            .required();
        t.add(&R::angles, "angles", "Faces",
              "The directions of the edges that it covers, counter-clockwise from the first to the second. A "
              "floor faces 90°, a right wall 0° and a ceiling 270°.")
            .measured(Unit::Radians)
            .within(13)
            .alwaysWritten();
        t.add(&R::mirrored, "mirrored", "Both sides", "It also covers the mirror image of those directions.");
        t.add(&R::width, "width", "Width", "Across the edge. Clear it for the picture's natural size.")
            .measured(Unit::Meters)
            .within(0.01, 100);
        t.add(&R::inset, "inset", "Inset", "Moves it into the shape. At 0 its middle lies on the edge.")
            .measured(Unit::Meters)
            .within(100);
        t.add(&R::cap, "cap", "End caps", "So many pixels at each end of the picture finish off a stretch.")
            .within(0, greatestPictureSide);
        t.add(&R::overhang, "overhang", "Overhang", "How far it reaches past an outer corner.")
            .measured(Unit::Meters)
            .within(0, 100);
        t.add(&R::variants, "variants", "Variants",
              "Between its caps the picture holds so many pieces, which come in a random order.")
            .within(1, 256);
        t.add(&R::tint, "tint", "Tint", "Multiplies its colors.");
        t.add(&R::corner, "corner", "Part at", "The top left of its part of a sheet, in pixels.")
            .within(0, 1e6);
        t.add(&R::size, "size", "Part's size", "In pixels. Clear it for the whole picture.")
            .within(1, greatestPictureSide);
    });
}

const FieldTable& fieldsOf(Tag<LevelMesh>) {
    using R = LevelMesh;
    return declareFields<R>("mesh", [](FieldTableBuilder<R>& t) {
        t.add(&R::shape, "shape", "", "It is hidden while the shape with this id is off.");
        t.add(&R::texture, "texture", "", "A mesh has this or a color.").names(Reference::File);
        t.add(&R::color, "color", "", "Of a mesh that has no texture.");
        t.add(&R::tint, "tint", "", "Multiplies its colors.");
        t.add(&R::smooth, "smooth", "", "Blends between the texture's pixels.");
        t.add(&R::points, "points", "", "In the body's coordinates.").within(1e7).required();
        t.add(&R::uvs, "uvs", "",
              "One for each point, from the texture's top left. Beyond 0 and 1 it repeats.")
            .within(1e9)
            .alwaysWritten();
        t.add(&R::triangles, "triangles", "", "Three indices of points each, from 0.")
            .within(0, 1e8)
            .required();
    });
}

const FieldTable& fieldsOf(Tag<LevelTile>) {
    return declareFields<LevelTile>("tile", [](FieldTableBuilder<LevelTile>& t) {
        t.add(&LevelTile::images, "images", "", "Placed from the cell's corner. Several take turns.")
            .required();
        t.add(&LevelTile::durations, "durations", "", "One for each of several images.")
            .measured(Unit::Seconds)
            .within(0, 1e6);
    });
}

const FieldTable& fieldsOf(Tag<TileRun>) {
    return declareFields<TileRun>("tile run", [](FieldTableBuilder<TileRun>& t) {
        t.add(&TileRun::x, "x", "", "Of its first cell.").within(1e7).alwaysWritten();
        t.add(&TileRun::y, "y", "", "Of the run's first cell.").within(1e7).alwaysWritten();
        t.add(&TileRun::cells, "cells", "", "0 is empty, and 1 is the palette's first tile.")
            .within(0, 1e6)
            .required();
    });
}

const FieldTable& fieldsOf(Tag<TileGrid>) {
    using R = TileGrid;
    return declareFields<R>("tiles", [](FieldTableBuilder<R>& t) {
        t.writeOneKeyPerLine();
        t.add(&R::corner, "corner", "", "Of the cell (0, 0).").measured(Unit::Meters).within(1e7);
        t.add(&R::across, "across", "", "From a cell to the next in its row.")
            .measured(Unit::Meters)
            .within(1e7);
        t.add(&R::down, "down", "", "From a row to the next.").measured(Unit::Meters).within(1e7);
        t.add(&R::leftward, "leftward", "", "Each run is drawn from its last cell to its first.");
        t.add(&R::palette, "palette", "", "The tiles that the cells count, from 1.");
        t.add(&R::runs, "runs", "", "From back to front.");
    });
}

const FieldTable& fieldsOf(Tag<LevelTexture>) {
    return declareFields<LevelTexture>("texture", [](FieldTableBuilder<LevelTexture>& t) {
        t.add(&LevelTexture::file, "file", "", "The picture's path.").names(Reference::File).required();
        t.add(&LevelTexture::size, "size", "", "In pixels.").within(1, greatestPictureSide).required();
    });
}

const FieldTable& fieldsOf(Tag<LayerLook>) {
    using R = LayerLook;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        t.add(&R::parallax, "parallax", "Parallax",
              "1 scrolls with the world, less seems farther away, and 0 stays on the screen.")
            .within(10)
            .addedIn(2);
        t.add(&R::repeat, "repeat", "Repeats every",
              "All that is on it comes again after this far. 0 is never.")
            .measured(Unit::Meters)
            .within(0, 1e5)
            .addedIn(2);
        t.add(&R::tint, "tint", "Tint", "Multiplies its colors, as dusk would.").addedIn(2);
        t.add(&R::opacity, "opacity", "Opacity", "How much each thing on it covers what lies behind.")
            .measured(Unit::Share)
            .within(0, 1)
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<LevelLayer>) {
    return declareFields<LevelLayer>("layer", [](FieldTableBuilder<LevelLayer>& t) {
        t.addId(&LevelLayer::id);
        t.add(&LevelLayer::name, "name", "", "For people; it need not be unique.");
        t.include<LayerLook>();
    });
}

const FieldTable& fieldsOf(Tag<HillLook>) {
    return declareFields<HillLook>("look", [](FieldTableBuilder<HillLook>& t) {
        t.add(&HillLook::material, "material", "", "An id in `materials`.").names(Reference::Material);
        t.add(&HillLook::depth, "depth", "", "Of the ground under the valleys.").within(0.05, 1000);
        t.add(&HillLook::tint, "tint", "", "Multiplies the material's colors.");
        t.add(&HillLook::strips, "strips", "", "Their edges get the material's strips.");
        t.add(&HillLook::colorShowsThrough, "colorShowsThrough", "", "The texture is not opaque.");
    });
}

const FieldTable& fieldsOf(Tag<CameraSettings>) {
    using R = CameraSettings;
    return declareFields<R>("camera", [](FieldTableBuilder<R>& t) {
        t.add(&R::height, "height", "Height", "How much of the level the game shows, from top to bottom.")
            .measured(Unit::Meters)
            .within(leastViewHeight, greatestViewHeight);
        t.add(&R::offset, "offset", "Offset", "From the player to the middle of the view.")
            .measured(Unit::Meters)
            .within(1000);
        t.add(&R::lookAhead, "lookAhead", "Look ahead", "It aims where the player will be after this long.")
            .measured(Unit::Seconds)
            .within(0, 10);
        t.add(&R::smoothing, "smoothing", "Smoothing", "How long it takes to catch up. 0 is rigid.")
            .measured(Unit::Seconds)
            .within(0, 10);
    });
}

} // namespace boxwright
