#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <numeric>

#include "core/base/names.h"

namespace mw {
namespace {

std::size_t editDistance(std::string_view first, std::string_view second) {
    std::vector<std::size_t> row(second.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : first) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            const std::size_t replaced = diagonal + (letter == second[index - 1] ? 0 : 1);
            diagonal = row[index];
            row[index] = std::min({replaced, row[index] + 1, row[index - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::optional<int> parseDigits(std::string_view text) {
    if (text.empty() || text.front() == '-') return std::nullopt;
    int value = 0;
    const char* const last = text.data() + text.size();
    const std::from_chars_result parsed = std::from_chars(text.data(), last, value);
    return parsed.ec == std::errc{} && parsed.ptr == last ? std::optional(value) : std::nullopt;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    const auto isSpace = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    constexpr std::size_t kUsualWords = 16;
    std::vector<std::string_view> words;
    words.reserve(kUsualWords);
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && !isSpace(text[end])) ++end;
        if (end > start) words.push_back(text.substr(start, end - start));
    }
    return words;
}

std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t kLongestWord = 64;
    if (word.size() > kLongestWord) return {};
    const std::string wanted = lowered(word);
    std::size_t best = word.size() > 3 ? 3 : 2;
    std::string nearest;
    for (const std::string& candidate : candidates)
        if (const std::size_t distance = editDistance(wanted, lowered(candidate)); distance < best) {
            best = distance;
            nearest = candidate;
        }
    return nearest;
}

std::string_view utf8Prefix(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0) == 0x80) --bytes;
    return text.substr(0, bytes);
}

std::string excerpt(std::string_view text) {
    std::string shown(utf8Prefix(text, 40));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    return '"' + shown + (shown.size() < text.size() ? "...\"" : "\"");
}

}  // namespace mw
