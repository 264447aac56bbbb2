// Makes the manual's pictures in the folder that it is given.
#include "app/window/start_page.h"
#include "core/exchange/files.h"
#include "tests/support/window/driver.h"

#include <QApplication>
#include <QDialog>
#include <QTest>

using namespace boxwright;

namespace {

class Photographer : public Driver {
public:
    void openSample(const QString& name) {
        window().files().openSample(SOURCE_DIR "/samples/" + name + ".boxwright");
        finishJobs();
        waitForBake();
    }

    /// The last in drawing order of those that pass.
    void selectWhere(bool (*test)(const Body&)) {
        std::set<ItemId> ids;
        for (const Body& candidate : itemsOfKind<Body>(document()))
            if (test(candidate))
                ids.insert(candidate.id);
        editor().session.select(Selection::of(bodiesOf(document(), {ids}).at(ids.size() - 1)->id));
    }

    void playFor(double seconds, Buttons held = {}) {
        window().preview().play(true);
        window().preview().setButtons(held);
        step(static_cast<int>(std::ceil(seconds * document().world.stepRate)));
    }

    /// A dialog is a window of its own, and is put on top.
    void take(const QString& name) {
        waitForBake();
        QTest::qWait(100);
        QImage picture = window().grab().toImage();
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            QPainter painter(&picture);
            QRect place = dialog->rect();
            place.moveCenter(picture.rect().center());
            painter.fillRect(place.adjusted(-1, -1, 1, 1), Qt::gray);
            painter.drawPixmap(place, dialog->grab());
        }
        if (!picture.save(QApplication::arguments().value(1) + '/' + name + ".png"))
            qFatal("Cannot write %s", qPrintable(name));
    }
};

const std::vector<std::pair<const char*, void (*)(Photographer&)>> scenes{
    {"editor",
     [](Photographer& p) {
         p.openSample("platformer");
         p.selectWhere([](const Body& body) { return body.controller.has_value(); });
         p.window().canvas().fit({p.body().position + Vec2{-1, -1.5}, p.body().position + Vec2{20, 9}});
     }},
    {"game-view",
     [](Photographer& p) {
         p.openSample("platformer");
         p.playFor(1.2, {.right = true});
         p.trigger("preview.gameView");
         p.window().gameView().job().finish();
         p.trigger("view.hidePanels");
     }},
    {"start", [](Photographer& p) { showStartPage(p.window()); }},
    {"first-level", [](Photographer& p) { p.trigger("file.newPlatformer"); }},
    {"rules",
     [](Photographer& p) {
         p.openSample("quest-2");
         p.window().showPanel("prefabs");
         p.editor().session.select(Selection::of(ItemId{"switch"}));
         p.window().canvas().fit({{-6, -2}, {16, 7}});
     }},
    {"drawing",
     [](Photographer& p) {
         p.openSample("playground");
         p.selectWhere([](const Body& body) {
             return body.terrain && std::holds_alternative<Polygon>(body.shapes.front().geometry);
         });
         p.trigger("shape.editPoints");
     }},
    {"materials",
     [](Photographer& p) {
         p.openSample("scrape");
         p.window().showPanel("pairs");
         p.playFor(0.7);
     }},
    {"paths",
     [](Photographer& p) {
         p.openSample("platforms");
         p.selectWhere([](const Body& body) { return body.path && body.path->facing; });
     }},
    {"timeline",
     [](Photographer& p) {
         p.openSample("boss");
         p.selectWhere([](const Body& body) { return body.id.text == "laser"; });
         p.trigger("timeline.maximize");
         p.editor().playhead.setSeconds(4);
     }},
    {"frames",
     [](Photographer& p) {
         p.openSample("fighter");
         p.selectWhere([](const Body& body) { return body.controller.has_value(); });
         p.editor().session.setFocus({{"fighter"}, 2, 3});
         p.editor().session.select(Selection::of(ShapeAddress{{{"fighter"}}, {"blade"}}));
     }},
    {"joints",
     [](Photographer& p) {
         p.openSample("contraption");
         p.editor().session.select(Selection::of((*p.document().joints.begin()).id));
     }},
    {"playing",
     [](Photographer& p) {
         p.openSample("hills");
         p.playFor(4, {.up = true});
     }},
    {"exploring",
     [](Photographer& p) {
         p.openSample("platformer");
         p.trigger("explore.start");
         while (p.window().playtester().isSearching())
             QTest::qWait(100);
         p.window().canvas().fit({{-2, -3}, {36, 11}});
     }},
    {"character",
     [](Photographer& p) {
         p.openSample("moves");
         p.selectWhere([](const Body& body) { return takesButtons(body); });
         p.editor().camera.center = {24, 6};
         p.editor().camera.zoom = 26;
         p.trigger("view.jumpArcs");
         p.waitForBake();
         p.hover({20.8, 5.3});
         QTest::qWait(300);
     }},
    {"importing", [](Photographer& p) {
         p.dialogs().files = {SOURCE_DIR "/tests/fuzz/inputs/tiled/seed.tmj"};
         p.trigger("file.import");
     }}};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    for (const auto& [name, arrange] : scenes) {
        Photographer photographer;
        arrange(photographer);
        photographer.take(name);
    }
}
