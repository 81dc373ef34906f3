#pragma once

#include "core/formats/profile/file_path.h"

/// Reads and changes single values, and leaves the text around them alone.
namespace mw::gamefile {

/// Empty if there is none.
std::string valueAt(FileNode& from, const FilePath& path);
/// 20, "20" and 20.0 are all 20.
std::optional<std::int64_t> wholeNumber(std::string_view value);
bool holds(FileNode& from, const Conditions& conditions);

/// Null unless the path leads to a list, or to a text that it has cut.
FileNode* listAt(FileNode& from, const FilePath& path);

/// Adds what is missing on the way, where it can. `like` has this value at this path, and shows how to spell it.
void putValue(FileNode& from, const FilePath& path, const std::string& value, FileNode* like = nullptr);
void removeValue(FileNode& from, const FilePath& path);
void makeTrue(FileNode& from, const Conditions& conditions);

/// Spaces them as the old ones were. A flat grid says how many stood in a row and how many do now, to keep its lines.
void setItems(FileNode& list, std::vector<FileNode> items, std::size_t oldRow = 0, std::size_t newRow = 0);
/// An item for a list that has none to copy, of which `path` can be put.
FileNode emptyItem(const FileNode& list, const FilePath& path);

/// The row of a table with this code: in the same letter case, or else in any.
const Code* findCode(const std::vector<Code>& codes, std::string_view code);
const Code* findMeaning(const std::vector<Code>& codes, std::string_view meaning);

}  // namespace mw::gamefile
