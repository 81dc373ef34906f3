#include "core/formats/profile/text_steps.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"
#include "core/formats/profile/spelling.h"
#include "core/formats/profile/tree_parsers.h"

namespace mw::gamefile {
namespace {

bool isWordLetter(char letter) {
    return std::string_view("abcdefghijklmnopqrstuvwxyz_").find(lowered({&letter, 1})) != std::string_view::npos;
}

void addPiece(FileNode& text, FileNode piece) {
    if (text.items.size() == kMostValues)
        throw ReadFailure("a text holds more than " + std::to_string(kMostValues) + " values");
    text.items.push_back(std::move(piece));
}

/// Where the value starts on a line that starts with these words, or 0.
std::size_t valueStart(std::string_view line, std::string_view key) {
    const std::size_t start = std::min(line.find_first_not_of(" \t"), line.size());
    const std::size_t end = start + key.size();
    if (!equalIgnoringCase(line.substr(start, key.size()), key) || (end < line.size() && isWordLetter(line[end])))
        return 0;
    return std::min(line.find_first_not_of(" \t:=", end), line.size());
}

/// `SIZE 7/8`, `moves: 20` or a comment.
bool looksLikeSetting(std::string_view line) {
    line = trimmed(line);
    const std::string_view word =
        line.substr(0, std::find_if_not(line.begin(), line.end(), isWordLetter) - line.begin());
    const std::string_view rest = line.substr(word.size());
    if (line.starts_with("//")) return true;
    if (word.size() < 3 || rest.empty()) return false;
    if (rest.starts_with(": ") || trimmed(rest).starts_with('=') || trimmed(rest) == ":") return true;
    const bool isCapitals = word.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
    return isCapitals && rest.front() == ' ' && rest.find_first_of("0123456789") != std::string_view::npos;
}

/// Its count of cells, if the line is a row of a grid.
std::size_t cellsOnLine(const FileNode& line) {
    if (looksLikeSetting(line.text)) return 0;
    for (const char separator : {',', ';', '|'})
        if (const auto count = std::count(line.text.begin(), line.text.end(), separator); count > 0)
            return count + (trimmed(line.text).ends_with(separator) ? 0 : 1);
    const std::vector<std::string_view> words = splitWords(line.text);
    return words.size() == 1 ? lettersOf(words.front(), line.kind).size() : words.size();
}

std::size_t endOfRun(const std::vector<FileNode>& lines, std::size_t first) {
    std::size_t end = first;
    const std::size_t cells = first < lines.size() ? cellsOnLine(lines[first]) : 0;
    while (cells > 0 && end < lines.size() && cellsOnLine(lines[end]) == cells) ++end;
    return end;
}

std::string lineEndOf(const FileNode& text) {
    if (text.items.size() > 1) return text.items[1].before;
    return text.text.starts_with("\r\n") ? "\r\n" : "\n";
}

FileNode groupOf(std::span<FileNode> lines, FileNode::Kind kind, const std::string& lineEnd) {
    FileNode group{.kind = kind, .before = std::exchange(lines.front().before, ""), .separator = lineEnd};
    group.items.assign(std::make_move_iterator(lines.begin()), std::make_move_iterator(lines.end()));
    return group;
}

FileNode* gatherRun(FileNode& text, std::size_t first, std::size_t end) {
    if (first >= end) return nullptr;
    const std::string lineEnd = lineEndOf(text);
    text.items[first] = groupOf(std::span(text.items).subspan(first, end - first), FileNode::Kind::List, lineEnd);
    text.items.erase(text.items.begin() + std::ptrdiff_t(first) + 1, text.items.begin() + std::ptrdiff_t(end));
    return &text.items[first];
}

FileNode* gatherLongestRun(FileNode& text) {
    std::size_t best = 0;
    std::size_t mostCells = 0;
    for (std::size_t first = 0, end = 0; first < text.items.size(); first = std::max(end, first + 1)) {
        end = endOfRun(text.items, first);
        // A title or a list of numbers can be longer than a small grid.
        const std::size_t cells = end - first == 1 ? 1 : (end - first) * cellsOnLine(text.items[first]);
        if (cells >= mostCells && cells > 0) std::tie(best, mostCells) = std::pair(first, cells);
    }
    return gatherRun(text, best, endOfRun(text.items, best));
}

/// With a key, what comes before its first line belongs to no block.
FileNode* gatherBlocks(FileNode& text, std::string_view key) {
    const auto isBlank = [&](std::size_t line) { return trimmed(text.items[line].text).empty(); };
    const auto starts = [&](std::size_t line) {
        return key.empty() ? !isBlank(line) : valueStart(text.items[line].text, key) > 0;
    };
    const std::string lineEnd = lineEndOf(text);
    FileNode blocks{.kind = FileNode::Kind::List, .separator = lineEnd + lineEnd};
    for (std::size_t first = 0; first < text.items.size();) {
        if (!starts(first)) {
            blocks.text += text.items[first].before + text.items[first].text;
            ++first;
            continue;
        }
        std::size_t end = first + 1;
        while (end < text.items.size() && starts(end) == key.empty()) ++end;
        while (isBlank(end - 1)) --end;
        FileNode block = groupOf(std::span(text.items).subspan(first, end - first), FileNode::Kind::Lines, "");
        block.before.insert(0, std::exchange(blocks.text, ""));
        blocks.items.push_back(std::move(block));
        first = end;
    }
    text.items.clear();
    return &text.items.emplace_back(std::move(blocks));
}

std::string spelledRange(std::span<const Letter> letters) {
    std::string spelled;
    for (const Letter& letter : letters) spelled += letter.spelled;
    return spelled;
}

std::size_t separatorLength(std::span<const Letter> letters, const std::string& separator) {
    if (separator == " ") return letters.front().isSpace() ? 1 : 0;
    std::string seen;
    std::size_t count = 0;
    while (seen.size() < separator.size() && count < letters.size()) seen += letters[count++].meant;
    return seen == separator ? count : 0;
}

/// White space around a piece, and a separator at the very end, belong to no piece.
void cutAtSeparator(FileNode& text, std::span<const Letter> letters, const std::string& separator) {
    const bool skipsBlanks = separator == " " || separator == "\n";
    const auto isMargin = [&](const Letter& letter) {
        return separator == "\n" ? letter.meant == "\r" : letter.isSpace();
    };
    std::size_t gap = 0;
    for (std::size_t start = 0, length = 1; length > 0;) {
        std::size_t end = start;
        length = 0;
        while (end < letters.size() && (length = separatorLength(letters.subspan(end), separator)) == 0) ++end;
        std::size_t first = std::exchange(start, end + length);
        while (first < end && isMargin(letters[first])) ++first;
        while (end > first && isMargin(letters[end - 1])) --end;
        const auto piece = letters.subspan(first, end - first);
        const bool isBlank = std::all_of(piece.begin(), piece.end(), [](const Letter& it) { return it.isSpace(); });
        if (isBlank && (skipsBlanks || length == 0)) continue;
        addPiece(text, {.kind = text.kind,
                        .before = spelledRange(letters.subspan(gap, first - gap)),
                        .text = spelledRange(piece)});
        gap = end;
    }
    text.text = spelledRange(letters.subspan(gap));
}

}  // namespace

void cutIntoLines(FileNode& text) {
    const std::string whole = insideOf(text);
    text.items.clear();
    text.text.clear();
    for (std::size_t at = 0; at < whole.size(); at += text.text.size()) {
        const std::size_t end = std::min(whole.find_first_of("\r\n", at), whole.size());
        addPiece(text, {.before = text.text, .text = whole.substr(at, end - at)});
        at = end;
        text.text = whole.substr(end, whole.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
}

FileNode* lineAfterKey(FileNode& text, std::string_view key) {
    cutIntoLines(text);
    for (FileNode& line : text.items)
        if (const std::size_t start = valueStart(line.text, key); start > 0) {
            line.open = line.text.substr(0, start);
            line.text.erase(0, start);
            return &line;
        }
    return nullptr;
}

FileNode* gatherLines(FileNode& text, std::string_view how, std::string_view key) {
    if (how == "key") return nullptr;
    cutIntoLines(text);
    if (how == "rows") return gatherLongestRun(text);
    if (how == "blocks" || how == "each") return gatherBlocks(text, key);
    const auto hasKey = [&](const FileNode& line) { return valueStart(line.text, key) > 0; };
    const auto found = std::find_if(text.items.begin(), text.items.end(), hasKey);
    const std::size_t first = found - text.items.begin();
    if (how == "below") return gatherRun(text, first + 1, endOfRun(text.items, first + 1));
    return gatherRun(text, first, std::find_if_not(found, text.items.end(), hasKey) - text.items.begin());
}

void addLine(FileNode& text, std::string_view key) {
    cutIntoLines(text);
    if (text.items.empty()) return;
    // The first line often says what the file is, and the last ones are its grid.
    const std::string lineEnd = lineEndOf(text);
    text.items.insert(text.items.begin() + 1, {.before = lineEnd, .text = std::string(key) + ' '});
}

void cutText(FileNode& text, const std::string& separator) {
    if (text.separator == separator) return;
    const std::string whole = insideOf(text);
    const std::vector<Letter> all = lettersOf(whole, text.kind);
    text.items.clear();
    text.text.clear();
    text.separator = separator;
    const std::size_t width = separator.starts_with('#') ? parseDigits(separator.substr(1)).value_or(0) : 0;
    if (width == 0) return cutAtSeparator(text, all, separator);
    std::span<const Letter> letters = all;
    while (!letters.empty() && letters.back().isSpace()) letters = letters.first(letters.size() - 1);
    text.text = spelledRange(std::span(all).subspan(letters.size()));
    // A number has lost the zeros in front of it.
    std::string zeros(text.isNumber ? (width - letters.size() % width) % width : 0, '0');
    while (!letters.empty()) {
        const std::size_t count = std::min(width - zeros.size(), letters.size());
        addPiece(text, {.kind = text.kind, .text = std::exchange(zeros, "") + spelledRange(letters.first(count))});
        letters = letters.subspan(count);
    }
}

}  // namespace mw::gamefile
