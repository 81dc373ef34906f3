#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mw {

/// The number that `text` spells with digits alone, if it fits an int.
std::optional<int> parseDigits(std::string_view text);

/// The parts of `text` between runs of white space.
std::vector<std::string_view> splitWords(std::string_view text);

/// The candidate that `word` is most likely a typing error of, or an empty string if none is near.
std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates);

/// At most `bytes` of the text, without half a character at the end.
std::string_view utf8Prefix(std::string_view text, std::size_t bytes);

/// The start of a designer's text between quotes, short and printable enough for a message.
std::string excerpt(std::string_view text);

}  // namespace mw
