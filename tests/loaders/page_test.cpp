// Published pages, opened from a file in Chromium.
#include "core/document/runs/referee.h"
#include "core/exchange/shipping/page.h"
#include "tests/support/looks.h"
#include "tests/support/shipped.h"

using namespace boxwright;

class PageTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;

    static Outputs publish(const QString& project, const QString& page) {
        return runProgram(BOXWRIGHT_CLI, {"export", project, "-o", page, "--format", "page"});
    }

    static QStringList sampleNames() {
        return QDir(SOURCE_DIR "/samples").entryList({"*.boxwright"}).replaceInStrings(".boxwright", "");
    }

private slots:

    void initTestCase() { SKIP_WITHOUT_WASM(); }

    void everySampleLooksTheSameAndWinsInTheSameStep() {
        QStringList pages;
        QString expected;
        for (const QString& name : sampleNames()) {
            pages << m_folder.path(name + ".html");
            const Outputs outputs = publish(SOURCE_DIR "/samples/" + name + ".boxwright", pages.last());
            QVERIFY2(outputs.status == 0, qPrintable(outputs.errors));
            const Document document = sampleProject(name);
            const auto run = playbackOf(document, document.runs.empty() ? std::vector<Input>()
                                                                        : scriptOf(document.runs[0]));
            expected += name + (document.runs.empty() || playExpecting(*run, document.runs[0])
                                    ? ": lost\n"
                                    : QString(": won at step %1\n").arg(run->stepCount()));
        }
        const Outputs played = playPages("samples", pages);
        QCOMPARE(played.errors, "");
        QCOMPARE(played.out, expected);
        QVERIFY(expected.count("won") >= 10);
        for (const QString& name : sampleNames()) {
            // Without a player, the page does not wait.
            if (std::ranges::none_of(baked(sampleProject(name)).bodies,
                                     [](const LevelBody& body) { return takesButtons(body); }))
                continue;
            VERIFY_RUNS(BOXWRIGHT_CLI, {"render", SOURCE_DIR "/samples/" + name + ".boxwright", "-o",
                                        m_folder.path("a.png"), "--view", "game"});
            const double share =
                shareThatDiffers(QImage(m_folder.path("a.png")), QImage(m_folder.path(name + ".html.png")));
            qInfo("%s: %.2f%% of the pixels differ, %lld kB", qPrintable(name), 100 * share,
                  QFileInfo(m_folder.path(name + ".html")).size() / 1000);
            QVERIFY(share < 0.01);
        }
        QVERIFY(QFileInfo(m_folder.path("platformer.html")).size() < 2'000'000);
    }

    void keysGamepadsAndFingersSteerAtAFixedStep() {
        QCOMPARE(publish(SOURCE_DIR "/samples/platformer.boxwright", m_folder.path("keys.html")).status, 0);
        const Outputs played = playPages("controls", {m_folder.path("keys.html")});
        QVERIFY2(played.status == 0, qPrintable(played.errors));
    }

    void namesStayTextAndBox2d3GetsANotice() {
        const QString markup = "</script><script>throw 1</script><!-- @script@ %1 $& &amp;";
        Document document = project(walkKeys + "], 'world': {'engine': 'box2d3'}");
        editBody(document, {"coin"}, [&](Body& coin) {
            coin.name = markup.toStdString();
            coin.shapes[0].onEnter[0].name = markup.toStdString();
        });
        document.runs = {{.id = "a+b & <c>",
                          .seconds = 2,
                          .input = {{0, {Button::Right}}},
                          .counter = markup.toStdString(),
                          .value = 1},
                         {.id = "idle", .body = "hero", .sensor = "coin", .seconds = 1}};
        const Outcome<std::string> page =
            pageOf(gatherGame({{{}, "level", document}}, Look::Whole), markup, builtWasm);
        VERIFY_CONTAINS(described(page.problems), "The page runs Box2D 2.4");
        writeFile(m_folder.path("words.html"), page.value.value());
        const Outputs played =
            playPages("words", {m_folder.path("words.html"), "a+b & <c>", "idle", "unknown"});
        QCOMPARE(played.errors, "");
        QVERIFY2(played.out.startsWith(markup + '\n'), qPrintable(played.out));
        for (const QString& part : {QString("This page runs Box2D 2.4"), QString("\n2\nwon at step "),
                                    markup + " 1", QString("Lost"), QString("There is no run \"unknown\"")})
            VERIFY_CONTAINS(played.out, part);
    }

    void withoutTheToolchainItSaysWhatToInstall() {
        const Outcome<std::string> page = pageOf(
            gatherGame({{{}, "a", project(walkKeys + ']')}}, Look::Whole), "a", m_folder.path("none.wasm"));
        QVERIFY(!page.value);
        VERIFY_CONTAINS(described(page.problems), "Install clang-19, lld-19, wasi-libc");
    }

    void webAssemblyMovesAsTheEditorDoes() {
        const int steps =
            qEnvironmentVariableIsSet("WASM_STEPS") ? qEnvironmentVariableIntValue("WASM_STEPS") : 1200;
        for (const QString& name : sampleNames()) {
            const Document document = sampleProject(name);
            exportLevel(baked(document), m_folder.path("a.level.json"));
            const Outputs outputs =
                runProgram("node", {SOURCE_DIR "/tests/web/steps.mjs", builtWasm,
                                    m_folder.path("a.level.json"), QString::number(steps)});
            const auto simulation = simulationOf(document);
            simulation->runtime().setButtons({.right = true, .up = true});
            run(*simulation, steps);
            const QStringList lines = outputs.out.trimmed().split('\n').mid(1);
            QVERIFY2(lines.size() > 1, qPrintable(outputs.errors));
            double farthest = 0;
            for (const QString& line : lines)
                farthest = std::max(
                    farthest,
                    distance(stateOf(*simulation, line.section(' ', 0, -3).toStdString()).position,
                             {line.section(' ', -2, -2).toDouble(), line.section(' ', -1).toDouble()}));
            QVERIFY2(farthest == 0, qPrintable(name + " parts by " + shown(farthest)));
        }
    }
};

REGISTER_SUITE(PageTest)
#include "page_test.moc"
