#include "core/formats/profile/tree_parsers.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"
#include "core/formats/profile/spelling.h"

namespace mw::gamefile {
namespace {

using Kind = FileNode::Kind;
constexpr std::string_view kWhite = " \t\r\n";

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    bool sees(std::string_view start) const { return text_.substr(at_).starts_with(start); }
    bool isDone() const { return at_ == text_.size(); }
    std::string take(std::size_t count) {
        const std::string_view part = text_.substr(at_, count);
        at_ += part.size();
        return std::string(part);
    }
    std::string takeAny(std::string_view letters) { return take(text_.substr(at_).find_first_not_of(letters)); }
    std::string takeUpToAny(std::string_view letters) { return take(text_.substr(at_).find_first_of(letters)); }
    std::string takeUpTo(std::string_view end) {
        const std::size_t length = text_.substr(at_).find(end);
        if (length == std::string_view::npos) fail("the file ends before " + std::string(end));
        return take(length);
    }
    std::string takeThrough(std::string_view end) {
        const std::string part = takeUpTo(end);
        return part + take(end.size());
    }
    void countValue(int depth) {
        if (depth > limits::kNesting) fail("the file nests deeper than " + std::to_string(limits::kNesting));
        if (++values_ > kMostValues) fail("the file holds more than " + std::to_string(kMostValues) + " values");
    }
    [[noreturn]] void fail(const std::string& cause) const {
        const std::string_view read = text_.substr(0, at_);
        throw ReadFailure("line " + std::to_string(1 + std::count(read.begin(), read.end(), '\n')) + ": " + cause);
    }

private:
    std::string_view text_;
    std::size_t at_ = 0;
    int values_ = 0;
};

/// With separators and comments.
std::string takeJsonGap(Scanner& scanner) {
    std::string gap;
    while (true) {
        gap += scanner.takeAny(" \t\r\n,:");
        if (scanner.sees("/*")) {
            gap += scanner.take(2);
            gap += scanner.takeThrough("*/");
        } else if (scanner.sees("//") || scanner.sees("```")) {
            gap += scanner.takeUpToAny("\r\n");
        } else {
            return gap;
        }
    }
}

/// From its opening quote. Gives what is between the two.
std::string takeJsonString(Scanner& scanner) {
    scanner.take(1);
    std::string text = scanner.takeUpToAny("\"\\");
    while (scanner.sees("\\")) {
        text += scanner.take(2);
        text += scanner.takeUpToAny("\"\\");
    }
    scanner.take(1);
    return text;
}

FileNode takeJsonValue(Scanner& scanner, int depth) {
    scanner.countValue(depth);
    if (scanner.sees("\"")) return {.kind = Kind::Quoted, .open = "\"", .text = takeJsonString(scanner), .close = "\""};
    const bool isObject = scanner.sees("{");
    if (!isObject && !scanner.sees("[")) {
        FileNode bare{.text = scanner.takeUpToAny(" \t\r\n,]}/"), .isNumber = true};
        if (bare.text.empty()) scanner.fail("expected a value");
        return bare;
    }
    FileNode node{.kind = isObject ? Kind::Object : Kind::List, .open = scanner.take(1), .close = isObject ? "}" : "]"};
    for (node.text = takeJsonGap(scanner); !scanner.sees(node.close); node.text = takeJsonGap(scanner)) {
        const std::string key = isObject ? takeJsonString(scanner) : "";
        if (isObject) node.text += '"' + key + '"' + takeJsonGap(scanner);
        FileNode& item = node.items.emplace_back(takeJsonValue(scanner, depth + 1));
        item.key = unescaped(key, Kind::Quoted);
        item.before = node.text;
    }
    scanner.take(1);
    return node;
}

/// With comments, declarations and instructions.
std::string takeXmlGap(Scanner& scanner) {
    std::string gap = scanner.takeAny(kWhite);
    while (scanner.sees("<?") || (scanner.sees("<!") && !scanner.sees("<![CDATA["))) {
        gap += scanner.takeThrough(scanner.sees("<!--") ? "-->" : ">");
        gap += scanner.takeAny(kWhite);
    }
    return gap;
}

FileNode takeAttribute(Scanner& scanner, const std::string& gap) {
    FileNode attribute{.kind = Kind::Markup, .key = scanner.takeUpToAny(" \t\r\n=/>")};
    attribute.before = gap + attribute.key + scanner.takeAny(" \t\r\n=");
    if (!scanner.sees("\"") && !scanner.sees("'")) scanner.fail("expected an attribute, as in width=\"9\"");
    attribute.open = attribute.close = scanner.take(1);
    attribute.text = scanner.takeUpTo(attribute.close);
    scanner.take(1);
    return attribute;
}

FileNode takeXmlText(Scanner& scanner) {
    if (!scanner.sees("<![CDATA[")) return {.kind = Kind::Markup, .key = kMarkupText, .text = scanner.takeUpTo("<")};
    return {.key = kMarkupText, .open = scanner.take(9), .text = scanner.takeUpTo("]]>"), .close = scanner.take(3)};
}

FileNode takeElement(Scanner& scanner, int depth) {
    if (!scanner.sees("<")) scanner.fail("expected an element");
    FileNode node{.kind = Kind::Object, .open = scanner.take(1)};
    node.key = scanner.takeUpToAny(" \t\r\n/>");
    node.open += node.key;
    std::string gap = scanner.takeAny(kWhite);
    for (; !scanner.sees(">") && !scanner.sees("/>"); gap = scanner.takeAny(kWhite)) {
        scanner.countValue(depth);
        node.items.push_back(takeAttribute(scanner, gap));
    }
    if (scanner.sees("/>")) {
        node.close = gap + scanner.take(2);
        return node;
    }
    gap += scanner.take(1);
    const std::size_t attributes = node.items.size();
    for (gap += takeXmlGap(scanner); !scanner.sees("</"); gap = takeXmlGap(scanner)) {
        scanner.countValue(depth);
        const bool isText = !scanner.sees("<") || scanner.sees("<![CDATA[");
        node.items.push_back(isText ? takeXmlText(scanner) : takeElement(scanner, depth + 1));
        node.items.back().before = gap;
    }
    if (node.items.size() == attributes)
        node.items.push_back({.kind = Kind::Markup, .key = kMarkupText, .before = gap});
    else
        node.text = gap;
    node.close = scanner.takeThrough(">");
    if (trimmed(std::string_view(node.close).substr(2, node.close.size() - 3)) != node.key)
        scanner.fail("the element " + excerpt(node.key) + " is not closed");
    return node;
}

}  // namespace

FileNode jsonTree(std::string_view text) {
    Scanner scanner(text);
    const std::string before = takeJsonGap(scanner);
    FileNode root = takeJsonValue(scanner, 0);
    root.before = before;
    root.close += scanner.take(text.size());
    return root;
}

FileNode xmlTree(std::string_view text) {
    Scanner scanner(text);
    const std::string before = takeXmlGap(scanner);
    FileNode root = takeElement(scanner, 0);
    root.before = before;
    root.close += takeXmlGap(scanner);
    if (!scanner.isDone()) scanner.fail("there is more after the last element");
    return root;
}

}  // namespace mw::gamefile
