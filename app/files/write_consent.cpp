#include "app/files/write_consent.h"

#include "core/exchange/files.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace boxwright {
namespace {

/// The loaders of the first release, which kept no record of its copies.
const QStringList releasedLoaderHashes{"7c451a6ebba00194d07ad7a58fd5cf6ee09bf557",
                                       "852cc2ee1de3757efc5c1e63f551986442d106d9"};

QString hashOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Sha1)
        .toHex();
}

/// A path cannot be a key itself: some systems limit a key's length and ignore its case.
QString settingsKeyOf(const char* group, const QString& path) {
    return group + ('/' + hashOf(path.toStdString()));
}

std::string oldBytesOf(const QString& file) {
    return readWholeFile(toPath(file)).value.value_or("");
}

bool isEarlierExport(const ExportFile& file) {
    const std::string old = oldBytesOf(file.path);
    // Line ends are ignored, since git may change them.
    const QByteArray start = QByteArray::fromStdString(old.substr(0, 100)).simplified();
    if (file.kind == ExportFile::Kind::Level && (start.startsWith(R"({ "format": "boxwright-level")") ||
                                                 (old.find(R"("autoClearForces")") != std::string::npos &&
                                                  old.find(R"("boxwright.id")") != std::string::npos)))
        return true;
    const QString hash = hashOf(old);
    return hash == QSettings().value(settingsKeyOf("exported", file.path)) ||
           (file.kind == ExportFile::Kind::Loader && releasedLoaderHashes.contains(hash));
}

} // namespace

WriteConsent::WriteConsent(const QString& projectFile) {
    if (projectFile.isEmpty())
        return;
    const QString file = finalPath(projectFile);
    m_settingsKey = settingsKeyOf("consent", file);
    m_folder = file.left(file.lastIndexOf('/') + 1);
    m_agreed = QSettings().value(m_settingsKey).toStringList();
}

WriteConsent WriteConsent::movedTo(const QString& projectFile) const {
    WriteConsent moved(projectFile);
    for (const QString& path : m_agreed)
        moved.agreeTo(path);
    return moved;
}

void WriteConsent::agreeTo(const QString& path) {
    if (m_agreed.contains(path))
        return;
    m_agreed << path;
    if (!m_settingsKey.isEmpty())
        QSettings().setValue(m_settingsKey, m_agreed);
}

void WriteConsent::noteChosen(const QString& file) {
    if (QFileInfo(file).isSymbolicLink() || allows(file))
        return;
    const QString path = finalPath(file);
    agreeTo(path);
    if (m_settingsKey.isEmpty())
        m_folder = path.left(path.lastIndexOf('/') + 1);
}

bool WriteConsent::allows(const QString& file) const {
    const QString path = finalPath(file);
    return (!m_folder.isEmpty() && path.startsWith(m_folder)) || m_agreed.contains(path) ||
           m_agreed.contains(path.left(path.lastIndexOf('/') + 1));
}

std::vector<RiskyWrite> WriteConsent::risksOf(const std::vector<ExportFile>& files,
                                              const QString& chosen) const {
    const QString replaceable =
        chosen.isEmpty() || QFileInfo(chosen).isSymbolicLink() ? QString() : finalPath(chosen);
    std::vector<RiskyWrite> risks;
    for (const ExportFile& file : files) {
        const RiskyWrite write{file.path, !allows(file.path),
                               file.path != replaceable && QFileInfo::exists(file.path) &&
                                   !isEarlierExport(file),
                               file.kind == ExportFile::Kind::Loader};
        if (write.isOutside || write.replacesOther)
            risks.push_back(write);
    }
    return risks;
}

void rememberExported(const std::vector<ExportFile>& files) {
    QSettings settings;
    for (const ExportFile& file : files)
        if (file.kind != ExportFile::Kind::Level)
            settings.setValue(settingsKeyOf("exported", file.path), hashOf(file.bytes.joined()));
}

void keepEditedLoader(const QString& file) {
    QSettings().setValue(settingsKeyOf("keptLoaders", file), hashOf(oldBytesOf(file)));
}

bool isKeptLoader(const ExportFile& file) {
    return file.kind == ExportFile::Kind::Loader &&
           QSettings().value(settingsKeyOf("keptLoaders", file.path)) == hashOf(oldBytesOf(file.path));
}

} // namespace boxwright
