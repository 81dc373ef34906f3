#pragma once

#include "app/cli/invocation.h"

/// What diff and merge share.
namespace mw::cli {

QCommandLineOption placeOption();

/// The files of a command that takes just these, such as `OLD NEW`.
QStringList filesNamed(const Invocation& invocation, const std::vector<std::string>& names);

Json cellPair(Cell cell);
/// A line break and an indent before each.
std::string indentedLines(const std::vector<std::string>& lines);

}  // namespace mw::cli
