#include "widgets/materials/material_swatch.h"

#include "core/document/look/body_look.h"
#include "core/geometry/area_mesh.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/scene/list_painter.h"

namespace boxwright {
namespace {

/// It has a floor, a curved slope, both walls, a ceiling, and outer and inner corners.
Polygon sampleGround() {
    return {{{0, 0.4},
             {0.5, 0},
             {8, 0},
             {8, 0.8},
             {6.6, 0.8},
             {6.6, 2.1},
             {7.6, 2.1},
             {7.6, 3},
             {5, 3},
             {2, 1.4},
             {0, 1.4}},
            {},
            {{{}, 8, {}, {-1.3, 0}}, {{}, 9, {1.3, 0}, {}}}};
}

} // namespace

MaterialSwatch::MaterialSwatch(Editor& editor) : m_editor(editor) {
    setObjectName("materialSwatch");
    setAccessibleName(boxwright::tr("Material swatch"));
    setFixedHeight(140);
    connect(&editor.session, &Session::updated, this, qOverload<>(&QWidget::update));
    connect(&editor, &Editor::optionsChanged, this, qOverload<>(&QWidget::update));
    connect(&editor.pictures, &PictureCache::changed, this, qOverload<>(&QWidget::update));
}

void MaterialSwatch::paintEvent(QPaintEvent*) {
    const auto sizeOf = [this](const std::string& file) { return m_editor.pictures.pixelsOf(file); };
    Shape shape;
    shape.material = m_editor.options().material;
    const Tailor tailor{m_editor.session.document(), sizeOf};
    Dress dress = tailor.dressOf(shape);
    dress.colorShowsThrough = m_editor.pictures.hasTranslucentTexture(dress.material);
    std::vector<LevelMesh> meshes;
    shape.geometry = sampleGround();
    for (LevelMesh& area : meshesOfArea(outlineOf(shape.geometry)))
        addFill(dress, std::move(area), meshes);
    addOwnStrips(tailor, shape, {}, meshes);
    shape.geometry = Line{{{0, 3.1}, {2.6, 3.1}},
                          false,
                          SolidSide::Both,
                          {{{}, 0, {}, {0.8, -0.6}}, {{}, 1, {-0.8, -0.6}, {}}}};
    addOwnStrips(tailor, shape, {}, meshes);

    Camera camera{.viewport = fromQt(QPointF(width(), height()))};
    camera.fit({{0, 0}, {8, 3.2}});
    QImage picture(size() * devicePixelRatioF(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(theme().canvas);
    if (QPainter onPicture(&picture); findMaterial(m_editor.session.document(), shape.material))
        paintMeshes(onPicture, m_editor.pictures, meshes, camera.toScreen());
    QPainter(this).drawImage(0, 0, picture);
}

} // namespace boxwright
