// A step in WebAssembly beside a native one, and idle sensors in the ports.
#include "core/exchange/files.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/programs.h"
#include "tests/support/projects.h"

namespace boxwright {
namespace {

void benchmarkWasm(const char* name) {
    constexpr int steps = 60000;
    const QString file = scratchFile("web.level.json");
    const auto level = std::make_shared<const Level>(baked(sampleProject(name)));
    exportLevel(*level, file);
    double native = INFINITY;
    double wasm = INFINITY;
    for (int turn = 0; turn < 3; ++turn) {
        const auto simulation = std::move(Simulation::start(level).value.value());
        simulation->runtime().setButtons({.right = true, .up = true});
        native = std::min(native, secondsFor(1, [&] { run(*simulation, steps); }));
        const Outputs outputs = runProgram("node", {SOURCE_DIR "/tests/web/steps.mjs",
                                                    BIN_DIR "/../share/boxwright/web/boxwright.wasm", file,
                                                    QString::number(steps)});
        if (outputs.status != 0)
            qFatal("%s", qPrintable(outputs.errors));
        wasm = std::min(wasm, outputs.out.section('\n', 0, 0).toDouble());
    }
    printRow(QString("A step of %1 in WebAssembly, against a native one").arg(name), wasm / steps,
             native / steps, 2);
}

void benchmarkIdleSensors() {
    QString bodies =
        "{'id': 'ball', 'type': 'dynamic', 'position': [0, -5], 'gravityScale': 0, 'velocity': [1, 0], "
        "'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.3}]}";
    for (int i = 0; i < 2000; ++i)
        bodies += QString(", {'id': 'c%1', 'position': [%2, %3], 'shapes': [{'id': 's', 'kind': 'circle', "
                          "'radius': 0.3, "
                          "'role': 'sensor'}]}")
                      .arg(i)
                      .arg(i % 50)
                      .arg(i / 50);
    const QString file = scratchFile("sensors.level.json");
    exportLevel(baked(project("'bodies': [" + bodies + ']')), file);
    for (const auto& [program, script] :
         {std::pair("node", "idle_sensors.mjs"), std::pair("love", "idle_sensors")}) {
        const QStringList seconds =
            runProgram(program, {SOURCE_DIR "/tests/benchmarks/" + QString(script), file})
                .out.simplified()
                .split(' ');
        printRow(QString("A step of the port in %1 with 2,000 idle sensors, against a frame at 60 Hz")
                     .arg(program),
                 seconds.value(0).toDouble(), 1.0 / 60, 0.03);
        printRow("  against its bare world", seconds.value(0).toDouble(), seconds.value(1).toDouble(), 3);
    }
}

} // namespace

void benchmarkWeb() {
    for (const char* name : {"platformer", "platforms", "hills", "contraption", "boss"})
        benchmarkWasm(name);
    benchmarkIdleSensors();
}

} // namespace boxwright
