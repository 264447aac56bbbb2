// Saving when things go wrong.
#include "core/document/file/project_file.h"
#include "tests/support/imports.h"

#include <QTest>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

using namespace boxwright;

namespace {

Document projectOf(int count) {
    Document document;
    for (int i = 0; i < count; ++i)
        document.items.put(bodyOf(std::to_string(i), BodyType::Static, {1.0 * count, 0}, Box()));
    return document;
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

    ImportFolder m_folder;

private slots:

    void killedWhileSavingTheFileIsOldOrNew() {
        const QString file = m_folder.path("killed.boxwright");
        const std::array texts{writeProject(projectOf(3000)), writeProject(projectOf(2000))};
        QVERIFY(!writeFile(file, texts[0]));
        std::mt19937 random(1);
        std::array<int, 2> seen{};
        for (int round = 0; round < 100; ++round) {
            const pid_t saver = fork();
            QVERIFY(saver >= 0);
            if (saver == 0)
                for (int turn = round;; ++turn)
                    writeFile(file, texts[turn % 2]);
            // Every other one may finish a save first, however slow the disk is.
            const auto before = stampOf(file);
            for (int wait = 0; round % 4 < 2 && wait < 500 && stampOf(file) == before; ++wait)
                usleep(1000);
            usleep(static_cast<useconds_t>(random() % 8000));
            kill(saver, SIGKILL);
            waitpid(saver, nullptr, 0);
            const auto which = std::ranges::find(texts, contentOf(file).toStdString());
            QVERIFY(which != texts.end());
            ++seen[which - texts.begin()];
        }
        QVERIFY(seen[0] > 0 && seen[1] > 0);
    }

    void aFullDiskLeavesTheOldFile_data() {
        QTest::addColumn<int>("bodies");
        QTest::newRow("less than a buffer") << 10;
        QTest::newRow("more") << 1000;
    }

    void aFullDiskLeavesTheOldFile() {
        QFETCH(int, bodies);
        const QString file = m_folder.write("full.boxwright", "old");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{500, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const std::optional<Problem> failure = saveProject(projectOf(bodies), file);
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(failure);
        VERIFY_CONTAINS(described({*failure}), "too large");
        QCOMPARE(contentOf(file), "old");
    }

    void aFileThatMayNotBeWrittenStays() {
        if (geteuid() == 0)
            QSKIP("Root may write anything.");
        const QString file = m_folder.write("locked.boxwright", "old");
        QFile::setPermissions(file, QFile::ReadOwner);
        VERIFY_CONTAINS(described({saveProject({}, file).value_or(Problem())}), "not writable");
        QCOMPARE(contentOf(file), "old");
    }

    void aLinkAndItsTargetsPermissionsStay() {
        const QString target = m_folder.write("real/level.boxwright", "old");
        QFile::setPermissions(target,
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::WriteGroup);
        const QFile::Permissions permissions = QFile::permissions(target);
        const QString link = m_folder.path("link.boxwright");
        QVERIFY(QFile::link(target, link));
        QVERIFY(!saveProject(projectOf(1), link));
        QVERIFY(QFileInfo(link).isSymLink());
        QVERIFY(openProject(target).value == projectOf(1));
        QCOMPARE(QFile::permissions(target), permissions);
    }
};

REGISTER_SUITE(SavingTest)
#include "saving_test.moc"
