// A script reaches nothing outside the project, and ends whatever it does.
#include "tests/support/scripts.h"

using namespace boxwright;

class ScriptSandboxTest : public QObject {
    Q_OBJECT
private slots:

    void anErrorHasItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const auto add = [](const char* name, const char* text, const char* fault) {
            QTest::newRow(name) << text << fault;
        };
        add("syntax", "x = 1\nx = = 2", "2: unexpected symbol");
        add("in a function", "local function f()\nreturn nil + 1\nend\nf()",
            "2: attempt to perform arithmetic");
        add("the caller's", "local function f() error('bad', 2) end\n\nf()", "3: bad");
        add("no text", "\nerror({})", "2: The script raised an error that is a table");
        add("in the prelude", "\ntable.insert(nil, 1)", "2: bad argument");
        add("recursion", "\nlocal function f() return 1 + f() end f()", "2: stack overflow");
        add("as Windows saves it", "\xEF\xBB\xBFx = 1\r\n\r\nerror('here')\r\n", "3: here");
        add("after #!", "#!/usr/bin/env lua\nerror('here')", "2: here");
        add("yield", "\ncoroutine.yield()", "2: attempt to yield");
        for (const char* call : {"io.open('x')", "os.execute('true')", "os.remove('x')", "os.getenv('HOME')",
                                 "os.exit()", "require('x')", "dofile('x')", "loadfile('x')"})
            add(call, call, "1: A script has no ");
        add("debug", "debug.getregistry()", "1: attempt to index a nil value");
        add("package", "package.loadlib('x', 'y')", "1: attempt to index a nil value");
        add("bytecode", "assert(load(string.dump(function() end), 'x', 'b'))",
            "1: attempt to load a binary chunk");
        add("finalizer", "setmetatable({}, {__gc = print})", "1: A script cannot have a __gc");
        add("metatable", "getmetatable(project).__gc(project)", "1: attempt to call a nil value");
    }

    void anErrorHasItsLine() {
        QFETCH(QString, text);
        QFETCH(QString, fault);
        QCOMPARE(faultOfScript({}, text.toStdString()).left(fault.size()), fault);
    }

    void anEndlessScriptIsStopped_data() {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"while true do end", "while true do pcall(function() while true do end end) end",
              "while true do xpcall(function() while true do end end, function() while true do end end) end",
              "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
              "table.sort({3, 2, 1}, function() while true do end end)",
              "while true do pcall(project.simulate, project, {steps = 1000000}) end"})
            QTest::newRow(text) << text;
    }

    void anEndlessScriptIsStopped() {
        QFETCH(QString, text);
        QCOMPARE(faultOfScript(yardProject(), '\n' + text.toStdString(), {.seconds = 0.3}),
                 "2: The script was stopped after 0.3 s.");
    }

    void takingAllMemoryIsAnError_data() {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"local t = {} while true do t[#t + 1] = {} end", "local s = 'x' while true do s = s .. s end",
              "while true do project:add{name = ('x'):rep(10000)} end",
              "local crate = project:get('crate') while true do project:add(crate) end",
              "local t = {} while true do t[#t + 1] = project.bodies[1].shapes end",
              "local ring = {} for i = 1, 9999 do ring[i] = {0, 0} end local rings = {} for i = 1, 9999 do "
              "rings[i] = ring end "
              "project:add{shapes = {{kind = 'polygon', points = ring, holes = rings}}}",
              "while true do project:run('edit.duplicate', {}, project.bodies) end"})
            QTest::newRow(text) << text;
    }

    void takingAllMemoryIsAnError() {
        QFETCH(QString, text);
        QCOMPARE(faultOfScript(yardProject(), '\n' + text.toStdString(), {.maxBytes = 8 << 20}),
                 "2: The script needs more than its 8 MB of memory.");
    }

    void rewritingOneValueDoesNotCountAsGrowth() {
        QCOMPARE(faultOfScript(yardProject(),
                               "for i = 1, 5000 do project:get('crate').name = ('x'):rep(10000) .. i end",
                               {.maxBytes = 8 << 20}),
                 "");
    }

    void theConsoleGoesOnAfterAnError() {
        std::string printed;
        Script console("console", {.print = [&](std::string_view line) { printed.append(line) += '\n'; },
                                   .maxBytes = 8 << 20});
        const EditState state{yardProject()};
        QVERIFY(console.evaluate("crate = project:get('crate')", state).value);
        QVERIFY(
            !console.evaluate("crate.angle = 1  local s = 'x' while true do s = s .. s end", state).value);
        QVERIFY(
            console.evaluate("crate.angle, crate.position, crate.tags, project:find{prefab = 'coin'}", state)
                .value);
        QCOMPARE(printed, "0.0\n{0.0, 2.0}\n{\"loot\"}\n{body \"gold\"}\n");
    }

    void aRepeatableRunGivesTheSameProject() {
        const std::string text = "project:add{position = {math.random(), 0}}  project:run('play.addCart')";
        QVERIFY(scripted({}, text, {.isRepeatable = true}) == scripted({}, text, {.isRepeatable = true}));
        QVERIFY(scripted({}, text) != scripted({}, text));
    }
};

REGISTER_SUITE(ScriptSandboxTest)
#include "script_sandbox_test.moc"
