#pragma once

#include <string>
#include <vector>

#include "core/model/level.h"

/// The pieces of output for people that several commands share.
namespace mw::cli {

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// `1 move`, `2 moves`. The plural is the singular and an s unless it is given.
std::string counted(std::int64_t count, const std::string& one, const std::string& many = {});

/// `Ice garden: swap, 9x9, 5 colours, 25 moves`
std::string headline(const Level& level);

/// Each layer that holds anything, as a table with its rows and columns numbered.
std::string boardTable(const Board& board, const Level& level);

/// A line break and an indented line for each.
std::string noteLines(const std::vector<std::string>& notes);

/// Indented lines of the words, none wider than a terminal.
std::string wrapped(const std::vector<std::string>& words);

template <class Values>
std::vector<std::string> textsOf(const Values& values) {
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const auto& value : values) texts.push_back(toText(value));
    return texts;
}
/// `12.5 s`
std::string secondsText(int milliseconds);

}  // namespace mw::cli
