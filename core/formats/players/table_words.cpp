#include "core/formats/players/table_words.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"

namespace mw {
namespace {

// Each list has a space on both sides of every word.
constexpr std::string_view kLevelWords = " level levels lvl lv stage mission puzzle niveau nivel livello ";
constexpr std::string_view kHeaderFillers = " num number no nr nb n of the total sum count cnt is has did all times ";
constexpr std::string_view kEventFillers = " game match round progression event attempt status result on player ";

/// Without filler words and spaces, in the order of PlayerColumn.
constexpr std::array<std::string_view, kPlayerColumns> kHeaders{
    " name id file filename title index key place position progression progression1 progression2 progression3 "
    "levelname levelid levelnumber levelnum ",
    " attempts tries plays played starts started start games gamesplayed gamesstarted runs rounds versuche essais "
    "tentatives intentos ",
    " wins win won success successes successful successfulattempts completes complete completed completions clears "
    "cleared passes passed victories gameswon siege gewonnen victoires victorias ",
    " losses loss lost loses fails fail failed failures failedattempts defeats gameslost niederlagen derrotas ",
    " winrate successrate completionrate clearrate passrate winratio pwin ",
    " event eventname eventtype eventid eventaction action type status progressionstatus progressiontype ",
    " result outcome success win won victory completed passed cleared endreason ",
    " events event occurrences "};

constexpr std::array<std::pair<AttemptEvent, std::string_view>, 4> kOutcomes{
    {{AttemptEvent::Start, " start started starts begin began restart retry "},
     {AttemptEvent::Win, " complete completed win won success succeeded victory clear cleared pass passed up "},
     {AttemptEvent::Loss, " fail failed failure lose lost loss defeat quit abandon abandoned timeout outofmoves over "},
     {AttemptEvent::End, " end ended finish finished "}}};

bool isListed(std::string_view list, std::string_view word) {
    return !word.empty() && list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

bool isAsciiDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// The words of `text` run together, apart from those for a level and the fillers.
std::string gistOf(std::string_view text, std::string_view fillers) {
    std::string gist;
    for (const std::string& word : tableWords(text))
        if (!meansLevel(word) && !isListed(fillers, word)) gist += word;
    return gist;
}

/// `event_params.level_name` is a `level_name`.
std::string_view lastPartOf(std::string_view header) {
    const std::size_t point = header.find_last_of('.');
    const bool isPath = point != std::string_view::npos && point + 1 < header.size() && header[point + 1] != ' ';
    return isPath ? header.substr(point + 1) : header;
}

std::optional<bool> truthOf(std::string_view cell) {
    const std::string word = lowered(cell);
    if (isListed(" true t yes y wahr vrai ", word)) return true;
    return isListed(" false f no n falsch faux ", word) ? std::optional(false) : std::nullopt;
}

/// Digits with one decimal mark at most, and perhaps an exponent. No locale changes what they mean.
std::optional<double> decimalOf(std::string_view text) {
    constexpr int kLargestExponent = 30;
    int exponent = 0;
    if (const std::size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
        const std::string_view power = text.substr(mark + 1);
        const auto digits = parseDigits(power.substr(power.starts_with('+') || power.starts_with('-') ? 1 : 0));
        if (!digits || *digits > kLargestExponent) return std::nullopt;
        exponent = power.starts_with('-') ? -*digits : *digits;
        text = text.substr(0, mark);
    }
    const std::size_t point = text.find_first_of(".,");
    if (text.size() > kLargestExponent || std::none_of(text.begin(), text.end(), isAsciiDigit)) return std::nullopt;
    double value = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at == point) continue;
        if (!isAsciiDigit(text[at])) return std::nullopt;
        value = 10 * value + (text[at] - '0');
        exponent -= at > point ? 1 : 0;
    }
    return exponent < 0 ? value / std::pow(10, -exponent) : value * std::pow(10, exponent);
}

/// Takes out the marks between thousands. A count is whole, so one before exactly three digits is such a mark.
std::string ungrouped(std::string_view cell) {
    std::string digits;
    for (const char letter : cell)
        if (letter != ' ' && letter != '\'') digits += letter;
    const std::size_t first = digits.find_first_of(".,");
    if (first == 0 || first > 3 || digits.front() == '0' || digits.find_first_of("eE") != std::string::npos)
        return digits;
    const char mark = digits[first];
    for (std::size_t at = first; at < digits.size() && digits[at] == mark; at += 3) {
        if (std::min(digits.find_first_not_of("0123456789", at + 1), digits.size()) != at + 4) break;
        digits.erase(at, 1);
    }
    return digits;
}

}  // namespace

std::vector<std::string> tableWords(std::string_view text) {
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::vector<std::string> words;
    char last = ' ';
    const auto isPart = [&](char letter) {
        return isUpper(letter) || isLower(letter) || isAsciiDigit(letter) || static_cast<unsigned char>(letter) > 127;
    };
    for (const char letter : text) {
        const char before = std::exchange(last, letter);
        if (!isPart(letter)) continue;
        if (!isPart(before) || isAsciiDigit(before) != isAsciiDigit(letter) || (isLower(before) && isUpper(letter)))
            words.emplace_back();
        if (words.back() == "0") words.back().clear();
        words.back() += isUpper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return words;
}

bool meansLevel(std::string_view word) {
    return isListed(kLevelWords, word);
}

bool headerMeans(std::string_view header, PlayerColumn column) {
    header = lastPartOf(header);
    const std::vector<std::string> words = tableWords(header);
    std::string gist = gistOf(header, kHeaderFillers);
    bool isShare = header.find('%') != std::string_view::npos;
    for (const std::string_view unit : {"percentage", "percent", "pct"})
        if (gist.ends_with(unit)) {
            gist.resize(gist.size() - unit.size());
            isShare = true;
        }
    const bool isKnown = isListed(kHeaders[static_cast<std::size_t>(column)], gist);
    if (column == PlayerColumn::WinRate)
        return isKnown || (isShare && isListed(" win wins won success completion completed ", gist));
    if (isShare) return false;
    const auto has = [&](std::string_view list) {
        return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return isListed(list, word); });
    };
    const bool counts = has(" count cnt total events occurrences ");
    switch (column) {
    case PlayerColumn::Level:
        return isKnown || (gist.empty() && !counts && (has(kLevelWords) || has(" no nr number ")));
    case PlayerColumn::Event: return isKnown && !counts;
    case PlayerColumn::Count: return counts && (isKnown || gist.empty());
    default: return isKnown;
    }
}

bool headerMeansWorld(std::string_view header) {
    return isListed(" world worldid worldname episode episodeid chapter chapterid progression1 progression2 ",
                    gistOf(lastPartOf(header), kHeaderFillers));
}

AttemptEvent outcomeOfEvent(std::string_view cell) {
    constexpr std::string_view kCategory = "progression:";
    if (lowered(cell.substr(0, kCategory.size())) == kCategory) cell.remove_prefix(kCategory.size());
    const std::string gist = gistOf(cell.substr(0, cell.find(':')), kEventFillers);
    for (const auto& [outcome, words] : kOutcomes)
        if (isListed(words, gist)) return outcome;
    return AttemptEvent::Other;
}

AttemptEvent outcomeOfResult(std::string_view cell) {
    const std::optional<std::int64_t> count = parseCount(cell);
    return count == 1 ? AttemptEvent::Win : count == 0 ? AttemptEvent::Loss : outcomeOfEvent(cell);
}

bool meansNothing(std::string_view cell) {
    return cell.empty() || cell == "(not set)" || isListed(" null none na n/a #n/a nan - -- \\n – — ", lowered(cell));
}

std::optional<std::int64_t> parseCount(std::string_view cell) {
    constexpr double kLargest = 1e12;
    const std::optional<double> value = decimalOf(ungrouped(cell));
    if (value)
        return *value <= kLargest && *value == std::floor(*value) ? std::optional<std::int64_t>(std::llround(*value))
                                                                  : std::nullopt;
    const std::optional<bool> truth = truthOf(cell);
    return truth ? std::optional<std::int64_t>(*truth ? 1 : 0) : std::nullopt;
}

std::optional<double> parseRate(std::string_view cell) {
    return decimalOf(trimmed(cell.substr(0, cell.size() - (cell.ends_with('%') ? 1 : 0))));
}

}  // namespace mw
