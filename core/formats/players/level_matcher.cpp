#include "core/formats/players/level_matcher.h"

#include "core/base/text.h"
#include "core/formats/players/table_words.h"

namespace mw {
namespace {

/// The same for `Level 7`, `level_007` and `levels/level7.json`. `1-12` and `11-2` stay apart.
std::string matchKey(std::string_view text) {
    constexpr std::string_view kExtension = ".json";
    if (lowered(text).ends_with(kExtension)) {
        text.remove_suffix(kExtension.size());
        text.remove_prefix(text.find_last_of("/\\") + 1);
    }
    std::string key;
    for (const std::string& word : tableWords(text)) key.append(parseDigits(word) ? " " : "").append(word);
    return key;
}

struct LevelNumber {
    std::int64_t value = 0;
    bool isBare = true;  ///< `7`, and not `Level 7`.
};

std::optional<LevelNumber> levelNumberOf(std::string_view cell) {
    const std::vector<std::string> words = tableWords(cell);
    const bool hasDigits = cell.find_first_of("0123456789") != std::string_view::npos;
    if (const auto number = parseCount(cell.substr(cell.starts_with('#') ? 1 : 0)); number && hasDigits)
        return LevelNumber{*number};
    if (words.size() != 2 || !meansLevel(words[0]) || lowered(cell).ends_with(".json")) return std::nullopt;
    const std::optional<int> number = parseDigits(words[1]);
    return number ? std::optional(LevelNumber{*number, false}) : std::nullopt;
}

/// The level of an event id such as `Fail:World1:Level3`.
std::string_view lastStepOf(std::string_view cell) {
    return cell.substr(cell.find_last_of(':') + 1);
}

}  // namespace

LevelMatcher::LevelMatcher(std::span<const LevelNames> levels, int firstNumber)
    : levels_(static_cast<int>(levels.size())), firstNumber_(firstNumber) {
    for (int place = 0; place < levels_; ++place) {
        const std::array texts{levels[place].name, levels[place].file, levels[place].id};
        for (std::size_t way = 0; way < texts.size(); ++way)
            if (const std::string key = matchKey(texts[way]); !key.empty())
                if (const auto added = places_[way].emplace(key, place); !added.second) added.first->second = -1;
    }
}

LevelMatcher::Match LevelMatcher::byText(std::string_view cell) const {
    const bool isFile = lowered(cell).ends_with(".json");
    Match found;
    for (const std::string& key : {matchKey(cell), matchKey(lastStepOf(cell))})
        for (const Way way : {Way::Name, Way::File, Way::Id}) {
            const auto& places = places_[static_cast<std::size_t>(way)];
            const auto entry = places.find(key);
            if (entry == places.end() || (isFile && way != Way::File)) continue;
            if (entry->second >= 0) return {entry->second, way};
            found.isAmbiguous = true;
        }
    return found;
}

std::vector<LevelMatcher::Match> LevelMatcher::match(const std::vector<std::string>& cells) const {
    std::vector<Match> matches;
    std::vector<std::optional<LevelNumber>> numbers;
    std::array<int, 2> leadOfText{};  // For numbers with a word, and bare ones.
    for (const std::string& cell : cells) {
        const std::optional<LevelNumber> number = numbers.emplace_back(levelNumberOf(lastStepOf(cell)));
        const bool isBare = number && number->isBare && cell.find(':') == std::string::npos;
        const Match& found = matches.emplace_back(byText(isBare ? std::to_string(number->value) : cell));
        // A table may cover a whole game and the pack one episode, so a number that fits neither way has no say.
        const bool isPlace = number && number->value >= firstNumber_ && number->value - firstNumber_ < levels_;
        if (number) leadOfText[number->isBare ? 1 : 0] += found.place >= 0 ? 1 : isPlace ? -1 : 0;
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::optional<LevelNumber>& number = numbers[index];
        if (!number || leadOfText[number->isBare ? 1 : 0] >= 0) continue;
        const std::int64_t place = number->value - firstNumber_;
        matches[index] = {place >= 0 && place < levels_ ? static_cast<int>(place) : -1, Way::Place};
    }
    return matches;
}

}  // namespace mw
