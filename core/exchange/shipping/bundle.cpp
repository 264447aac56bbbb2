#include "core/exchange/shipping/bundle.h"

#include "core/exchange/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace boxwright {
namespace {

QString digestOf(const std::string& bytes) {
    return QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Sha256).toHex();
}

Problem problemWithFile(Severity severity, const QString& inner, const std::string& cause,
                        const std::string& remedy) {
    return {severity, {{{"file", inner.toStdString()}}}, cause, remedy};
}

class BundleFolder {
public:
    explicit BundleFolder(const QString& folder) : m_root(QDir(QDir(folder).canonicalPath())) {}

    std::string read(const QString& inner) const { return contentsOf(m_root.filePath(inner)); }

    /// A file that is there already is left alone, so that a game does not reload it.
    std::optional<Problem> write(const QString& inner, const std::string& bytes) const {
        if (!holds(inner))
            return problemWithFile(Severity::Error, inner, "A link leads it out of the folder.",
                                   "Remove the link.");
        if (read(inner) == bytes)
            return std::nullopt;
        m_root.mkpath(QFileInfo(inner).path());
        std::optional<Problem> failure = writeFile(m_root.filePath(inner), bytes);
        if (failure)
            failure->place.items = {{"file", inner.toStdString()}};
        return failure;
    }

    void removeStale(const QString& inner, const QString& digest, Problems& problems) const {
        if (!holds(inner) || !QFileInfo(m_root.filePath(inner)).isFile())
            return;
        if (digestOf(read(inner)) != digest)
            problems.push_back(
                problemWithFile(Severity::Warning, inner,
                                "No level needs it any more. It has been changed, so it stays.", {}));
        else if (!QFile::remove(m_root.filePath(inner)))
            problems.push_back(
                problemWithFile(Severity::Warning, inner, "It is stale, and cannot be removed.", {}));
        else if (inner.contains('/'))
            m_root.rmdir(QFileInfo(inner).path()); // It fails unless the folder is empty.
    }

private:
    bool holds(const QString& inner) const {
        std::error_code error;
        const std::filesystem::path root = toPath(m_root.path());
        const std::filesystem::path real =
            std::filesystem::weakly_canonical(toPath(finalPath(m_root.filePath(inner))), error);
        return !error && std::ranges::mismatch(root, real).in1 == root.end();
    }

    QDir m_root;
};

} // namespace

Problems writeBundle(const Game& game, const QString& folder, const QString& owner) {
    if (!QDir().mkpath(folder))
        return {{Severity::Error,
                 {},
                 "The folder cannot be made.",
                 "Name a folder, or a place where one can be made."}};
    const BundleFolder bundle(folder);
    QJsonObject owners =
        QJsonDocument::fromJson(QByteArray::fromStdString(bundle.read(bundleListName))).object();
    const QJsonObject before = owners.take(owner).toObject();
    QJsonObject written;
    Problems problems;
    const auto add = [&](const QString& inner, const std::string& bytes) {
        if (!problems.empty())
            return;
        if (const std::optional<Problem> failure = bundle.write(inner, bytes))
            problems.push_back(*failure);
        else
            written[inner] = digestOf(bytes);
    };
    // The levels come last, so that a game which watches them finds all that they name.
    for (const auto& [inner, source] : game.assets)
        add(inner, contentsOf(source));
    for (const GameLevel& level : game.levels)
        add(level.file(), level.text);
    const bool isWritten = problems.empty();
    for (const QString& inner : before.keys()) {
        const bool isShared = std::ranges::any_of(owners.keys(), [&](const QString& other) {
            return owners.value(other).toObject().contains(inner);
        });
        if (written.contains(inner) || isShared)
            continue;
        if (isWritten)
            bundle.removeStale(inner, before[inner].toString(), problems);
        else
            written[inner] = before[inner];
    }
    owners[owner] = written;
    if (const std::optional<Problem> failure =
            bundle.write(bundleListName, QJsonDocument(owners).toJson().toStdString()))
        problems.push_back(*failure);
    return problems;
}

} // namespace boxwright
