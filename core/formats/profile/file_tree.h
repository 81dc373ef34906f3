#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/profile/profile.h"

namespace mw {

/// A value of a game's file with all the text around it, so that printing a tree gives the file back.
struct FileNode {
    enum class Kind : std::uint8_t {
        Bare,    ///< Text as it stands: a number, a word, a piece of a line.
        Quoted,  ///< A JSON string, or a piece of one, with its escapes.
        Markup,  ///< XML text, with its entities.
        List,
        Object,  ///< A JSON object or an XML element.
        Lines,   ///< A text file, or a part of one. Its items are its lines.
    };

    Kind kind = Kind::Bare;
    std::string key;     ///< As a member of an object.
    std::string before;  ///< What stands between it and the item before: a separator, its key.
    std::string open;    ///< A bracket, a quote or a tag.
    std::string text;    ///< Of a value that has no items, as it is spelled.
    std::vector<FileNode> items;
    std::string close;
    std::string separator;  ///< How a text was cut into `items`, while it is.
    bool isNumber = false;  ///< In JSON, where it may not start with a 0.

    bool isText() const { return kind <= Kind::Markup; }
    /// Without quotes, escapes and the white space around it. Empty for a list or an object.
    std::string value() const;
    /// Keeps its quotes, or gives it some if JSON needs them.
    void setValue(std::string_view value);
};

struct FileTree {
    FileNode root;
    std::string encoding;  ///< Its byte order mark, or what tells UTF-16 without one.
};

/// Takes what decodeSource takes. An error gives the line.
Result<FileTree> parseFileTree(std::string_view bytes, Container container);
std::string printed(const FileTree& tree);

/// Tells by the first character.
Container containerOf(std::string_view bytes);

}  // namespace mw
