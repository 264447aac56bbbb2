#include "app/commands/command_line.h"

#include "app/commands/command.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <iostream>

namespace boxwright {
namespace {

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        checkCommand(),  exportCommand(), importCommand(), simulateCommand(), exploreCommand(),
        renderCommand(), formatCommand(), mergeCommand(),  scriptCommand(),   schemaCommand()};
    return all;
}

const Command* findCommand(const QString& name) {
    const auto found = std::ranges::find(commands(), name, &Command::name);
    return found == commands().end() ? nullptr : &*found;
}

std::string usageOf(const Command& command) {
    return ("boxwright " + command.name + ' ' + command.usage).toStdString();
}

void printOverview() {
    std::cout << "Boxwright edits the levels and bodies of Box2D games.\n\n  boxwright [FILE]\n      Opens "
                 "the editor.\n";
    for (const Command& command : commands())
        std::cout << "  " << usageOf(command) << "\n      " << command.summary.toStdString() << '\n';
    std::cout << "  boxwright [COMMAND] --help\n  boxwright --version\n\nExit status: 0 done, 1 the input is "
                 "at fault or the output cannot be written, 2 wrong usage.\n";
}

void printHelp(const Command& command) {
    std::cout << "Usage: " << usageOf(command) << "\n\n" << command.summary.toStdString() << '\n';
    for (const QCommandLineOption& option : command.options) {
        QStringList names;
        for (const QString& name : option.names())
            names << (name.size() == 1 ? "-" : "--") + name;
        std::cout << "  "
                  << ((names.join(", ") + ' ' + option.valueName()).leftJustified(24) + option.description())
                         .toStdString()
                  << '\n';
    }
}

int run(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    try {
        if (!parser.parse(arguments))
            throw UsageError(parser.errorText().toStdString());
        if (parser.isSet("help")) {
            printHelp(command);
            return exitDone;
        }
        if (command.fileCount == 0 && parser.positionalArguments().isEmpty())
            throw UsageError("Name a " +
                             command.usage.section(QRegularExpression("[^A-Z]"), 0, 0).toStdString() + '.');
        if (command.fileCount > 0 && parser.positionalArguments().size() != command.fileCount)
            throw UsageError(command.fileCount == 1
                                 ? "Name exactly one FILE."
                                 : "Name exactly " + std::to_string(command.fileCount) + " files.");
        const int status = command.run(parser.positionalArguments().front(), parser);
        if (std::cout.flush())
            return status;
        std::cerr << "boxwright: The output cannot be written.\n";
        return exitBadInput;
    } catch (const UsageError& error) {
        std::cerr << "boxwright: " << error.what() << "\nUsage: " << usageOf(command) << '\n';
        return exitWrongUsage;
    }
}

} // namespace

bool isEditorCall(int argc, char** argv) {
    if (argc != 2)
        return argc < 2;
    const QString argument = QString::fromLocal8Bit(argv[1]);
    return !findCommand(argument) && !argument.startsWith('-') &&
           (argument.contains('.') || QFileInfo::exists(argument));
}

int runCommand(const QStringList& arguments) {
    const QString first = arguments.value(0);
    if (const Command* command = findCommand(first))
        return run(*command, arguments);
    if (first == "--help" || first == "-h" || first == "help")
        printOverview();
    else if (first == "--version")
        std::cout << "boxwright " << QCoreApplication::applicationVersion().toStdString() << '\n';
    else {
        std::cerr << "boxwright: \"" << first.toStdString() << "\" is no command. See boxwright --help.\n";
        return exitWrongUsage;
    }
    return exitDone;
}

} // namespace boxwright
