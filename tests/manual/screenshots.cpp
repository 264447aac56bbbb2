// Makes the manual's pictures in the folder that it is given.
#include "app/window/start_page.h"
#include "core/document/file/project_file.h"
#include "core/exchange/files.h"
#include "core/exchange/import/import.h"
#include "core/exchange/tracing.h"
#include "tests/support/programs.h"
#include "tests/support/scripts.h"
#include "tests/support/window/driver.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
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

    void importSample(const QString& name) {
        dialogs().files = {SOURCE_DIR "/samples/imports/" + name};
        trigger("file.import");
        accept("importDialog");
        finishJobs();
        if (QWidget* report = QApplication::activeModalWidget())
            report->close();
        waitForBake();
        trigger("view.fitLevel");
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

    void runLine(const QString& line) {
        window().scriptRunner().evaluate(line);
        window().scriptRunner().job().finish();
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
         p.window().canvas().fit({p.body().position + Vec2{-1, 0}, p.body().position + Vec2{20, 12}});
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
    {"first-level",
     [](Photographer& p) {
         p.trigger("file.newPlatformer");
         p.window().canvas().fit({{-6, -2}, {14, 6}});
     }},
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
         p.window().panels().close("run");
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
         for (const Joint& joint : p.document().joints)
             if (joint.kind == JointKind::Revolute && joint.motor)
                 return p.editor().session.select(Selection::of(joint.id));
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
    {"attacks",
     [](Photographer& p) {
         p.openSample("fighter");
         p.window().showPanel("frames");
         p.editor().session.setFocus({{"fighter"}, 2, 3});
         p.editor().session.select(Selection::of(ShapeAddress{{{"fighter"}}, {"blade"}}));
         p.window().canvas().fit({p.body().position + Vec2{-2, -1}, p.body().position + Vec2{4, 2.5}});
     }},
    {"bodies",
     [](Photographer& p) {
         QStringList pictures;
         for (const QFileInfo& file : QDir(SOURCE_DIR "/resources/art").entryInfoList({"prop-*"}).mid(0, 6))
             pictures << file.filePath();
         p.load(importPictures(pictures, {.trace = usualTrace}).value.value());
         p.trigger("view.pieces");
         p.trigger("view.fitLevel");
     }},
    {"pieces",
     [](Photographer& p) {
         p.openSample("playground");
         p.trigger("view.pieces");
     }},
    {"organizing",
     [](Photographer& p) {
         p.openSample("quest-1");
         p.window().showPanel("prefabs");
         p.runLine(
             "for _, body in ipairs(project.bodies) do if body.terrain then body.group = 'Landscape' end end "
             "project:select(project:find{prefab = 'coin'})");
         p.window().panels().close("console");
         p.window().canvas().fit({{-4, -2}, {16, 6}});
     }},
    {"exporting",
     [](Photographer& p) {
         p.openSample("quest-1");
         QTest::keyClicks(&p.widget("inspectorSearch"), "export");
         p.window().canvas().fit({{-4, -2}, {16, 6}});
     }},
    {"files",
     [](Photographer& p) {
         const Document base = sampleProject("playground");
         const auto moved = [&](double x) {
             return writeProject(
                 scripted(base, "project:find{kind = 'body'}[1].position.x = " + std::to_string(x)));
         };
         const QStringList files{p.path("base"), p.path("playground.boxwright"), p.path("theirs")};
         for (const auto& [file, text] :
              {std::pair(files[0], writeProject(base)), {files[1], moved(1)}, {files[2], moved(2)}})
             writeFile(file, text);
         runProgram(BOXWRIGHT_CLI, QStringList("merge") + files);
         p.open(files[1]);
     }},
    {"scripts",
     [](Photographer& p) {
         Document level = newDressedProject();
         for (const auto& [name, arguments] :
              {std::pair("gear", ScriptArguments{{"material", "steel"}, {"at", "-2,2"}, {"teeth", "16"}}),
               {"staircase", {{"material", "wood"}, {"at", "1,0"}, {"rise", "0.4"}}}}) {
             Script script(name, {});
             script.run(contentsOf(QString(SOURCE_DIR "/samples/scripts/%1.lua").arg(name)), {level});
             level = script.runCommand(script.registered().commands.at(0).name, arguments, {level})
                         .value.value()
                         .document;
         }
         p.load(level);
         p.runLine("stairs = project:find{name = 'Stairs'}[1]");
         p.runLine("stairs.position, #stairs.shapes[1].points");
         p.runLine("project:select(stairs)");
         p.window().canvas().fit({{-4, 0}, {6, 4}});
     }},
    {"importing",
     [](Photographer& p) {
         p.importSample("island.svg");
         p.selectWhere([](const Body& body) { return body.name == "Island"; });
         p.trigger("shape.editPoints");
     }},
    {"maps", [](Photographer& p) {
         p.importSample("cliffs.tmx");
         p.selectWhere([](const Body& body) { return body.name == "Solid ground"; });
     }}};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    for (const auto& [name, arrange] : scenes) {
        Photographer photographer;
        photographer.trigger("view.resetPanels");
        if (const QStringList own{"paths", "frames"}; own.contains(name))
            photographer.window().showPanel(name == own[0] ? "timeline" : "frames");
        arrange(photographer);
        photographer.take(name);
    }
}
