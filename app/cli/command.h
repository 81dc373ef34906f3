#pragma once

#include <QCommandLineOption>
#include <QList>
#include <cstdint>

namespace mw::cli {

class Invocation;

enum class ExitStatus : std::uint8_t {
    Success,
    Failed,             ///< The input was understood, and fails.
    Unusable,           ///< Unusable input, bad usage or a failed write.
    Interrupted = 130,  ///< By Ctrl+C, as shells report it.
};

struct Command {
    const char* name = "";
    const char* usage = "";  ///< What follows the name.
    const char* summary = "";
    const char* example = "";
    QList<QCommandLineOption> options;  ///< Besides --json and --help, which every command has.
    bool takesManyFiles = false;
    bool takesNoFile = false;
    ExitStatus (*run)(const Invocation&) = nullptr;
};

// Each is defined in the file of its name, and listed in main.cpp.
Command analyzeCommand();
Command playCommand();
Command dealCommand();
Command validateCommand();
Command simulateCommand();
Command tuneCommand();
Command suggestCommand();
Command generateCommand();
Command calibrateCommand();
Command seedsCommand();
Command solveCommand();
Command verifyCommand();
Command diffCommand();
Command mergeCommand();
Command formatCommand();
Command importCommand();
Command exportCommand();

}  // namespace mw::cli
