// Importing SVG drawings, and what the XML reader refuses.
#include "tests/support/imports.h"

#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>
#include <QRegularExpression>
#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif
#include <QTest>
#include <Qt>

using namespace boxwright;

namespace {

#ifdef QT_SVG_LIB
/// What both cover, as a share of what either covers. Qt draws the file without strokes and text.
double agreementWithQt(const QString& file) {
    const Document document = imported(file, {.pixelsPerMeter = 10});
    QString source = contentOf(file);
    source.replace(QRegularExpression(R"(\bstroke\s*:\s*[^;"}]+)"), "stroke:none")
        .replace(QRegularExpression(R"(\bstroke="[^"]*")"), "stroke=\"none\"");
    source.remove(
        QRegularExpression("<(text|marker)\\b.*?</\\1>", QRegularExpression::DotMatchesEverythingOption));
    QSvgRenderer renderer(source.toUtf8());
    const QRectF view = renderer.viewBoxF();
    const double zoom = 1000 / std::max(view.width(), view.height());
    QImage theirs((view.size() * zoom).toSize(), QImage::Format_ARGB32_Premultiplied);
    theirs.fill(0);
    QImage ours = theirs;
    QPainter painter(&theirs);
    renderer.render(&painter);
    painter.end();

    // Qt has 90 pixels to the inch, so the page's width comes from a rectangle that fills it.
    const ImportFolder folder;
    const QString page =
        QString(R"(<rect id="page" x="%1" y="%2" width="%3" height="%4" style="fill:red"/></svg>)")
            .arg(view.x())
            .arg(view.y())
            .arg(view.width())
            .arg(view.height());
    const Rect paper = worldBoundsOf(bodyWithId(
        imported(folder.writeBytes("page.svg", (source.left(source.lastIndexOf("</svg>")) + page).toUtf8()),
                 {.pixelsPerMeter = 10}),
        "page"));
    painter.begin(&ours);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(ours.width() / paper.size().x, -ours.height() / paper.size().y);
    painter.translate(-paper.low.x, -paper.high.y);
    for (const Body& body : itemsOfKind<Body>(document))
        for (const Shape& shape : body.shapes) {
            QPainterPath path;
            const Region outline = transformed(outlineOf(shape.geometry), transformOf(body));
            for (std::size_t ring = 0; hasArea(shape.geometry) && ring <= outline.holes.size(); ++ring) {
                QPolygonF points;
                for (const Vec2 point : ring == 0 ? outline.outer : outline.holes[ring - 1])
                    points << QPointF(point.x, point.y);
                path.addPolygon(points);
            }
            painter.fillPath(path, Qt::black);
        }
    painter.end();
    double both = 0;
    double either = 0;
    for (int y = 0; y < ours.height(); ++y)
        for (int x = 0; x < ours.width(); ++x) {
            const bool inOurs = qAlpha(ours.pixel(x, y)) > 16;
            const bool inTheirs = qAlpha(theirs.pixel(x, y)) > 16;
            both += inOurs && inTheirs;
            either += inOurs || inTheirs;
        }
    return either == 0 ? 1 : both / either;
}
#endif

} // namespace

class SvgImportTest : public QObject {
    Q_OBJECT

    ImportFolder m_folder;

    QString drawing(const QString& content, const QString& root = "width='200' height='200'") {
        return m_folder.write(
            "a.svg", "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " +
                         root + '>' + content + "</svg>");
    }

private slots:

    void whatShowsIsSolid_data() {
        QTest::addColumn<QString>("drawing");
        QTest::addColumn<int>("count");
        const auto row = [](const char* name, const QString& around, const QString& attributes, int count) {
            QTest::newRow(name) << QString(around).replace("@", "<rect width='32' height='32' " + attributes +
                                                                    "/>")
                                << count;
        };
        row("a clear group", "<g style='opacity:0'>@</g>", "", 0);
        row("a faint group", "<g opacity='5%'>@</g>", "", 1);
        for (const char* clear :
             {"rgba(0,0,0,0)", "rgb(1 2 3 / 0%)", "hsla(90,50%,50%,0)", "#ffffff00", "#FFF0", "NONE"})
            row(clear, "@", QString("fill='%1'").arg(clear), 0);
        row("a color whose first digits are 0", "@", "fill='#0000ff80'", 1);
        row("a clear stroke", "@", "style='fill:none;stroke:#000;stroke-opacity:0'", 0);
        row("a stroke without width", "<g stroke-width='0px'>@</g>", "fill='none' stroke='red'", 0);
        row("a later rule", "<style>.a{fill:red} .b{fill:none} .a{opacity:1}</style>@", "class='a b'", 0);
        row("an earlier rule", "<style>.b{fill:none} .a{fill:red} .b{opacity:1}</style>@", "class='a b'", 1);
        row("an important rule", "<style>.c{fill:none !important}</style>@", "class='c' style='fill:blue'",
            0);
        row("inherit over an attribute", "<g fill='none'>@</g>", "fill='red' style='fill:inherit'", 0);
    }

    void whatShowsIsSolid() {
        QFETCH(QString, drawing);
        QFETCH(int, count);
        const ImportFolder folder;
        const Outcome<Document> result = importFile(folder.write("a.svg", "<svg>" + drawing + "</svg>"), {});
        QCOMPARE(std::ssize(result.value->items), count);
        QCOMPARE(described(result.problems).contains("hidden"), count == 0);
    }

    void stylesTransformAboutTheirOriginAndLabelsName() {
        const ImportFolder folder;
        const Document document =
            imported(folder.write("a.svg", R"svg(<svg width='320' height='320' xmlns:inkscape='i'>
            <rect id='a' x='128' y='144' width='64' height='32' transform='rotate(90)' style='transform-box:fill-box;transform-origin:50% 50%'/>
            <rect id='b' width='32' height='32' transform='scale(9)' style='transform:translate(64px,10%)'/>
            <rect id='c' width='32' height='32' style='transform:rotate(0.5turn);transform-origin:bottom'/>
            <g style='transform:scaleX(2);transform-box:fill-box;transform-origin:right top'><path id='d' d='M32 0h32v32z'/></g>
            <g id='layer1' inkscape:label='Ground'><rect id='rect8' inkscape:label='Lava' width='9' height='9'/><rect id='rect9' width='9' height='9'/>
            <rect id='door' width='9' height='9'/></g></svg>)svg"));
        for (const auto& [id, position] :
             {std::pair("a", Vec2{5, -5}), {"b", {2.5, -1.5}}, {"c", {9.5, -19.5}}, {"d", {1, -0.5}}})
            COMPARE_NEAR(bodyWithId(document, id).position, position, 1e-9);
        for (const auto& [id, name] : {std::pair("rect8", "Lava"), {"rect9", "Ground"}, {"door", "door"}})
            QCOMPARE(bodyWithId(document, id).name, name);
    }

    void unitsAndViewBoxGiveTheScale() {
        const Document document = imported(drawing("<rect id='Floor' x='-10' y='0' width='20' height='5'/>",
                                                   "width='2in' height='25.4mm' viewBox='-10 0 20 10'"),
                                           {.pixelsPerMeter = 96});
        const Body& body = bodyWithId(document, "floor");
        QCOMPARE(body.name, "Floor");
        QVERIFY(std::holds_alternative<Box>(body.shapes.front().geometry));
        COMPARE_NEAR(worldBoundsOf(body).low, (Vec2{0, -0.5}), 1e-6);
        COMPARE_NEAR(worldBoundsOf(body).high, (Vec2{2, 0}), 1e-6);
    }

    void curvesStayCurves() {
        const Document document = imported(drawing(
            "<path id='a' d='M0 0C0 64 64 64 64 0z'/><circle id='b' r='32' transform='rotate(30)'/>"));
        const auto& polygon = std::get<Polygon>(bodyWithId(document, "a").shapes.front().geometry);
        QCOMPARE(polygon.points.size(), 2U);
        QCOMPARE(polygon.handles.front().out, (Vec2{0, -2}));
        QCOMPARE(std::get<Circle>(bodyWithId(document, "b").shapes.front().geometry).radius, 1.0);
    }

    void bothFillRulesHold() {
        const QString rings = "d='M0 0h96v96H0zM32 32h32v32H32z'";
        const Document document =
            imported(drawing("<style>.e{fill-rule:evenodd}</style><path id='a' " + rings +
                             "/><g class='e'><path id='b' " + rings + "/></g>"));
        COMPARE_NEAR(areaOf(bodyWithId(document, "a")), 9.0, 1e-6);
        COMPARE_NEAR(areaOf(bodyWithId(document, "b")), 8.0, 1e-6);
    }

    void whatIsNoGeometryIsLeftOutAndReported() {
        const Outcome<Document> outcome = importFile(
            drawing("<defs><rect width='9' height='9'/></defs><clipPath><rect width='9' "
                    "height='9'/></clipPath><g display='none'><rect width='9' "
                    "height='9'/></g><text>a</text><path id='wire' d='M0 0L64 0' fill='none' stroke='red'/>"),
            {});
        QCOMPARE(outcome.value->items.size(), 1U);
        QVERIFY(!hasArea(bodyWithId(*outcome.value, "wire").shapes.front().geometry));
        for (const char* part : {"hidden", "Text", "stroked"})
            VERIFY_CONTAINS(described(outcome.problems), part);
    }

    void everyCommandCoversWhatQtFills_data() {
        QTest::addColumn<QString>("content");
        for (const char* content :
             {"<path d='M20 100a40 20 30 1060 0a5 5 0 0 1 70 10A60 90 0 1 1 30 150z'/>",
              "<path d='m10,10 80,0 0,80q40-90 60 0t40 20s-50 90-100 50V100H10'/>",
              "<polygon points='100 10 40 190 190 70 10 70 160 190' fill-rule='evenodd'/>",
              "<rect x='20' y='20' width='150' height='80' rx='40' transform='skewX(10) translate(-9 30)'/>",
              "<defs><ellipse id='e' rx='40' ry='15'/></defs><use xlink:href='#e' x='60' y='60' "
              "transform='rotate(20 50 50)'/><use xlink:href='#e' transform='matrix(-1 .5 0 2 120 130)'/>"})
            QTest::newRow(content) << content;
    }

    void everyCommandCoversWhatQtFills() {
#ifndef QT_SVG_LIB
        QSKIP("It needs Qt SVG to compare with.");
#else
        QFETCH(QString, content);
        COMPARE_NEAR(agreementWithQt(drawing(content)), 1.0, 0.02);
#endif
    }

    void realDrawingsCoverWhatQtFills() {
#ifndef QT_SVG_LIB
        QSKIP("It needs Qt SVG to compare with.");
#else
        const QStringList files = corpusFiles("svg", {"*.svg"});
        if (files.isEmpty())
            QSKIP("The corpus is absent.");
        for (const QString& file : files) {
            const double share = agreementWithQt(file);
            qInfo() << QFileInfo(file).fileName() << share;
            QVERIFY2(share >= 0.98, qPrintable(file));
        }
#endif
    }

    void aMalformedPathIsRefusedWithItsPlace() {
        VERIFY_CONTAINS(refusalOf(drawing("\n<path id='a' d='M0 0L5'/>")),
                        ":2:1: error: path \"a\", key \"d\": Expected a number at character 7");
    }

    void nothingOutsideIsLoadedAndNothingExpandsWithoutBound() {
        const QString secret = m_folder.write("secret.txt", "<rect width='9' height='9'/>");
        const Outcome<Document> external =
            importFile(m_folder.write("a.svg", "<!DOCTYPE svg [<!ENTITY e SYSTEM 'file://" + secret +
                                                   "'>]><svg>&e;</svg>"),
                       {});
        QVERIFY(!external.value || external.value->items.empty());
        QString entities = "<!ENTITY e0 'aaaaaaaaaa'>";
        QString uses = "<rect id='u0' width='9' height='9'/>";
        for (int i = 1; i < 12; ++i) {
            entities += QString("<!ENTITY e%1 '%2'>").arg(i).arg(QString("&e%1;").arg(i - 1).repeated(10));
            uses += QString("<g id='u%1'>%2</g>")
                        .arg(i)
                        .arg(QString("<use href='#u%1'/>").arg(i - 1).repeated(10));
        }
        VERIFY_CONTAINS(
            refusalOf(m_folder.write("a.svg", "<!DOCTYPE svg [" + entities + "]><svg>&e11;</svg>")), "ntit");
        VERIFY_CONTAINS(refusalOf(drawing(uses)), "copies");
        VERIFY_CONTAINS(refusalOf(drawing("<g id='a'><use href='#a'/></g>")), "back to itself");
    }
};

REGISTER_SUITE(SvgImportTest)
#include "svg_import_test.moc"
