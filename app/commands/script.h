// What `script`, `check` and `export` share to run the scripts that are named on the command line.
#pragma once
#include "app/commands/command.h"
#include "core/script/script.h"

namespace boxwright {

/// `--arg`, `--read` and `--seconds`.
QList<QCommandLineOption> scriptOptions();
QCommandLineOption scriptFileOption(const QString& description);

/// A script with its arguments. Each project gets a state of Lua's to itself.
class NamedScript {
public:
    /// Nothing, after a report, if a file cannot be read. Throws UsageError.
    static std::optional<NamedScript> read(const QString& file, const QCommandLineParser& options);

    /// Runs the script's own lines, and then its command if it has one to run. These three add what goes
    /// wrong to `report`, and then give nothing.
    std::optional<Document> edit(const Document& project, const QString& file, const QString& command,
                                 bool isNew, QString& report) const;
    std::optional<Problems> check(const Document& project, const QString& file, QString& report) const;
    /// `target` is the file to write, or a stem that gets the format's suffix.
    std::optional<std::string> exportAs(const QString& format, const Document& project, const QString& file,
                                        const std::shared_ptr<const Level>& level, QString& target,
                                        bool isStem, QString& report) const;

private:
    Script start(const QString& projectFile, bool isRepeatable) const;

    template <class Value>
    std::optional<Value> reported(Outcome<Value> outcome, const QString& projectFile, QString& report) const;

    QString m_file;
    std::string m_text;
    ScriptSettings m_settings;
};

} // namespace boxwright
