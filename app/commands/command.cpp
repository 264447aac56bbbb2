#include "app/commands/command.h"

#include <QFileInfo>

#include <iostream>

namespace boxwright {

bool report(const Problems& problems, const QString& file) {
    for (const Problem& problem : problems)
        std::cerr << describe(problem, file.toStdString()) + '\n';
    return !hasErrors(problems);
}

int reportWrite(const std::optional<Problem>& failure, const QString& file) {
    return !failure || report({*failure}, file) ? exitDone : exitBadInput;
}

std::shared_ptr<const Level> bakeAndReport(const Outcome<Document>& project, const QString& file) {
    if (!report(project.problems, file))
        return nullptr;
    const Baked baked = Baker().bake(*project.value);
    return report(baked.problems, file) ? baked.level : nullptr;
}

QCommandLineOption outputOption(const QString& description) {
    return {QStringList{"o", "output"}, description, "OUT"};
}

QString outputFile(const QCommandLineParser& options, const QString& input) {
    const QString output = options.value("output");
    if (output.isEmpty())
        throw UsageError("Name the file to write with -o.");
    if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(input))
        throw UsageError("The output would overwrite the input.");
    return output;
}

double numberOption(const QCommandLineParser& options, const QString& name, double least, double greatest) {
    bool isNumber = false;
    const double number = options.value(name).toDouble(&isNumber);
    if (!isNumber || !(number >= least && number <= greatest))
        throw UsageError(
            QString("--%1 needs a number from %2 to %3.").arg(name).arg(least).arg(greatest).toStdString());
    return number;
}

qint64 wholeNumberOption(const QCommandLineParser& options, const QString& name, qint64 least) {
    bool isNumber = false;
    const qint64 number = options.value(name).toLongLong(&isNumber);
    if (!isNumber || number < least)
        throw UsageError(QString("--%1 needs a whole number from %2 up.").arg(name).arg(least).toStdString());
    return number;
}

} // namespace boxwright
