#include "core/formats/guess/codes.h"

#include <utility>

#include "core/base/text.h"
#include "core/formats/guess/code_words.h"
#include "core/formats/guess/grids.h"
#include "core/formats/json_cursor.h"
#include "core/formats/profile/file_goals.h"
#include "core/formats/profile/file_grid.h"

namespace mw {
namespace {

using TableCodes = std::span<const CountedCode>;
using Meanings = std::vector<std::optional<std::string>>;

/// Goals of all kinds share one table, of which each has a copy.
template <class AnyProfile>
auto listsOf(AnyProfile& profile, const CodeTable& table) {
    std::vector<decltype(&profile.goals[0].targets)> lists;
    if (table.kind == CodeTable::Kind::Cells) lists.push_back(&profile.grids[table.grid].parts[table.part].codes);
    for (auto& goal : profile.goals)
        if (table.kind == CodeTable::Kind::Targets && goal.target) lists.push_back(&goal.targets);
    for (auto& setting : profile.settings)
        if (table.kind == CodeTable::Kind::Colors && setting.key == "colorList") lists.push_back(&setting.codes);
    return lists;
}

/// The types of a Tiled map's tiles, or else the names of their pictures, by their codes.
std::map<std::string, std::string> tileNamesOf(FileNode& map) {
    std::map<std::string, std::string> names;
    const bool isXml = map.isMarkupElement();
    forEachItemAt(map, isXml ? "tileset[*]" : "tilesets", [&](FileNode& tileset) {
        const std::optional<int> first = parseDigits(textAt(tileset, "firstgid"));
        FileNode* tiles = nodeAt(tileset, isXml ? "tile[*]" : "tiles");
        if (!first || tiles == nullptr) return;
        for (FileNode& tile : tiles->items) {
            const std::optional<int> id = parseDigits(parseDigits(tile.key) ? tile.key : textAt(tile, "id"));
            std::string name = textAt(tile, "type") + textAt(tile, "class");
            if (name.empty()) {
                name = textAt(tile, isXml ? "image.source" : "image");
                name = name.substr(name.find_last_of("/\\") + 1);
                name = name.substr(0, name.rfind('.'));
            }
            if (id) names[std::to_string(std::int64_t{*first} + *id)] = name;
        }
    });
    return names;
}

/// A game's tilesets grow, so its maps may disagree.
std::map<std::string, std::string> usualTileNames(Examples& examples) {
    std::map<std::string, std::string> names;
    std::map<std::pair<std::string, std::string>, int> votes;
    for (FileNode& level : examples.studied())
        for (const auto& named : tileNamesOf(level))
            if (++votes[named] > votes[{named.first, names[named.first]}]) names[named.first] = named.second;
    return names;
}

void countCells(FileNode& level, const GridSpec& grid, const std::function<void(int, const std::string&)>& count) {
    forEachCellOf(level, grid, [&](FileNode& cell) {
        try {
            for (int index = 0; index < std::ssize(grid.parts); ++index)
                for (const std::string& code : gamefile::codesOfNode(cell, grid.parts[index])) count(index, code);
        } catch (const ReadFailure&) {
            return;  // The round trip names the file and the cause.
        }
    });
}

void countTargets(FileNode& level, const GoalSpec& goal, const std::function<void(const std::string&)>& count) {
    const auto visit = [&](FileNode& item) {
        for (const auto& condition : goal.match)
            if (lowered(textAt(item, condition.first)) != lowered(condition.second)) return;
        const std::string target =
            goal.target == kKeyOfCount ? gamefile::targetCodeAt(item, goal) : textAt(item, *goal.target);
        // Some games leave a row of zeros for each goal that a level lacks.
        if (!target.empty() && (!goal.count || textAt(item, *goal.count) != "0")) count(target);
    };
    if (goal.target && goal.list) forEachItemAt(level, *goal.list, visit);
    if (goal.target && !goal.list) visit(level);
}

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
        if (isMask && codes[0].code != "0")
            meaning = isOneOf(text, {"1", "true"}) ? "?" : "#";
        else if (letters > 1 && colorOfLetter(text) > 0)
            meaning = std::to_string(colorOfLetter(text));
        else if (letters > 1 && isOneOf(text, {"s", "v", "t"}))
            meaning = text == "s" ? "stone" : text == "v" ? "vase" : "?+bomb";
        else if (text == "?" || (index == 0 && isDealt))
            meaning = "?";
        else if (isMask || isOneOf(text, {"x", "#"}) || (saysNothing(code) && (text != "0" || !hasMinusOne)))
            meaning = linksPairs(mode) || mentions(text, {"empty"}) ? "." : "#";
        else if (mentions(lowered(code.name), {"tile", "cell"}))
            meaning = "?";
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

std::vector<CountedCode> countCodes(Examples& examples, const Profile& profile) {
    std::map<std::pair<CodeTable, std::string>, CountedCode> counted;
    std::map<std::string, std::string> names = usualTileNames(examples);
    int number = 0;
    const auto count = [&](const CodeTable& table, const std::string& code) {
        CountedCode& entry = counted[{table, lowered(code)}];
        if (entry.count++ > 0) return;
        const bool isNamed = table.kind == CodeTable::Kind::Cells && names.contains(code);
        entry = {table, code, 1, isNamed ? names[code] : std::string(), number};
    };
    for (FileNode& level : examples.levels()) {
        for (int grid = 0; grid < std::ssize(profile.grids); ++grid)
            countCells(level, profile.grids[grid], [&](int part, const std::string& code) {
                count({CodeTable::Kind::Cells, grid, part}, code);
            });
        for (const GoalSpec& goal : profile.goals)
            countTargets(level, goal, [&](const std::string& code) { count({CodeTable::Kind::Targets}, code); });
        for (const SettingSpec& setting : profile.settings)
            if (setting.key == "colorList")
                forEachItemAt(level, setting.path, [&](FileNode& it) { count({CodeTable::Kind::Colors}, it.value()); });
        ++number;
    }
    std::vector<CountedCode> codes;
    for (auto& entry : counted) codes.push_back(std::move(entry.second));
    std::stable_sort(codes.begin(), codes.end(), [](const CountedCode& one, const CountedCode& other) {
        return std::pair(one.table, -one.count) < std::pair(other.table, -other.count);
    });
    return codes;
}

std::optional<std::string> meaningOf(const Profile& profile, const CodeTable& table, std::string_view code) {
    std::optional<std::string> meaning;
    for (const auto* list : listsOf(profile, table))
        for (const Code& row : *list)
            if (lowered(row.code) == lowered(code) && meaning.value_or("").empty()) meaning = row.meaning;
    return meaning;
}

void setMeaning(Profile& profile, const CodeTable& table, const std::string& code,
                const std::optional<std::string>& meaning) {
    for (auto* list : listsOf(profile, table)) {
        const auto row =
            std::find_if(list->begin(), list->end(), [&](const Code& it) { return lowered(it.code) == lowered(code); });
        if (row == list->end() && meaning)
            list->push_back({code, *meaning});
        else if (meaning)
            row->meaning = *meaning;
        else if (row != list->end())
            list->erase(row);
    }
}

void forgetMeanings(Profile& profile) {
    for (GridSpec& grid : profile.grids)
        for (CellPart& part : grid.parts) part.codes.clear();
    for (GoalSpec& goal : profile.goals) goal.targets.clear();
    for (SettingSpec& setting : profile.settings) setting.codes.clear();
}

void guessMeanings(Profile& profile, const std::vector<CountedCode>& codes, std::span<const Element> elements) {
    std::optional<CodeTable> colored;
    for (auto first = codes.begin(); first != codes.end();) {
        const CodeTable table = first->table;
        const auto end = std::find_if(first, codes.end(), [&](const CountedCode& it) { return it.table != table; });
        const TableCodes own(&*first, static_cast<std::size_t>(end - first));
        first = end;
        if (!listsOf(profile, table).front()->empty()) continue;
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
        if (table.kind == CodeTable::Kind::Targets && listsOf(profile, table).front()->empty())
            setMeaning(profile, table, "", "");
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
