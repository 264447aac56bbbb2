// Runs other programs for a test.
#pragma once

#pragma once
#include <QProcess>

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
