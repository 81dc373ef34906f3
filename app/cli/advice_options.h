#pragma once

#include "app/cli/bot_options.h"
#include "core/advice/judge.h"

/// What tune, suggest and generate have in common.
namespace mw::cli {

/// Those of --bot, --skill and --threads. They stop at Ctrl+C.
AdviceOptions adviceOptionsOf(const Invocation& invocation);

QCommandLineOption targetOption();
QCommandLineOption moveRangeOption(const char* description);
/// The value of --moves, the least first.
std::optional<std::pair<int, int>> moveRangeOf(const Invocation& invocation);

}  // namespace mw::cli
