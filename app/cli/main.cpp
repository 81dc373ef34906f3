#include <iomanip>
#include <iostream>

#include "app/cli/application.h"
#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "core/base/text.h"

namespace mw::cli {
namespace {

std::vector<Command> allCommands() {
    std::vector<Command> commands{
        analyzeCommand(), playCommand(),     dealCommand(),      validateCommand(), simulateCommand(), tuneCommand(),
        suggestCommand(), generateCommand(), calibrateCommand(), seedsCommand(),    solveCommand(),    verifyCommand(),
        formatCommand(),  importCommand(),   exportCommand(),    diffCommand(),     mergeCommand()};
    for (Command& command : commands) {
        command.options.append(QCommandLineOption("json", "Print one JSON object a line."));
        command.options.append(QCommandLineOption({"h", "help"}, "Show this help."));
    }
    return commands;
}

void printOverview(std::ostream& out, const std::vector<Command>& commands) {
    out << "Usage: matchwright-cli COMMAND FILE [OPTION]...\n\nAnalyses, plays and converts match puzzle levels.\n\n";
    for (const Command& command : commands)
        out << "  " << std::left << std::setw(10) << command.name << command.summary << '\n';
    out << "\nmatchwright-cli COMMAND --help lists a command's options, and --version gives the version.\n"
           "Exit status: 0 success; 1 the input was understood and fails; 2 unusable input,\n"
           "bad usage or a failed write.\n";
}

void printHelp(const Command& command) {
    std::cout << "Usage: matchwright-cli " << command.name << ' ' << command.usage << "\n\n"
              << command.summary << "\n\n";
    for (const QCommandLineOption& option : command.options) {
        QStringList names;
        for (const QString& name : option.names()) names.append((name.size() == 1 ? "-" : "--") + name);
        std::cout << "  " << std::left << std::setw(20) << (names.join(", ") + ' ' + option.valueName()).toStdString()
                  << option.description().toStdString() << '\n';
    }
    std::cout << "\nExample:\n  matchwright-cli " << command.name << ' ' << command.example << '\n';
}

ExitStatus runCommand(Application& application, const Command& command, const QStringList& words) {
    try {
        const Invocation invocation(application, command, words);
        if (!invocation.has("help")) return command.run(invocation);
        printHelp(command);
        return ExitStatus::Success;
    } catch (const UsageError& error) {
        complain(std::string(command.name) + ": " + error.what());
        std::cerr << "Usage: matchwright-cli " << command.name << ' ' << command.usage << '\n';
    } catch (const Failure& failure) {
        complain(failure.what());
    }
    return ExitStatus::Unusable;
}

/// `words` starts with the command's name.
ExitStatus dispatch(Application& application, const QStringList& words) {
    const std::vector<Command> commands = allCommands();
    if (words.isEmpty()) {
        printOverview(std::cerr, commands);
        return ExitStatus::Unusable;
    }
    const std::string name = words.front().toStdString();
    if (name == "help" && words.size() > 1) return dispatch(application, {words[1], "--help"});
    if (name == "help" || name == "--help" || name == "-h") {
        printOverview(std::cout, commands);
        return ExitStatus::Success;
    }
    if (name == "--version") {
        std::cout << "matchwright-cli " << MATCHWRIGHT_VERSION << '\n';
        return ExitStatus::Success;
    }
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (name == command.name) return runCommand(application, command, words);
        names.emplace_back(command.name);
    }
    const std::string nearest = nearestWord(name, names);
    complain(excerpt(name) + " is not a command; " +
             (nearest.empty() ? "--help lists them" : "did you mean " + excerpt(nearest) + '?'));
    return ExitStatus::Unusable;
}

}  // namespace
}  // namespace mw::cli

int main(int argc, char** argv) {
    using mw::cli::ExitStatus;
    const mw::cli::Utf8Console console;
    mw::cli::Application application(argc, argv);
    ExitStatus status = mw::cli::dispatch(application, QCoreApplication::arguments().mid(1));
    if (!std::cout.flush()) {
        mw::cli::complain("standard output cannot be written");
        status = ExitStatus::Unusable;
    }
    return static_cast<int>(status);
}
