#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/profile/profile.h"
#include "core/formats/source_text.h"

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
    std::string text;    ///< A value as it is spelled, or what follows the last item.
    std::vector<FileNode> items;
    std::string close;
    std::string separator;  ///< How a path cut a text into `items`, or gathered them.
    bool isNumber = false;  ///< Or any other bare value of JSON.

    bool isText() const { return kind <= Kind::Markup; }
    bool isMarkupElement() const { return kind == Kind::Object && open.starts_with('<'); }
    /// Without quotes, escapes and the white space around it. An XML element gives its text.
    std::string value() const;
    /// Keeps its quotes, or gives it some if JSON needs them.
    void setValue(std::string_view value);
};

/// The key of an XML element's text among its items.
inline constexpr const char* kMarkupText = "#text";

struct FileTree {
    FileNode root;
    Encoding encoding = Encoding::Bytes;
};

/// Takes what decodeSource takes. An error gives the line.
Result<FileTree> parseFileTree(std::string_view bytes, Container container);
std::string printed(const FileTree& tree);
/// All between its `open` and its `close`.
std::string insideOf(const FileNode& node);

/// Tells by the first character.
Container containerOf(std::string_view bytes);

}  // namespace mw
