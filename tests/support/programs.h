// Runs other programs for a test.
#pragma once
#include <QProcess>

#define VERIFY_RUNS(...)                                                                                     \
    do {                                                                                                     \
        const boxwright::Outputs outputs = boxwright::runProgram(__VA_ARGS__);                               \
        QVERIFY2(outputs.status == 0, qPrintable(outputs.out.right(500) + outputs.errors.left(500)));        \
    } while (false)

#ifdef Q_OS_WIN
#define SKIP_WITHOUT_HOST_TOOLS() QSKIP("It runs programs that are installed only for Linux.")
#define SKIP_WITHOUT_LINKS() QSKIP("It makes a symbolic link, which takes special rights on Windows.")
#else
#define SKIP_WITHOUT_LINKS() static_cast<void>(0)
#define SKIP_WITHOUT_HOST_TOOLS() static_cast<void>(0)
#endif

namespace boxwright {

struct Outputs {
    int status; ///< -1 if it did not start, crashed or took too long.
    QString out;
    QString errors;
};

inline Outputs runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    const bool hasEnded = process.waitForFinished(400000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError() + (hasEnded ? "" : program + ": " + process.errorString())};
}

} // namespace boxwright
