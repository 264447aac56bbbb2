// Thousands of selected bodies, and more pictures than fit in memory.
#include "core/exchange/picture.h"
#include "tests/support/imports.h"
#include "tests/support/window/driver.h"
#include "widgets/scene/scene_painter.h"

using namespace boxwright;

class LargeLevelsTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;

    /// Boxes of half a meter, a meter apart, 100 to a row from the origin up.
    static Document grid() {
        Document document;
        for (int i = 0; i < 5000; ++i) {
            const auto [row, column] = std::div(i, 100);
            document.items.put(bodyOf("b" + std::to_string(i), BodyType::Static, {1.0 * column, 1.0 * row},
                                      Box{{0.5, 0.5}}));
        }
        return document;
    }

    /// A red square of 1,024 pixels, which takes 4 MB.
    std::string backdrop(int number) const {
        QImage picture(1024, 1024, QImage::Format_RGB32);
        picture.fill(Qt::red);
        const QString file = m_folder.path(QString("%1.png").arg(number));
        picture.save(file);
        return file.toStdString();
    }

    static Document showing(const std::vector<std::string>& files) {
        Document document;
        for (const std::string& file : files) {
            Body body;
            body.id = {std::to_string(document.items.size())};
            body.images.push_back({{.id = "art", .file = file}});
            document.items.put(body);
        }
        return document;
    }

private slots:

    void aDragOfVeryManyIsOneStep() {
        Driver driver;
        driver.load(grid());
        driver.trigger("tool.select");
        driver.trigger("edit.selectAll");
        const Document before = driver.document();
        const auto shownAt = [&] { return driver.editor().scene.find({"b302"})->transform.origin; };

        driver.beginDrag({2, 3}, {4, 3});
        QCOMPARE(shownAt(), Vec2({4, 3}));
        driver.key(Qt::Key_Escape);
        driver.release({4, 3});
        QVERIFY(driver.document() == before);

        driver.drag({2, 3}, {4, 3});
        for (const Body& body : itemsOfKind<Body>(before))
            QCOMPARE(findBody(driver.document(), body.id)->position, body.position + Vec2({2, 0}));
        QCOMPARE(driver.editor().scene.pickAt({4, 3}, 0.01).at(0).body().text, "b302");
        driver.trigger("edit.undo");
        QVERIFY(driver.document() == before);
        QCOMPARE(shownAt(), Vec2({2, 3}));
    }

    void theInspectorEditsVeryManyAtOnce() {
        Driver driver;
        Document document = grid();
        editBody(document, {"b4999"}, [](Body& body) { body.angle = 1; });
        driver.load(document);
        driver.trigger("edit.selectAll");
        QCOMPARE(driver.field("body.angle").placeholderText(), "Mixed");
        driver.type("body.angle", "0");
        QCOMPARE(findBody(driver.document(), {"b4999"})->angle, 0.0);
        QVERIFY(driver.field("body.angle").placeholderText() != "Mixed");
    }

    void commandsAreOfferedOnlyIfTheyApplyHoweverManyAreSelected() {
        Document document = grid();
        Driver driver;
        driver.load(document);
        driver.trigger("edit.selectAll");
        QVERIFY(!driver.window().commands()["prefab.open"]->isEnabled());
        document.prefabs.put({{}, {"crate"}});
        Instance instance;
        instance.id = {"z"};
        instance.prefab = "crate";
        document.items.put(instance);
        driver.load(document);
        driver.trigger("edit.selectAll");
        driver.trigger("prefab.open");
        QCOMPARE(driver.editor().session.state().openPrefabId().text, "crate");
    }

    void hoveringShowsWhatAFreshRepaintWould() {
        Driver driver;
        driver.drawPolygon({{0, 0}, {4, 0}, {4, 4}, {2, 1}});
        driver.trigger("shape.editPoints");
        for (const bool isEdited : {false, true}) {
            if (isEdited)
                driver.drag({4, 4}, {5, 5});
            driver.hover({-3, 3});
            driver.waitForBake();
            QCoreApplication::processEvents();
            driver.editor().changeOptions([](Options&) {});
            const QImage fresh = driver.window().canvas().grab().toImage();
            driver.hover({2, 0});
            QVERIFY(driver.window().canvas().grab().toImage() != fresh);
            driver.hover({-3, 3});
            QCOMPARE(driver.window().canvas().grab().toImage(), fresh);
        }
    }

    void picturesKeepToTheirBudgetAndAreReducedWhenSmall() {
        std::vector<std::string> files;
        while (files.size() < 6)
            files.push_back(backdrop(static_cast<int>(files.size())));
        Session session(showing(files));
        PictureCache pictures(10 << 20);
        const Scene scene(session, pictures);
        QCOMPARE(pictures.bytes(), 0);
        const auto redAt = [&](double zoom) {
            return pictureOf(scene, {{}, zoom, {100, 100}}).pixelColor(55, 55) == Qt::red;
        };
        QVERIFY(redAt(8));
        QCOMPARE(pictures.bytes(), 6 * 256 * 256 * 4);
        QVERIFY(redAt(32));
        const qint64 bytes = pictures.bytes();
        QVERIFY(redAt(32) && pictures.bytes() == bytes);
        for (const std::string& file : files) {
            QCOMPARE(pictures.picture(file).width(), 1024);
            QVERIFY(pictures.bytes() <= pictures.budget());
        }
        pictures.clear();
        QCOMPARE(pictures.bytes(), 0);
    }

    void aPictureThatCannotBeLoadedIsAWarning() {
        const QByteArray sound = contentOf(backdrop(0).c_str());
        QImage(maxPictureSide + 1, 1, QImage::Format_RGB32).save(m_folder.path("wide.png"));
        Driver driver;
        driver.load(showing({m_folder.writeBytes("cut.png", sound.left(200)).toStdString(),
                             m_folder.write("text.png", "Hello").toStdString(),
                             m_folder.path("wide.png").toStdString(), backdrop(0)}));
        QTRY_COMPARE(driver.waitForBake().problems.size(), 3U);
        for (const char* part :
             {"cut.png\" is damaged", "text.png\" is in no format", "wide.png\" has more than 16,384"})
            VERIFY_CONTAINS(described(driver.waitForBake().problems), part);
        m_folder.writeBytes("cut.png", sound);
        QTRY_COMPARE(driver.waitForBake().problems.size(), 2U);
    }
};

REGISTER_SUITE(LargeLevelsTest)
#include "large_levels_test.moc"
