// Frames of a dressed level at 1920 by 1080, and the making of its draw list.
#include "tests/benchmarks/measure.h"
#include "tests/support/looks.h"
#include "widgets/preview/game_view.h"
#include "widgets/tools/selecting/select_tool.h"

namespace boxwright {
namespace {

/// Without its clouds, the platformer has four layers with parallax behind dressed terrain.
void compareDressedFrames(const char* art, bool isSmooth) {
    Document document = sampleProject("platformer");
    document.items.erase({"clouds"});
    std::erase_if(document.layers, [](const Layer& layer) { return layer.id == "clouds"; });
    for (Material& material : document.materials)
        material.smooth = isSmooth;
    for (const Content before = document; const Body& old : itemsOfKind<Body>(before))
        editBody(document, old.id, [&](Body& body) {
            for (Image& image : body.images)
                image.smooth = isSmooth;
        });
    Editor editor;
    SelectTool tool(editor);
    Canvas canvas(editor);
    Preview preview(editor);
    GameView game(editor, preview);
    editor.session.reset(document);
    canvas.setTool(&tool);
    canvas.setCover(&game);
    canvas.resize(1920, 1080);
    canvas.show();
    while (!editor.bakes.isCurrent())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    editor.camera.center = {7, 3};
    editor.camera.zoom = 90;
    const QImage from = canvas.grab().toImage().convertToFormat(QImage::Format_RGB32);
    QImage to = from.copy();
    const auto compare = [&](const QString& work, const std::function<void()>& change) {
        const auto [frame, copy] = secondsForBoth(
            101,
            [&] {
                change();
                canvas.repaint();
            },
            [&] { QPainter(&to).drawImage(0, 0, from); });
        printRow(work + ", " + art + ", against an image copy", frame, copy, 6);
    };
    compare("Panning",
            [&] { editor.camera.center = editor.camera.center + Vec2{10, 1} / editor.camera.zoom; });
    game.setOn(true);
    game.job().finish();
    preview.play(true, {{0, Buttons{.right = true}}});
    compare("Game View", [&] {
        preview.step();
        preview.job().finish();
    });
}

/// With so many more props and slabs of ground, all out of view.
std::unique_ptr<Simulation> platformerWith(int more) {
    Document document = sampleProject("platformer");
    for (int i = 0; i < more; ++i) {
        Body body = bodyOf("more" + std::to_string(i), i % 10 == 0 ? BodyType::Kinematic : BodyType::Static,
                           {100.0 + i % 1000 * 3, std::floor(i / 1000.0) * 3}, Box());
        body.shapes[0].material = "dirt";
        document.items.put(body);
    }
    return std::move(*Simulation::start(dressed(document).level).value);
}

void compareDrawLists() {
    const auto small = platformerWith(0);
    const auto large = platformerWith(30000);
    DrawList list;
    const auto draw = [&](Simulation& game) { game.runtime().draw(game.runtime().view({1920, 1080}), list); };
    const auto [ours, baseline] = secondsForBoth(201, [&] { draw(*large); }, [&] { draw(*small); });
    printRow("A draw list with 30,000 more bodies, against none", ours, baseline, 1.2);
}

} // namespace

void benchmarkLook() {
    applyTheme(false);
    compareDressedFrames("pixel art", false);
    compareDressedFrames("smooth art", true);
    compareDrawLists();
}

} // namespace boxwright
