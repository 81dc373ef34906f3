#include "core/formats/profile/spelling.h"

#include <algorithm>
#include <bit>
#include <charconv>

#include "core/formats/json.h"

namespace mw::gamefile {
namespace {

constexpr std::array<std::pair<std::string_view, char>, 5> kEntities{
    {{"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&apos;", '\''}}};

unsigned codeIn(std::string_view digits, int base) {
    unsigned code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, base);
    return code;
}

Letter letterOfCode(std::string_view spelled, unsigned code) {
    Letter letter{spelled};
    appendUtf8(letter.meant, code == 0 || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0xFFFD : code);
    return letter;
}

Letter escapeAt(std::string_view text) {
    if (text[1] != 'u') {
        const std::size_t control = std::string_view("nrtbf").find(text[1]);
        return {text.substr(0, 2), {control == std::string_view::npos ? text[1] : "\n\r\t\b\f"[control]}};
    }
    const unsigned code = codeIn(text.substr(2, 4), 16);
    if (code < 0xD800 || code >= 0xDC00 || text.size() < 12) return letterOfCode(text.substr(0, 6), code);
    return letterOfCode(text.substr(0, 12), 0x10000 + ((code & 0x3FF) << 10 | (codeIn(text.substr(8, 4), 16) & 0x3FF)));
}

Letter entityAt(std::string_view text) {
    for (const auto& [name, letter] : kEntities)
        if (text.starts_with(name)) return {text.substr(0, name.size()), {letter}};
    const std::size_t end = text.substr(0, 12).find(';');
    if (!text.starts_with("&#") || end == std::string_view::npos) return {text.substr(0, 1), "&"};
    const bool isHex = text[2] == 'x';
    return letterOfCode(text.substr(0, end + 1), codeIn(text.substr(isHex ? 3 : 2), isHex ? 16 : 10));
}

Letter firstLetter(std::string_view text, FileNode::Kind kind) {
    if (kind == FileNode::Kind::Quoted && text.size() > 1 && text[0] == '\\') return escapeAt(text);
    if (kind == FileNode::Kind::Markup && text[0] == '&') return entityAt(text);
    std::size_t length = 1;
    while (length < text.size() && (text[0] & 0xC0) == 0xC0 && (text[length] & 0xC0) == 0x80) ++length;
    return {text.substr(0, length), std::string(text.substr(0, length))};
}

}  // namespace

std::vector<Letter> lettersOf(std::string_view spelled, FileNode::Kind kind) {
    std::vector<Letter> letters;
    for (; !spelled.empty(); spelled.remove_prefix(letters.back().spelled.size()))
        letters.push_back(firstLetter(spelled, kind));
    return letters;
}

std::string unescaped(std::string_view spelled, FileNode::Kind kind) {
    if (spelled.find_first_of("\\&") == std::string_view::npos) return asUtf8(spelled);
    std::string value;
    for (const Letter& letter : lettersOf(spelled, kind)) value += letter.meant;
    return asUtf8(value);
}

std::string escaped(std::string_view value, FileNode::Kind kind) {
    if (kind == FileNode::Kind::Quoted) {
        const std::string quoted = compactText(value);
        return quoted.substr(1, quoted.size() - 2);
    }
    std::string spelled;
    for (const char letter : value) {
        const auto entity =
            std::find_if(kEntities.begin(), kEntities.end(), [&](const auto& it) { return it.second == letter; });
        if (kind == FileNode::Kind::Markup && entity != kEntities.end())
            spelled += entity->first;
        else
            spelled += kind == FileNode::Kind::Bare && (letter == '\n' || letter == '\r') ? ' ' : letter;
    }
    return spelled;
}

}  // namespace mw::gamefile
