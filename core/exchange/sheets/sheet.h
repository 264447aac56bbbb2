// A sprite sheet, whichever tool wrote it, and the animations that it gives.
#pragma once
#include "core/document/document.h"

#include <boxwright/problem.h>

#include <QImage>
#include <QRect>
#include <QStringList>

namespace boxwright {

/// On the canvas.
struct SheetSlice {
    std::string name;
    QRect bounds;
    std::optional<QPoint> pivot;
};

/// In pixels, y down.
struct SheetFrame {
    QString file;
    QRect region; ///< Its size is the upright one, even if it is rotated.
    bool isRotated = false;
    QPoint offset; ///< Of the region on the untrimmed canvas.
    QSize canvas;
    std::optional<Vec2> pivot; ///< As shares of the canvas.
    double duration = 0;       ///< Seconds; 0 if the sheet does not say.
    std::vector<SheetSlice> slices;
    std::string name;
    double scale = 1; ///< By which its packer has scaled the art.
    std::vector<SheetFrame> layersAbove;
};

struct SheetTag {
    std::string name; ///< Empty for the name of the frames that have no tag.
    std::vector<std::size_t> frames;
    Repeat mode = Repeat::Loop;
    int plays = 0; ///< As in LevelAnimation.
};

struct Sheet {
    std::vector<SheetFrame> frames;
    std::vector<SheetTag> tags;
};

/// Aseprite's or a packer's, as hash or array, with the other pages that it names. A missing one is a
/// warning.
Outcome<Sheet> readJsonSheet(const QString& file);
/// Row by row, without the empty cells at the end. With `tagsRows`, each row is a tag, "row-1" and so on,
/// without those at its own end.
Outcome<Sheet> gridSheet(const QString& picture, QSize cell, bool tagsRows);
/// The smallest cell that divides the picture and cuts through nothing visible. Without clear gaps, a square.
QSize likelyCell(const QImage& picture);
/// One frame for each, in the order of the numbers in their names.
Outcome<Sheet> seriesSheet(QStringList pictures);

/// The same as seriesSheet() orders them.
void sortByNumbers(QStringList& files);
/// As a still picture, placed as animationsOf() would.
Image imageOf(const SheetFrame& frame, double pixelsPerMeter, std::optional<Vec2> pivot = {});

/// One for each tag, and one called `restName` for the frames that no tag has. The body's origin is at
/// `pivot`, as shares of the canvas from its top left, or else at the sheet's own pivot or the middle.
/// Durations are 0 where the sheet has none.
std::vector<Animation> animationsOf(const Sheet& sheet, double pixelsPerMeter, std::optional<Vec2> pivot,
                                    const std::string& restName);

} // namespace boxwright
