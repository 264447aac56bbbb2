// Imports files that a test writes, and those of the corpus.
#pragma once

#include "core/exchange/files.h"
#include "core/exchange/import/import.h"
#include "tests/support/projects.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

namespace boxwright {

class ImportFolder {
public:
    /// Single quotes in `text` stand for double ones.
    QString write(const QString& name, QString text) const {
        return writeBytes(name, text.replace('\'', '"').toUtf8());
    }

    QString writeBytes(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        if (writeFile(path(name), bytes.toStdString()))
            throw std::runtime_error("cannot write " + name.toStdString());
        return path(name);
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

inline QByteArray contentOf(const QString& file) {
    QFile input(file);
    return input.open(QIODevice::ReadOnly) ? input.readAll() : QByteArray();
}

/// Throws if it is refused.
inline Document imported(const QString& file, const ImportSettings& settings = {}) {
    Outcome<Document> outcome = importFile(file, settings);
    if (!outcome.value)
        throw std::runtime_error((file + described(outcome.problems)).toStdString());
    return std::move(*outcome.value);
}

/// Empty if it is imported.
inline QString refusalOf(const QString& file) {
    const Outcome<Document> outcome = importFile(file, {});
    return outcome.value ? QString() : described(outcome.problems);
}

/// Throws if there is none.
inline const Body& bodyWithId(const Document& document, const std::string& id) {
    if (!document.items.find({id}))
        throw std::runtime_error("no body " + id);
    return *findBody(document, {id});
}

inline Rect worldBoundsOf(const Body& body) {
    Rect bounds;
    for (const Shape& shape : body.shapes)
        bounds.include(boundsOf(shape.geometry, transformOf(body)));
    return bounds;
}

/// Sorted, and none if the corpus is absent.
inline QStringList corpusFiles(const QString& folder, const QStringList& patterns) {
    QStringList files;
    for (QDirIterator found(CORPUS_DIR "/" + folder, patterns, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();)
        files << found.next();
    files.sort();
    return files;
}

} // namespace boxwright
