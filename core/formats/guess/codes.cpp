#include "core/formats/guess/codes.h"

#include <utility>

#include "core/base/text.h"
#include "core/formats/guess/grids.h"
#include "core/formats/json_cursor.h"
#include "core/formats/profile/file_goals.h"
#include "core/formats/profile/file_grid.h"

namespace mw {
namespace {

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
    codes.reserve(counted.size());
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

void putCommonestFirst(Profile& profile, const std::vector<CountedCode>& codes) {
    std::for_each(codes.rbegin(), codes.rend(), [&](const CountedCode& code) {
        for (auto* list : listsOf(profile, code.table))
            std::stable_partition(list->begin(), list->end(),
                                  [&](const Code& it) { return equalIgnoringCase(it.code, code.code); });
    });
}

bool hasMeanings(const Profile& profile, const CodeTable& table) {
    return !listsOf(profile, table).front()->empty();
}

void forgetMeanings(Profile& profile) {
    for (GridSpec& grid : profile.grids)
        for (CellPart& part : grid.parts) part.codes.clear();
    for (GoalSpec& goal : profile.goals) goal.targets.clear();
    for (SettingSpec& setting : profile.settings) setting.codes.clear();
}

}  // namespace mw
