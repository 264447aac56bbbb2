// Importing R.U.B.E. scenes, and the projects of the two body editors.
#include "core/exchange/export.h"
#include "core/runtime/format/json.h"
#include "tests/support/imports.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QRegularExpression>
#include <QTest>
#include <Qt>

#include <array>

using namespace boxwright;

namespace {

const QString square = "'polygon': {'vertices': {'x': [0, 1, 1, 0], 'y': [0, 0, 1, 1]}}";

/// What does not depend on ids, order or how outlines are cut.
std::vector<std::array<double, 7>> profileOf(const Document& document) {
    std::vector<std::array<double, 7>> rows;
    for (const LevelBody& body : baked(document).bodies)
        rows.push_back({tidy(body.position.x / 1000) * 1000, tidy(body.position.y / 1000) * 1000,
                        static_cast<double>(body.type), body.mass, body.fixedRotation ? 0 : body.inertia,
                        body.angle, static_cast<double>(body.images.size())});
    std::ranges::sort(rows);
    return rows;
}

QString differenceOf(const Document& a, const Document& b) {
    const auto first = profileOf(a);
    const auto second = profileOf(b);
    if (first.size() != second.size() || a.joints.size() != b.joints.size())
        return "the counts differ";
    for (std::size_t row = 0; row < first.size(); ++row)
        for (std::size_t i = 0; i < 7; ++i)
            if (std::abs(first[row][i] - second[row][i]) > 0.01 * std::abs(first[row][i]) + 1e-3)
                return QString("body %1, value %2: %3 and %4")
                    .arg(row)
                    .arg(i)
                    .arg(first[row][i])
                    .arg(second[row][i]);
    return {};
}

} // namespace

class RubeImportTest : public QObject {
    Q_OBJECT

    ImportFolder m_folder;

    Document scene(const QString& keys) {
        return imported(
            m_folder.write("scene.json", "// old\n{'gravity': {'x': 0, 'y': 'C1200000'}, " + keys + '}'));
    }

    Document throughExport(const Document& document) {
        const QString file = m_folder.path("again.json");
        exportLevel(baked(document), ExportSettings{file.toStdString(), ExportFormat::Rube});
        return imported(file);
    }

private slots:

    void hexFloatsAndOmittedDefaultsAreRead() {
        const Document document =
            scene("'body': [{'name': '3F800000', 'type': 2, 'position': {'x': '3FC00000', 'y': 2}, "
                  "'linearVelocity': 0, 'fixture': [{'density': '40000000', " +
                  square +
                  "}], 'customProperties': [{'name': 'hp', 'int': 3}, {'name': 'rate', 'float': '3F000000'}, "
                  "{'name': 'at', 'vec2': 0}, {'name': 'tint', 'color': [1, 2, 3, 4]}]}]");
        const Body& body = *(*document.items.begin()).as<Body>();
        QCOMPARE(document.world.gravity, (Vec2{0, -10}));
        QCOMPARE(body.name, "3F800000");
        QCOMPARE(body.position, (Vec2{1.5, 2}));
        QVERIFY(!body.awake && body.allowSleep && body.enabled && body.gravityScale == 1);
        QCOMPARE(materialOf(document, body.shapes.front()).friction, 0.0);
        QCOMPARE(baked(document).bodies.front().mass, 2.0);
        QCOMPARE(*findProperty<int>(body.properties, "hp"), 3);
        QCOMPARE(*findProperty<double>(body.properties, "rate"), 0.5);
        QVERIFY(*findProperty<Color>(body.properties, "tint") == (Color{1, 2, 3, 4}));
    }

    void piecesJoinOnlyWhereNothingChanges() {
        const auto shapesWith = [&](const QString& second) {
            return bodyWithId(
                       scene("'body': [{'name': 'a', 'fixture': [{" + square + "}, {" + second + "}]}]"), "a")
                .shapes;
        };
        const QString beside = "'polygon': {'vertices': {'x': [1, 2, 2, 1], 'y': [0, 0, 1, 1]}}";
        QCOMPARE(shapesWith(beside).size(), 1U);
        QCOMPARE(std::get<Polygon>(shapesWith(beside).front().geometry).points.size(), 4U);
        QCOMPARE(shapesWith("'friction': 1, " + beside).size(), 2U);
        const auto overlapping =
            shapesWith("'polygon': {'vertices': {'x': [0.5, 2, 2, 0.5], 'y': [0, 0, 1, 1]}}");
        QCOMPARE(overlapping.size(), 2U);
        QCOMPARE(overlapping[0].material, overlapping[1].material);
    }

    void chainsStopWhatComesFromEitherSide() {
        for (const char* x : {"[-5, 5]", "[5, -5]"}) {
            const auto simulation = simulationOf(
                scene(QString("'body': [{'fixture': [{'chain': {'vertices': {'x': %1, 'y': [0, 0]}}}]}, "
                              "{'name': 'ball', 'type': 2, 'awake': true, 'position': {'x': 0, 'y': 1}, "
                              "'fixture': [{'density': 1, 'circle': {'radius': 0.5}}]}]")
                          .arg(x)));
            run(*simulation, 120);
            COMPARE_NEAR(stateOf(*simulation, "ball").position.y, 0.5, 0.02);
        }
    }

    void everyJointKindAndLayerNameComesInAndSurvivesAnExport() {
        QString bodies = "{'name': 'ground'}";
        for (const char* name : {"a", "b"})
            bodies += QString(", {'name': '%1', 'type': 2, 'fixture': [{'density': 1, 'filter-categoryBits': "
                              "2, 'filter-maskBits': 65534, %2}]}")
                          .arg(name, square);
        const Document document = scene("'collisionbitplanes': {'names': ['default', 'Enemies']}, 'body': [" +
                                        bodies + R"(], 'joint': [
            {'type': 'gear', 'name': 'gear', 'joint1': 0, 'joint2': 1, 'ratio': 2},
            {'type': 'revolute', 'name': 'hinge', 'bodyB': 1, 'enableLimit': true, 'lowerLimit': -1, 'upperLimit': 0.5},
            {'type': 'prismatic', 'name': 'slider', 'bodyB': 2, 'localAxis1': {'x': 0, 'y': 1}, 'maxMotorForce': 7},
            {'type': 'distance', 'name': 'spring', 'bodyB': 1, 'length': 2, 'frequency': 3}, {'type': 'rope', 'name': 'rope', 'bodyB': 1, 'maxLength': 4},
            {'type': 'wheel', 'bodyB': 1, 'localAxisA': {'x': 0, 'y': 1}, 'springFrequency': 5}, {'type': 'weld', 'bodyA': 1, 'bodyB': 2},
            {'type': 'friction', 'bodyB': 1, 'maxForce': 1}, {'type': 'motor', 'name': 'motor', 'bodyB': 1, 'anchorA': {'x': 2, 'y': 0}},
            {'type': 'pulley', 'bodyA': 1, 'bodyB': 2, 'groundAnchorA': {'x': 0, 'y': 5}, 'groundAnchorB': {'x': 1, 'y': 5}, 'ratio': 1},
            {'type': 'mouse', 'name': 'grip', 'bodyB': 1, 'target': {'x': 3, 'y': 3}, 'frequency': 5}])");
        QCOMPARE(document.joints.size(), 11U);
        const auto joint = [&](const char* id) { return *document.joints.find({id}); };
        QCOMPARE(joint("gear").jointB, "slider");
        QCOMPARE(joint("hinge").upperAngle, 0.5);
        QCOMPARE(joint("slider").axis, (Vec2{0, 1}));
        QVERIFY(joint("spring").link == LinkMode::Spring && joint("rope").link == LinkMode::Rope &&
                joint("rope").length == 4);
        QCOMPARE(joint("motor").anchorA, (Vec2{2, 0}));
        QCOMPARE(joint("grip").anchorA, (Vec2{3, 3}));
        QCOMPARE(bodyWithId(document, "a").shapes.front().layers, std::vector<std::string>{"enemies"});
        QCOMPARE(baked(document).bodies.front().fixtures.front().mask, 65534);

        const Document again = throughExport(document);
        QVERIFY(again.collisionLayers == document.collisionLayers);
        for (Joint first : document.joints) {
            first.name = again.joints.find(first.id)->name;
            QVERIFY2(first.id.text == "grip" || first == *again.joints.find(first.id), first.id.text.c_str());
        }
    }

    void anImageHasTheHeightThatTheSceneGives() {
        QImage picture(20, 10, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        picture.save(m_folder.path("a b.png"));
        const Document document = scene("'body': [{'name': 'a'}], 'image': [{'file': 'a b.png', 'body': 0, "
                                        "'scale': 5, 'flip': true, 'opacity': 1}]");
        QCOMPARE(bodyWithId(document, "a").images.front().scale, (Vec2{-16, 16}));
        VERIFY_CONTAINS(
            described(
                importFile(m_folder.write("lost.json", "{'body': [{}], 'image': [{'file': 'gone.png'}]}"), {})
                    .problems),
            "\"gone.png\" is missing");
    }

    // The figures are those of R.U.B.E.'s own loader on Box2D 2.3.1, after a second.
    void springsAndSpinsMoveAsInItsOwnBox2d() {
        const auto bar = [](double length, double half) {
            return QString("'type': 2, 'awake': true, 'fixture': [{'density': 1, 'polygon': {'vertices': "
                           "{'x': [0, %1, %1, 0], 'y': [-%2, -%2, %2, %2]}}}]")
                .arg(length)
                .arg(half);
        };
        const Document document = scene(
            "'warmStarting': true, 'body': [{}, {'name': 'board', " + bar(4, 0.1) +
            "}, {'name': 'bar', 'position': {'x': 20, 'y': 0}, 'gravityScale': 0, 'angularVelocity': 3, " +
            bar(2, 0.25) +
            "}], 'joint': [{'type': 'weld', 'bodyB': 1, 'frequency': 2, 'dampingRatio': 0.7}]");
        for (const Document& version : {document, throughExport(document)}) {
            const auto simulation = simulationOf(version);
            run(*simulation, 60);
            COMPARE_NEAR(stateOf(*simulation, "board").angle, -0.0892, 0.001);
            COMPARE_NEAR(stateOf(*simulation, "bar").position.y, 2.859, 0.001);
        }
    }

    void sleepersWakeWhereTheyTouch() {
        const auto box = [](const char* name, double y) {
            return QString("{'name': '%1', 'type': 2, 'position': {'x': 0, 'y': %2}, 'fixture': [{'density': "
                           "1, %3}]}")
                .arg(name)
                .arg(y)
                .arg(square);
        };
        const Document document =
            scene("'body': [" + box("low", 0) + ',' + box("high", 1.1) + ',' + box("alone", 3) + ']');
        QVERIFY(bodyWithId(document, "low").awake && bodyWithId(document, "high").awake &&
                !bodyWithId(document, "alone").awake);
        VERIFY_CONTAINS(described(importFile(m_folder.path("scene.json"), {}).problems), "was woken");
    }

    void damageIsNamedWithItsPlace() {
        VERIFY_CONTAINS(refusalOf(m_folder.write("bad.json", "{'body': [\n{'angle': 'wide'}]}")),
                        ":2:11: error: key \"angle\": Expected a number");
        VERIFY_CONTAINS(refusalOf(m_folder.write("bad.json", "{'body': [{'angle': '7FC00000'}]}")),
                        "not finite");
        VERIFY_CONTAINS(refusalOf(m_folder.write("bad.json", "{'body': [{")), "not valid JSON");
        VERIFY_CONTAINS(refusalOf(m_folder.write("bad.txt", "hello")), "no kind of file");
        VERIFY_CONTAINS(refusalOf(m_folder.writeBytes("bad.pes", QByteArray("PYED\0\0\0\5\0\0\0\4\0", 13))),
                        "ends too early");
    }

    void bodyEditorShapesLieOnTheirPicture() {
        QImage picture(64, 32, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        picture.save(m_folder.path("art.png"));
        const Document document = imported(m_folder.write(
            "bodies.json",
            R"({'rigidBodies': [{'name': 'a', 'imagePath': 'art.png', 'origin': {'x': 0.5, 'y': 0}, 'polygons': [], 'circles': [],
            'shapes': [{'type': 'POLYGON', 'vertices': [{'x': 0, 'y': 0}, {'x': 1, 'y': 0}, {'x': 1, 'y': 0.5}]}, {'type': 'CIRCLE', 'vertices': [{'x': 0.25, 'y': 0.25}, {'x': 0.25, 'y': 0.5}]}]}]})"));
        const Body& body = bodyWithId(document, "a");
        QCOMPARE(std::get<Polygon>(body.shapes[0].geometry).points, (Ring{{-1, 0}, {1, 0}, {1, 1}}));
        QVERIFY(std::get<Circle>(body.shapes[1].geometry) == (Circle{0.5, {-0.5, 0.5}}));
        QCOMPARE(body.images.front().center, (Vec2{0, 0.5}));
    }

    void aPhysicsEditorProjectMatchesItsOwnExport() {
        const QStringList files = corpusFiles("physicseditor", {"libgdx-*"});
        if (files.isEmpty())
            QSKIP("The corpus is absent.");
        const Document document = imported(files[1], {.pixelsPerMeter = 1});
        VERIFY_CONTAINS(refusalOf(files[0]), ".pes project");
        const QString exported = contentOf(files[0]);
        QCOMPARE(document.items.size(), exported.count("<body "));
        for (const Body& body : itemsOfKind<Body>(document)) {
            const QString own = exported.section("<body name=\"" + QString::fromStdString(body.name), 1)
                                    .section("</body>", 0, 0);
            double area = 0;
            for (const auto& match : QRegularExpression("<polygon>([^<]*)").globalMatch(own)) {
                const QStringList numbers = match.captured(1).split(',');
                Ring ring;
                for (int i = 1; i < numbers.size(); i += 2)
                    ring.push_back({numbers[i - 1].toDouble(), numbers[i].toDouble()});
                area += std::abs(signedArea(ring));
            }
            for (const auto& match : QRegularExpression("<circle[^>]* r=\"([^\"]*)").globalMatch(own))
                area += std::numbers::pi * std::pow(match.captured(1).toDouble(), 2);
            COMPARE_NEAR(areaOf(body), area, 0.01 * area);
            QCOMPARE(materialOf(document, body.shapes.front()).density,
                     own.section("<density>", 1).section('<', 0, 0).toDouble());
        }
    }

    void realScenesKeepCountsAndMassesAlsoThroughAnExport() {
        const QStringList files = corpusFiles("rube", {"*.json"});
        if (files.isEmpty())
            QSKIP("The corpus is absent.");
        for (const QString& file : files) {
            const QJsonObject source = QJsonDocument::fromJson(contentOf(file)).object();
            const Document document = imported(file);
            std::vector<double> expected;
            std::vector<double> actual;
            for (const QJsonValue& body : source["body"].toArray())
                expected.push_back(body["type"] == 2 ? body["massData-mass"].toDouble() : 0);
            for (const LevelBody& body : baked(document).bodies)
                actual.push_back(body.mass);
            if (expected.empty())
                expected = {0}; // Its images need a body.
            QCOMPARE(actual.size(), expected.size());
            QCOMPARE(document.joints.size(), source["joint"].toArray().size());
            std::ranges::sort(expected);
            std::ranges::sort(actual);
            for (std::size_t i = 0; i < actual.size(); ++i)
                COMPARE_NEAR(actual[i], expected[i], 0.01 * expected[i]);

            const Document again = throughExport(document);
            for (const Body& body : itemsOfKind<Body>(document)) {
                const Body& other = bodyWithId(again, body.id.text);
                QVERIFY2(body.position == other.position && body.properties == other.properties &&
                             body.awake == other.awake,
                         qPrintable(file));
                COMPARE_NEAR(worldBoundsOf(other).isEmpty() ? Vec2() : worldBoundsOf(other).low,
                             worldBoundsOf(body).isEmpty() ? Vec2() : worldBoundsOf(body).low, 0.035);
            }
            // The corpus has none of the pictures, without which an export has no images.
            Document bare = document;
            for (const Body& body : itemsOfKind<Body>(document))
                editBody(bare, body.id, [](Body& changed) { changed.images.clear(); });
            QCOMPARE(file + differenceOf(bare, again), file);
        }
    }

    void realProjectsMatchTheirExports() {
        const QStringList files = corpusFiles("rube", {"*.rube"});
        if (files.isEmpty())
            QSKIP("The corpus is absent.");
        for (const QString& file : files) {
            const Document drawn = imported(file);
            const Document exported = imported(file.chopped(4) + "json");
            QCOMPARE(file + differenceOf(drawn, exported), file);
            const auto first = simulationOf(drawn);
            const auto second = simulationOf(exported);
            run(*first, 10);
            run(*second, 10);
            for (const LevelBody& body : first->level().bodies) {
                const auto twin =
                    std::ranges::min_element(second->level().bodies, {}, [&](const LevelBody& other) {
                        return distance(other.position, body.position) + std::abs(other.mass - body.mass);
                    });
                COMPARE_NEAR(stateOf(*first, body.id).position, stateOf(*second, twin->id).position, 0.05);
            }
        }
    }
};

REGISTER_SUITE(RubeImportTest)
#include "rube_import_test.moc"
