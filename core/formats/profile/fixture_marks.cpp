#include "core/formats/profile/fixture_marks.h"

#include <algorithm>
#include <map>

#include "core/base/text.h"
#include "core/model/token_text.h"

namespace mw::gamefile {
namespace {

struct Mark {
    explicit Mark(std::string_view text)
        : name(text.substr(0, text.find(':'))), detail(text.substr(std::min(name.size() + 1, text.size()))) {}

    std::string_view name;
    std::string_view detail;
};

Result<std::vector<SpawnChoice>> spawnChoicesOf(std::string_view list, const Level& level) {
    std::vector<SpawnChoice> choices;
    while (!list.empty()) {
        const std::string_view entry = list.substr(0, list.find(','));
        list.remove_prefix(std::min(entry.size() + 1, list.size()));
        const std::size_t star = entry.find('*');
        const auto piece = parseToken(entry.substr(0, star), level);
        if (!piece) return piece.error();
        const int weight = star == std::string_view::npos ? 1 : parseDigits(entry.substr(star + 1)).value_or(0);
        if (!canEnter(*piece, level) || weight < 1 || weight > limits::kWeight ||
            choices.size() == limits::kSpawnerChoices)
            return Error{"a spawner cannot bring " + excerpt(entry)};
        choices.push_back({*piece, weight});
    }
    return choices;
}

std::string spawnerMark(const std::vector<SpawnChoice>& choices, const Level& level) {
    std::string mark = "spawner";
    for (const SpawnChoice& choice : choices) {
        mark.append(&choice == choices.data() ? ":" : ",").append(toText(choice.piece, level));
        if (choice.weight != 1) mark += '*' + std::to_string(choice.weight);
    }
    return mark;
}

std::string directed(std::string_view name, Direction direction) {
    return std::string(name) + ':' + std::string(nameOf(direction));
}

/// Where the next cell does not touch, the belt runs on as it came.
void markBelt(const Conveyor& belt, Grid<CellFacts>& facts) {
    Direction way = Direction::Right;
    const std::size_t count = belt.cells.size();
    for (std::size_t index = 0; index < count; ++index) {
        for (const Direction direction : kDirections)
            if (neighbor(belt.cells[index], direction) == belt.cells[(index + 1) % count] && (count > 2 || index == 0))
                way = direction;
        facts[belt.cells[index]].marks.insert(directed("belt", way));
    }
}

/// Open belts from their first cells, and then the loops.
std::vector<Conveyor> beltsOf(std::map<Cell, Cell> next) {
    std::set<Cell> fed;
    for (const auto& step : next) fed.insert(step.second);
    std::vector<Conveyor> belts;
    while (!next.empty() && belts.size() < limits::kConveyors) {
        auto step = std::find_if(next.begin(), next.end(), [&](const auto& it) { return !fed.contains(it.first); });
        if (step == next.end()) step = next.begin();
        Conveyor& belt = belts.emplace_back();
        while (step != next.end()) {
            const Cell to = step->second;
            belt.cells.push_back(step->first);
            next.erase(step);
            step = next.find(to);
        }
    }
    return belts;
}

void addPortalEnd(std::vector<Portal>& portals, std::optional<Cell> Portal::*end, Cell cell) {
    const auto open = std::find_if(portals.begin(), portals.end(), [&](const Portal& it) { return !(it.*end); });
    (open != portals.end() ? *open : portals.emplace_back()).*end = cell;
}

}  // namespace

Result<std::string> parseMark(std::string_view mark, const Level& level) {
    const std::string text = lowered(mark);
    const Mark parts(text);
    if (parts.name == "spawner") {
        const auto choices = spawnChoicesOf(parts.detail, level);
        return choices ? Result<std::string>(spawnerMark(*choices, level)) : choices.error();
    }
    const bool isDirected = parts.name == "wall" || parts.name == "gravity" || parts.name == "belt";
    const bool isPortal = parts.name == "portal-in" || parts.name == "portal-out";
    if (text == "exit" || (isDirected && named<Direction>(parts.detail)) ||
        (isPortal && (text == parts.name || parseDigits(parts.detail))))
        return text;
    return Error{excerpt('@' + text) +
                 " is not such as @exit, @spawner, @wall:right, @gravity:left, @belt:up, @portal-in:1 or @hits:2"};
}

void addMarks(const Level& level, Grid<CellFacts>& facts) {
    const Board& board = level.board;
    for (const Exit& exit : board.exits) facts[exit.cell].marks.insert("exit");
    for (const Spawner& spawner : board.spawners) facts[spawner.cell].marks.insert(spawnerMark(spawner.choices, level));
    for (const Pull& pull : board.gravity) facts[pull.cell].marks.insert(directed("gravity", pull.direction));
    for (const Conveyor& belt : board.conveyors) markBelt(belt, facts);
    for (const Wall& wall : board.walls) {
        facts[wall.cell].marks.insert(directed("wall", wall.side));
        if (const Cell beyond = neighbor(wall.cell, wall.side); facts.contains(beyond))
            facts[beyond].marks.insert(directed("wall", opposite(wall.side)));
    }
    int number = 0;
    for (const Portal& portal : board.portals) {
        const std::string suffix = std::to_string(++number);
        if (portal.from) facts[*portal.from].marks.insert("portal-in:" + suffix);
        if (portal.to) facts[*portal.to].marks.insert("portal-out:" + suffix);
    }
}

void addFixtures(const Grid<CellFacts>& facts, const Level& level, Board& board) {
    std::map<int, std::vector<Portal>> portals;
    std::map<Cell, Cell> belts;
    for (const Cell cell : facts.cells())
        for (const std::string& text : facts[cell].marks) {
            const Mark mark(text);
            const Direction direction = named<Direction>(mark.detail).value_or(Direction::Down);
            const auto isFree = [&](const auto& list) { return list.empty() || list.back().cell != cell; };
            const Wall wall = normalized({cell, direction}, board);
            if (mark.name == "exit") board.exits.push_back({cell});
            if (mark.name == "belt") belts[cell] = neighbor(cell, direction);
            if (mark.name == "gravity" && isFree(board.gravity)) board.gravity.push_back({cell, direction});
            if (mark.name == "spawner" && isFree(board.spawners))
                board.spawners.push_back({cell, *spawnChoicesOf(mark.detail, level)});
            if (mark.name == "wall" && std::find(board.walls.begin(), board.walls.end(), wall) == board.walls.end())
                board.walls.push_back(wall);
            if (mark.name.starts_with("portal"))
                addPortalEnd(portals[parseDigits(mark.detail).value_or(0)],
                             mark.name == "portal-in" ? &Portal::from : &Portal::to, cell);
        }
    for (const auto& numbered : portals)
        board.portals.insert(board.portals.end(), numbered.second.begin(), numbered.second.end());
    board.portals.resize(std::min<std::size_t>(board.portals.size(), limits::kPortals));
    board.conveyors = beltsOf(std::move(belts));
}

}  // namespace mw::gamefile
