#pragma once

#include "core/formats/profile/file_tree.h"

/// The steps of a path that find their way in plain text.
namespace mw::gamefile {

/// Undoes what earlier steps made of a text's lines. The next three start with this.
void cutIntoLines(FileNode& text);

FileNode* lineAfterKey(FileNode& text, std::string_view key);
/// `rows`, `below`, `lines`, `blocks` or `each`.
FileNode* gatherLines(FileNode& text, std::string_view how, std::string_view key);
void addLine(FileNode& text, std::string_view key);

/// At a separator, or for `#2` into codes of that many characters.
void cutText(FileNode& text, const std::string& separator);

}  // namespace mw::gamefile
