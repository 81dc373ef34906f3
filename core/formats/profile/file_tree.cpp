#include "core/formats/profile/file_tree.h"

#include <algorithm>

#include "core/formats/json_file.h"
#include "core/formats/profile/spelling.h"
#include "core/formats/profile/text_steps.h"
#include "core/formats/profile/tree_parsers.h"

namespace mw {
namespace {

void printNode(const FileNode& node, std::string& out);

void printInside(const FileNode& node, std::string& out) {
    const std::size_t start = out.size();
    for (const FileNode& item : node.items) printNode(item, out);
    out += node.text;
    // A digit a layer may have left a 0 in front, which JSON forbids.
    while (node.isNumber && !node.items.empty() && out.size() > start + 1 && out[start] == '0') out.erase(start, 1);
}

void printNode(const FileNode& node, std::string& out) {
    out.append(node.before).append(node.open);
    printInside(node, out);
    out += node.close;
}

bool isBareJson(std::string_view value) {
    const auto parsed = parseJson(std::string(value));
    return parsed && !parsed->isContainer() && parsed->kind != Json::Kind::String;
}

Result<FileNode> treeOf(std::string_view text, std::string_view bytes, Container container) {
    if (container == Container::Text) {
        FileNode lines{.kind = FileNode::Kind::Lines, .text = std::string(text)};
        gamefile::cutIntoLines(lines);
        return lines;
    }
    if (container == Container::Xml) return gamefile::xmlTree(text);
    const auto source = decodeSource(bytes);
    if (!source) return source.error();
    if (const auto checked = parseJson(asUtf8(source->text)); !checked) return checked.error();
    return gamefile::jsonTree(text);
}

}  // namespace

std::string FileNode::value() const {
    if (isText()) return std::string(trimmed(gamefile::unescaped(items.empty() ? text : insideOf(*this), kind)));
    const auto inner = std::find_if(items.begin(), items.end(), [](const auto& it) { return it.key == kMarkupText; });
    return isMarkupElement() && inner != items.end() ? inner->value() : "";
}

void FileNode::setValue(std::string_view value) {
    if (!isText()) {
        for (FileNode& item : items)
            if (isMarkupElement() && item.key == kMarkupText) return item.setValue(value);
        return;
    }
    if (isNumber && !isBareJson(value)) {
        kind = Kind::Quoted;
        isNumber = false;
        open = close = "\"";
    }
    const std::string old = insideOf(*this);
    const std::size_t last = old.find_last_not_of(" \t\r\n");
    text = gamefile::escaped(value, kind) + (last == std::string::npos ? "" : old.substr(last + 1));
    items.clear();
    separator.clear();
}

Result<FileTree> parseFileTree(std::string_view bytes, Container container) {
    if (const auto checked = decodeText(bytes); !checked) return checked.error();
    const std::string whole = *toUtf8(bytes);
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    std::string_view text = whole;
    while (text.starts_with(kMark)) text.remove_prefix(kMark.size());
    try {
        auto root = treeOf(text, bytes, container);
        if (!root) return root.error();
        root->before.insert(0, whole, 0, whole.size() - text.size());
        return FileTree{std::move(*root), encodingOf(bytes)};
    } catch (const ReadFailure& failure) {
        return Error{failure.what()};
    }
}

std::string printed(const FileTree& tree) {
    std::string text;
    printNode(tree.root, text);
    return encodedAs(text, tree.encoding);
}

std::string insideOf(const FileNode& node) {
    std::string text;
    printInside(node, text);
    return text;
}

Container containerOf(std::string_view bytes) {
    const auto source = decodeSource(bytes);
    if (!source) return Container::Text;
    const std::string_view text = trimmed(source->text);
    if (text.starts_with('<')) return Container::Xml;
    return text.starts_with('{') || (text.starts_with('[') && text.ends_with(']')) ? Container::Json : Container::Text;
}

}  // namespace mw
