// Sets up what a user gets: the installed folder, and code from the manual.
#pragma once
#include "tests/support/imports.h"
#include "tests/support/programs.h"

#include <QRegularExpression>

namespace boxwright {

inline const QString builtWasm = DATA_DIR "/web/boxwright.wasm";

#define SKIP_WITHOUT_WASM()                                                                                  \
    if (!QFile::exists(boxwright::builtWasm) && !qEnvironmentVariableIsSet("CI"))                            \
    QSKIP("This build has no toolchain for WebAssembly.")

/// Installs everything, and gives the sample games what `npm install` would. Returns their folder.
inline QString installSampleGames(const QString& prefix) {
    runProgram("cmake", {"--install", BIN_DIR "/..", "--prefix", prefix});
    const QString games = prefix + "/share/boxwright/samples/games";
    QDir().mkpath(games + "/node_modules");
    for (const QString name : {"planck", "pixi.js", "phaser"})
        QFile::link(SOURCE_DIR "/node_modules/" + name, games + "/node_modules/" + name);
    QFile::link(prefix + "/share/boxwright/resources/web", games + "/node_modules/boxwright");
    runProgram("npm", {"run", "--prefix", games, "postinstall"});
    return games;
}

/// The first block of code under a heading of the manual.
inline QByteArray codeUnder(const QString& page, const QString& heading) {
    return QString(contentOf(SOURCE_DIR "/docs/" + page))
        .section("## " + heading + '\n', 1)
        .section("```", 1, 1)
        .section('\n', 1)
        .toUtf8();
}

/// Runs one scene of tests/web/pages.mjs.
inline Outputs playPages(const QString& scene, const QStringList& files) {
    return runProgram("node", QStringList{SOURCE_DIR "/tests/web/pages.mjs", scene} + files);
}

/// Keys for project(): dressed ground, and on it a character at x = 0 and a coin at x = 3.
inline const QString walkKeys = R"('export': {'levelVersion': 2},
    'materials': [{'id': 'turf', 'texture': ':/art/dirt.png', 'edges': [{'file': ':/art/grass-top.png', 'angles': [0.5, 2.64]}]}],
    'bodies': [
    {'id': 'ground', 'position': [10, -3], 'shapes': [{'id': 's', 'kind': 'box', 'size': [80, 6], 'material': 'turf'}]},
    {'id': 'hero', 'type': 'dynamic', 'position': [0, 0.515], 'controller': {'kind': 'character'}, 'shapes': [{'id': 's', 'kind': 'box', 'size': [0.6, 1]}]},
    {'id': 'coin', 'position': [3, 0.6], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.3, 'role': 'sensor', 'onEnter': [
        {'kind': 'addCounter', 'name': 'coins'}, {'kind': 'playSound', 'soundFile': ':/sounds/coin.wav'}]}]})";

} // namespace boxwright
