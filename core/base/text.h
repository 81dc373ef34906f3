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

}  // namespace mw
