#include "core/formats/guess/settings.h"

#include <numeric>

namespace mw {
namespace {

/// Every spot whose numbers are at most `most`, as the setting `key`.
SettingGuesses numberSettings(Examples& examples, const char* key, int most,
                              const std::function<int(const Spot&)>& scoreOf) {
    constexpr std::size_t kMostOffered = 40;
    SettingGuesses guesses;
    for (const Spot& spot : examples.spots()) {
        const std::vector<int> numbers = spot.isList ? std::vector<int>() : examples.numbersAt(spot.path);
        if (numbers.empty()) continue;
        const int greatest = *std::max_element(numbers.begin(), numbers.end());
        if (greatest > most) continue;
        // Of `LIMIT 0/30`, the first number only says what kind of limit it is.
        const int score = greatest < 2 ? std::min(scoreOf(spot), 1) - 1 : scoreOf(spot);
        guesses.push_back({{{key, spot.path}}, examples.sampleAt(spot.path), score - (spot.isItem ? 1 : 0)});
    }
    guesses = ranked(std::move(guesses));
    guesses.resize(std::min(guesses.size(), kMostOffered));
    return guesses;
}

/// Where a word says which kind of limit a level has, the limit holds only while that word has `kind` in it.
void addLimitSwitch(Examples& examples, std::string_view kind, SettingGuesses& guesses) {
    for (const Spot& spot : examples.spots()) {
        if (spot.isList || spot.isItem || !mentions(spot.name, {"limit", "type", "mode"})) continue;
        const std::vector<std::string>& words = examples.textsAt(spot.path);
        if (!std::all_of(words.begin(), words.end(), [](auto& it) { return mentions(lowered(it), {"move", "time"}); }))
            continue;
        const auto word =
            std::find_if(words.begin(), words.end(), [&](auto& it) { return mentions(lowered(it), {kind}); });
        for (auto& guess : guesses) {
            if (word == words.end()) {
                guess.score = std::min(guess.score, 0);
                continue;
            }
            guess.value[0].when = {{spot.path, *word}};
            if (lowered(guess.value[0].path).ends_with("limit") && guess.score == 0 &&
                !mentions(lowered(guess.value[0].path), {"move", "time", "colo"}))
                guess.score = 3;
        }
        guesses = ranked(std::move(guesses));
        return;
    }
}

/// What the paths of one level's three stars have in common.
std::string withoutRank(std::string path) {
    for (const std::string_view word : {"one", "two", "three", "first", "second", "third", "bronze", "silver", "gold"})
        if (const std::size_t at = path.find(word); at != std::string::npos) path.erase(at, word.size());
    std::erase_if(path, [](char letter) { return letter >= '0' && letter <= '9'; });
    if (const std::size_t at = path.find("stars"); at != std::string::npos) path.erase(at + 4, 1);
    return path;
}

}  // namespace

SettingGuesses guessMoves(Examples& examples) {
    SettingGuesses guesses = numberSettings(examples, "moves", limits::kMoves, [](const Spot& spot) {
        if (mentions(spot.name, {"colo", "time", "remove", "bonus", "extra", "min", "star", "speed"})) return 0;
        return mentions(spot.name, {"move"})                            ? 20
               : mentions(spot.name, {"turn", "step", "swaps", "taps"}) ? 12
               : mentions(spot.name, {"limit"})                         ? 8
                                                                        : 0;
    });
    addLimitSwitch(examples, "move", guesses);
    return guesses;
}

SettingGuesses guessSeconds(Examples& examples) {
    SettingGuesses guesses = numberSettings(examples, "seconds", limits::kSeconds, [](const Spot& spot) {
        if (mentions(spot.name, {"bonus", "extra", "star", "times", "anim", "hint"})) return 0;
        return mentions(spot.name, {"time", "seconds", "duration"}) ? 20 : 0;
    });
    addLimitSwitch(examples, "time", guesses);
    return guesses;
}

SettingGuesses guessColors(Examples& examples) {
    const auto scoreOf = [](const Spot& spot) {
        const bool isNamed = mentions(spot.name, {"color", "colour", "kinds", "types"});
        return isNamed && !spot.isItem && !mentions(spot.path, {"]."}) && !mentions(spot.name, {"weight"}) ? 20 : 0;
    };
    SettingGuesses guesses = numberSettings(examples, "colors", limits::kLinkKinds, scoreOf);
    for (const Spot& spot : examples.spots()) {
        std::vector<std::string> items;
        bool isSet = spot.isList;
        for (FileNode& level : examples.studied()) {
            std::set<std::string> seen;
            forEachItemAt(level, spot.path, [&](FileNode& item) {
                isSet = isSet && !item.value().empty() && seen.insert(item.value()).second &&
                        seen.size() <= limits::kColors;
                if (isSet) items.push_back(item.value());
            });
        }
        const bool isDealt =
            mentions(spot.name, {"avai", "generat"}) && mentions(spot.name, {"tile", "item", "gem", "piece"});
        if (isSet && items.size() > 1)
            guesses.push_back({{{"colorList", spot.path}}, sampleOf(items), std::max(scoreOf(spot), isDealt ? 10 : 0)});
    }
    return ranked(std::move(guesses));
}

SettingGuesses guessStars(Examples& examples) {
    struct Member {
        FilePath path;
        std::vector<int> numbers;
    };
    std::map<std::string, std::vector<Member>> families;
    for (const Spot& spot : examples.spots())
        if (std::vector<int> numbers = examples.numbersAt(spot.path); !spot.isList && !numbers.empty())
            families[withoutRank(lowered(spot.path))].push_back({spot.path, std::move(numbers)});
    SettingGuesses guesses;
    for (auto& family : families) {
        std::vector<Member>& stars = family.second;
        if (stars.size() != 3) continue;
        const auto sum = [](const Member& it) { return std::accumulate(it.numbers.begin(), it.numbers.end(), 0LL); };
        std::stable_sort(stars.begin(), stars.end(), [&](auto& one, auto& other) { return sum(one) < sum(other); });
        auto& guess = guesses.emplace_back();
        for (std::size_t index = 0; index < stars.size(); ++index) {
            guess.value.push_back({"star" + std::to_string(index + 1), stars[index].path});
            guess.example += (index > 0 ? " / " : "") + std::to_string(stars[index].numbers[0]);
        }
        guess.score = mentions(family.first, {"star"}) ? 20 : mentions(family.first, {"score", "threshold"}) ? 10 : 0;
    }
    return ranked(std::move(guesses));
}

std::vector<SettingSpec> guessLabels(Examples& examples) {
    std::vector<SettingSpec> labels;
    const auto take = [&](const char* key, const Spot& spot) {
        if (std::none_of(labels.begin(), labels.end(), [&](const SettingSpec& it) { return it.key == key; }))
            labels.push_back({key, spot.path});
    };
    for (const Spot& spot : examples.spots()) {
        if (spot.isList || spot.path.find_first_of(".[{") != FilePath::npos) continue;
        std::string name = spot.name;
        std::erase_if(name, [](char letter) { return letter == '_' || letter == ' '; });
        if (isOneOf(name, {"name", "title", "levelname"})) take("name", spot);
        if (isOneOf(name, {"level", "id", "number", "levelnumber", "levelid", "levelno"}) &&
            !examples.numbersAt(spot.path).empty())
            take("number", spot);
    }
    return labels;
}

}  // namespace mw
