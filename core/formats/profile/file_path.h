#pragma once

#include <optional>

#include "core/formats/profile/file_tree.h"

/// A path is a chain of steps, and an empty one stays where it is:
///
///     moves, rules.moves   a member, in any letter case; in XML an attribute or a child; in a text, what follows
///                          these words on the first line that starts with them, without a `:` or `=`
///     [2], [-1]            an item, from 0 or from the end
///     [name=ice]           the first item that has this value at that path, or with `*` any
///     tile[*], level*[*]   in XML, the list of the children of that name, or whose names start so
///     {,}, {\n}, { }       a text cut at a separator; a space stands for any run of white space
///     {#2}                 a text cut into codes of two characters
///     @rows                in a text, the longest run of lines that are alike, as a list
///     @below:ICE           in a text, the run of lines under the one that starts with these words, as a list
///     @lines:GOAL          in a text, the run of lines that start with these words, as a list
///     @blocks, @each:NAME  a text cut at its empty lines, or before each line that starts with these words
///
/// A `\` keeps the next character of a key from meaning anything.
namespace mw {

/// Why this is no path.
std::optional<Error> checkPath(std::string_view path);

/// The value at a path, or null. It cuts texts into items on the way, which changes no byte of the file.
FileNode* follow(FileNode& from, std::string_view path);

/// A key as a step of a path.
FilePath pathStep(std::string_view key);

}  // namespace mw
