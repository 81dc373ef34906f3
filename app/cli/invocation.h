#pragma once

#include <QCommandLineParser>
#include <optional>
#include <stdexcept>

#include "app/cli/command.h"
#include "app/io/level_files.h"
#include "core/formats/json.h"

namespace mw::cli {

class Application;

/// Ends a command with ExitStatus::Unusable.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A Failure that the command's help would have prevented.
struct UsageError : Failure {
    using Failure::Failure;
};

/// The words that a command was given. Whatever does not fit the command throws a UsageError.
class Invocation {
public:
    Invocation(Application& application, const Command& command, const QStringList& words);

    Application& application() const { return application_; }

    bool has(const char* option) const { return parser_.isSet(option); }
    QString text(const char* option) const;
    /// Empty if the option was not given.
    std::optional<std::uint64_t> number(const char* option, std::uint64_t least, std::uint64_t most) const;
    double decimal(const char* option, double least, double most) const;
    std::size_t choice(const char* option, const std::vector<std::string>& names) const;
    template <class Enum>
    Enum choice(const char* option) const {
        return static_cast<Enum>(choice(option, {EnumNames<Enum>::names.begin(), EnumNames<Enum>::names.end()}));
    }

    QStringList files() const { return parser_.positionalArguments(); }
    QString file() const { return files().front(); }
    /// The value of --seed, or else the level's own. In a level with a pool, the seed that this picks.
    std::uint64_t seedFor(const Level& level) const;
    /// The level with the specials of --start.
    Level started(Level level) const;
    /// That of --profile, or null.
    ProfileRef profile() const;
    /// The value of -o.
    QString output() const;
    /// The same, which must not be the file that is read.
    QString separateOutput() const;

    /// Prints the one or the other, by --json.
    void report(const Json& json, const std::string& forPeople) const;

private:
    Application& application_;
    QCommandLineParser parser_;
};

QCommandLineOption seedOption(const char* description);
QCommandLineOption startOption();
QCommandLineOption profileOption();
QCommandLineOption outputOption(const char* description);

/// Loads a level or throws a Failure. Its notes go to standard error.
LoadedLevel openLevel(const QString& path, const ImportOptions& options = {});
/// Saves a level that was read from `source`, or throws a Failure. It warns of what a game's file does not hold.
void keepLevel(const Level& level, const QString& path, const QString& source);
void warnOfLosses(const Level& level, const QString& path);
void reportNotes(const QString& path, const LoadedLevel& loaded);
void throwIfFailed(const std::optional<Error>& error);

/// Prints a line on standard error, under the program's name.
void complain(const std::string& message);
void complain(const QString& path, const std::string& message);

}  // namespace mw::cli
