#include "core/exchange/shipping/page.h"

#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/runtime/format/record_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace boxwright {
namespace {

/// Each comes after those that it imports. Together they are one module, so their top-level names must
/// differ.
constexpr std::array pageModules{
    "web/library",   "web/layouts",  "web/structs",    "web/level",    "web/body",    "web/copy",
    "web/draw_list", "web/world",    "web/clock",      "web/controls", "web/painter", "web/speaker",
    "page/archive",  "page/attempt", "page/saved_run", "page/touch",   "page/game",   "page/main"};

QString pageScript() {
    QString script;
    for (const char* name : pageModules)
        script += QString::fromStdString(contentsOf(QString(":/%1.js").arg(name)));
    return script.remove(QRegularExpression("^import .*\\n|^export ", QRegularExpression::MultilineOption));
}

/// A picture that a browser would not show as Qt does becomes a PNG.
QByteArray bytesForBrowsers(const QString& file) {
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    const bool isShownAlike =
        reader.format() == "png" ||
        (reader.format() == "jpeg" && reader.transformation() == QImageIOHandler::TransformationNone);
    if (!isPicture(file) || isShownAlike)
        return QByteArray::fromStdString(contentsOf(file));
    QBuffer png;
    reader.read().save(&png, "PNG");
    return png.data();
}

QJsonArray runsAsJson(const std::vector<SavedRun>& runs) {
    QJsonArray list;
    for (const SavedRun& run : runs) {
        QJsonObject record;
        for (const Field& field : fieldsOf(Tag<SavedRun>{}).fields)
            if (field.key != "trail")
                record[QLatin1String(field.key.data(), std::ssize(field.key))] = QJsonDocument::fromJson(
                    QByteArray::fromStdString('[' + writeField(field, &run).text + ']'))[0];
        list << record;
    }
    return list;
}

/// resources/page/archive.js unpacks it.
QByteArray archiveOf(const Game& game, const QByteArray& wasm, const QStringList& notices) {
    QJsonArray files;
    QByteArray contents;
    const auto add = [&](const QString& name, const QByteArray& bytes) {
        files << QJsonObject{{"name", name}, {"size", bytes.size()}};
        contents += bytes;
    };
    add("boxwright.wasm", wasm);
    QJsonArray levels;
    for (const GameLevel& level : game.levels) {
        add(level.file(), QByteArray::fromStdString(level.text));
        levels << QJsonObject{{"name", level.name}, {"file", level.file()}, {"runs", runsAsJson(level.runs)}};
    }
    for (const auto& [inner, source] : game.assets)
        if (game.usedAssets.contains(inner))
            add(inner, bytesForBrowsers(source));
    const QJsonObject index{
        {"levels", levels}, {"notices", QJsonArray::fromStringList(notices)}, {"files", files}};
    constexpr int sizePrefix = 4; // Qt puts it before zlib's stream.
    return qCompress(QJsonDocument(index).toJson(QJsonDocument::Compact) + '\n' + contents).mid(sizePrefix);
}

} // namespace

Outcome<std::string> pageOf(const Game& game, const QString& title, const QString& wasmFile) {
    const QByteArray wasm = QByteArray::fromStdString(contentsOf(wasmFile));
    if (wasm.isEmpty())
        return {std::nullopt,
                {{Severity::Error,
                  {},
                  "This build of Boxwright has no runtime for WebAssembly, which a page needs.",
                  "Install clang-19, lld-19, wasi-libc, libc++-19-dev-wasm32, libc++abi-19-dev-wasm32, "
                  "libclang-rt-19-dev-wasm32 and the source package box2d, and build again. On Debian, ./dev "
                  "build does all that."}}};
    Problems problems;
    QStringList notices;
    if (std::ranges::count(game.levels, Box2dVersion::Box2d3, &GameLevel::engine) > 0) {
        notices << "Made for Box2D 3. This page runs Box2D 2.4, which moves a little differently.";
        problems.push_back(
            {Severity::Warning,
             {{}, "engine"},
             "The page runs Box2D 2.4, and a level is set to Box2D 3. The two move a little differently.",
             "Play the page once before you send it."});
    }
    // Splitting first keeps a title that holds a marker from being taken for one.
    const QStringList parts = QString::fromStdString(contentsOf(":/page/page.html"))
                                  .split(QRegularExpression("@(?:title|archive|script)@"));
    return {(parts[0] + title.toHtmlEscaped() + parts[1]).toStdString() +
                archiveOf(game, wasm, notices).toBase64().toStdString() +
                (parts[2] + pageScript() + parts[3]).toStdString(),
            std::move(problems)};
}

} // namespace boxwright
