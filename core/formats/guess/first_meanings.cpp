#include "core/formats/guess/first_meanings.h"

#include "core/base/text.h"
#include "core/formats/guess/code_words.h"
#include "core/formats/json_cursor.h"

namespace mw {
namespace {

using TableCodes = std::span<const CountedCode>;
using Meanings = std::vector<std::optional<std::string>>;

const std::string& nameOfCode(const CountedCode& code) {
    return code.name.empty() ? code.code : code.name;
}

bool saysNothing(const CountedCode& code) {
    const std::string name = lowered(nameOfCode(code));
    return isOneOf(name, {"-1", "-", ".", "_", "false", "null"}) || mentions(name, {"none", "empty"}) ||
           name.find_first_not_of("0|") == std::string::npos;
}

int totalOf(TableCodes codes) {
    int total = 0;
    for (const CountedCode& code : codes) total += code.count;
    return total;
}

/// Numbers that are all about as common are the colours of a painted board.
void numberColors(TableCodes codes, int most, Meanings& meanings) {
    std::map<int, std::size_t> numbers;
    for (std::size_t index = 0; index < codes.size(); ++index)
        if (const std::optional<int> number = parseDigits(codes[index].code); number && !meanings[index])
            numbers[*number] = index;
    if (numbers.empty()) return;
    // Such as 10, 20, 30, or a bit each.
    if (numbers.size() == codes.size() && std::ssize(codes) <= most && numbers.rbegin()->first > most &&
        codes.back().count * 3 > codes.front().count) {
        int next = 0;
        for (const auto& number : numbers) meanings[number.second] = std::to_string(++next);
        return;
    }
    const int shift = numbers.begin()->first == 0 ? 1 : numbers.begin()->first > most ? 1 - numbers.begin()->first : 0;
    for (const auto& number : numbers)
        if (number.first <= most - shift) meanings[number.second] = std::to_string(number.first + shift);
}

/// Where the files list the colours that are dealt, those codes are the cells' colours too.
bool takeListedColors(TableCodes codes, TableCodes all, Meanings& meanings) {
    std::map<int, std::size_t> listed;
    for (const CountedCode& color : all)
        for (std::size_t index = 0; index < codes.size(); ++index)
            if (const std::optional<int> number = parseDigits(color.code);
                number && color.table.kind == CodeTable::Kind::Colors && color.code == codes[index].code)
                listed[*number] = index;
    if (listed.size() < 3 || listed.size() > limits::kColors) return false;
    int next = 0;
    for (const auto& color : listed) meanings[color.second] = std::to_string(++next);
    return true;
}

/// For the part that says where the board is and what lies on it.
void guessPieces(TableCodes codes, bool hasColors, Mode mode, Meanings& meanings) {
    const auto letters = std::count_if(codes.begin(), codes.end(), [](auto& it) { return colorOfLetter(it.code) > 0; });
    const int total = totalOf(codes);
    const bool isMask = codes.size() <= 2 &&
                        std::any_of(codes.begin(), codes.end(),
                                    [](auto& it) {
                                        return isOneOf(lowered(it.code), {"1", "true"});
                                    }) &&
                        std::none_of(codes.begin(), codes.end(), [](auto& it) { return it.code == "2"; });
    const bool hasRandom = std::find(meanings.begin(), meanings.end(), "?") != meanings.end();
    const bool isDealt = !hasRandom && !linksPairs(mode) && codes[0].count * 2 > total;
    const bool hasMinusOne = std::any_of(codes.begin(), codes.end(), [](auto& it) { return it.code == "-1"; });
    for (std::size_t index = 0; index < codes.size(); ++index) {
        const CountedCode& code = codes[index];
        std::optional<std::string>& meaning = meanings[index];
        const std::string text = lowered(code.code);
        if (meaning) continue;
        const bool isGap = isMask || isOneOf(text, {"x", "#"}) || (saysNothing(code) && (text != "0" || !hasMinusOne));
        if (isMask && codes[0].code != "0")
            meaning = isOneOf(text, {"1", "true"}) ? "?" : "#";
        else if (letters > 1 && colorOfLetter(text) > 0)
            meaning = std::to_string(colorOfLetter(text));
        else if (letters > 1 && isOneOf(text, {"s", "v", "t"}))
            meaning = text == "s" ? "stone" : text == "v" ? "vase" : "?+bomb";
        else if (text == "?" || (index == 0 && isDealt) || (!isGap && mentions(lowered(code.name), {"tile", "cell"})))
            meaning = "?";
        else if (isGap)
            meaning = linksPairs(mode) || mentions(text, {"empty"}) ? "." : "#";
    }
    if (!isDealt && !hasRandom && !hasColors && codes[0].name.empty()) numberColors(codes, maxColors(mode), meanings);
}

/// For a further layer or field, which mostly holds nothing. Its own name may say what the rest is.
void guessLayer(TableCodes codes, const std::string& name, std::span<const Element> elements, Meanings& meanings) {
    const bool hasBlank = std::any_of(codes.begin(), codes.end(), saysNothing);
    for (std::size_t index = 0; index < codes.size(); ++index) {
        const CountedCode& code = codes[index];
        if (saysNothing(code))
            meanings[index] = "";
        else if (!meanings[index] && parseDigits(code.code) &&
                 mentions(lowered(name), {"hits", "hp", "health", "life", "durab", "strength"}))
            meanings[index] =
                parseDigits(code.code) <= limits::kHits ? std::optional("@hits:" + code.code) : std::nullopt;
        else if (!meanings[index] && code.name.empty())
            meanings[index] = meaningOfName(name + ' ' + (code.code.size() == 1 ? code.code : "x"), elements);
        if (!meanings[index] && index == 0 && code.count * 10 > totalOf(codes) * (hasBlank ? 8 : 5))
            meanings[index] = "";
    }
    if (mentions(lowered(name), {"color", "colour"})) numberColors(codes, limits::kColors, meanings);
}

/// A goal or a list of colours most likely calls things as the cells do.
void guessTargets(TableCodes codes, const Profile& profile, const CodeTable& cells, Meanings& meanings) {
    const bool areColors = codes[0].table.kind == CodeTable::Kind::Colors;
    for (std::size_t index = 0; index < codes.size(); ++index) {
        std::optional<std::string>& meaning = meanings[index];
        if (!meaning && colorOfLetter(codes[index].code) > 0)
            meaning = std::to_string(colorOfLetter(codes[index].code));
        if (!meaning) meaning = meaningOf(profile, cells, codes[index].code);
        if (!meaning) continue;
        meaning = meaning->substr(meaning->find('+') + 1);
        meaning = meaning->substr(0, meaning->find_first_of(": "));
        if (isOneOf(*meaning, {"", "?", "#", "."}) || meaning->starts_with('@') ||
            (areColors && !parseDigits(*meaning)))
            meaning.reset();
    }
    if (!areColors) return;
    // A list of colours holds nothing else, so the rest get those that are free.
    numberColors(codes, limits::kColors, meanings);
    for (std::optional<std::string>& meaning : meanings)
        for (int color = 1; color <= limits::kColors && !meaning; ++color)
            if (std::find(meanings.begin(), meanings.end(), std::to_string(color)) == meanings.end())
                meaning = std::to_string(color);
}

}  // namespace

void guessMeanings(Profile& profile, const std::vector<CountedCode>& codes, std::span<const Element> elements) {
    std::optional<CodeTable> colored;
    for (auto first = codes.begin(); first != codes.end();) {
        const CodeTable table = first->table;
        const auto end = std::find_if(first, codes.end(), [&](const CountedCode& it) { return it.table != table; });
        const TableCodes own(&*first, static_cast<std::size_t>(end - first));
        first = end;
        if (hasMeanings(profile, table)) continue;
        Meanings meanings;
        for (const CountedCode& code : own) meanings.push_back(meaningOfName(nameOfCode(code), elements));
        if (table.kind == CodeTable::Kind::Cells && !colored && takeListedColors(own, codes, meanings)) colored = table;
        if (table.kind != CodeTable::Kind::Cells) {
            guessTargets(own, profile, colored.value_or(CodeTable{}), meanings);
        } else if (table == CodeTable{}) {
            guessPieces(own, colored.has_value(), profile.mode, meanings);
        } else {
            const GridSpec& grid = profile.grids[table.grid];
            guessLayer(own, (table.grid > 0 ? grid.path : "") + ' ' + grid.parts[table.part].name, elements, meanings);
        }
        const bool areBare = hasColorlessSpecials(profile.mode, profile.game.rulesFor(profile.mode));
        for (std::size_t index = 0; index < own.size(); ++index) {
            std::optional<std::string>& meaning = meanings[index];
            if (meaning && areBare) meaning->erase(0, meaning->find('+') + 1);
            setMeaning(profile, table, own[index].code, meaning);
        }
        // A goal without any table would take its targets for ours.
        if (table.kind == CodeTable::Kind::Targets && !hasMeanings(profile, table)) setMeaning(profile, table, "", "");
    }
}

Mode guessMode(Examples& examples, const std::vector<CountedCode>& codes) {
    std::string words;
    for (const Spot& spot : examples.spots())
        if (mentions(spot.name, {"mode", "type", "game"})) words += examples.sampleAt(spot.path) + ' ';
    int kinds = 0;
    bool arePaired = true;
    int most = 0;
    int fewest = 0;
    for (const CountedCode& code : codes) {
        words += nameOfCode(code) + ' ';
        if (code.table != CodeTable{} || saysNothing(code)) continue;
        ++kinds;
        most = std::max(most, code.count);
        if (kinds <= limits::kColors + 1) fewest = code.count;
        arePaired = arePaired && code.count % 2 == 0;
    }
    // No other mode has so many kinds of tile, all about as common.
    if (kinds > limits::kColors && (arePaired || fewest * 4 > most)) return Mode::Link;
    return mentions(lowered(words), {"blast", "cube", "randomblock", "collapse", "rand "}) ? Mode::Blast : Mode::Swap;
}

}  // namespace mw
