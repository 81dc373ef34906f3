#include "tests/fit/lessons.h"

#include "core/edit/large.h"
#include "core/edit/library.h"
#include "core/edit/paint.h"
#include "core/edit/presets.h"
#include "tests/core/support/dice.h"

namespace mw::test {
namespace {

class LessonMaker : Dice {
public:
    LessonMaker(Mode mode, Random& random) : Dice(random) {
        level_.mode = mode;
        level_.rules = defaultRules(mode);
        const int width = between(7, 9);
        level_.board = Board(width, hasCombat(mode) ? between(5, 7) : between(7, 9), {.kind = Token::Kind::Random});
        level_.colors = tapsGroups(mode) ? between(4, 5) : oneOf(std::array{4, 5, 5, 5, 6});
    }

    Level make() {
        varyRules();
        if (hasCombat(level_.mode)) {
            addBattle();
            if (chance(30)) addElement(false);
            return level_;
        }
        cutCorners();
        for (int left = between(1, 3); left > 0; --left) addElement(level_.goals.empty() || chance(40));
        if (level_.goals.empty() || chance(20)) addTileGoal();
        return level_;
    }

private:
    void varyRules() {
        Rules& rules = level_.rules;
        rules.bombRadius = chance(20) ? 2 : 1;
        if (tapsGroups(level_.mode)) return;
        rules.flyers = chance(30);
        rules.colorlessSpecials = rules.swapFires = rules.tapFires = chance(25);
        rules.bombTwice = chance(20);
    }

    void addBattle() {
        level_.colors = 5;
        level_.battle = starterBattle(level_.board.width());
        const Wave first = level_.battle.waves.front();
        level_.battle.waves.assign(between(1, 3), first);
        for (Wave& wave : level_.battle.waves)
            for (Enemy& enemy : wave.enemies) {
                Enemy other = starterEnemy(between(0, kStarterEnemies - 1));
                std::tie(other.line, other.column, other.width) = std::tie(enemy.line, enemy.column, enemy.width);
                enemy = other;
            }
    }

    void paint(const Bounds& place, const Ink& ink) {
        const Board& board = level_.board;
        const int last = board.width() - place.width;
        for (const int column : {place.corner.column, last - place.corner.column})
            level_ = withCopies(level_, {{{place.corner.row, column}, place.width, place.height}}, ink);
    }

    void cutCorners() {
        const int size = between(0, 2);
        const bool atTop = chance(50);
        for (int row = 0; row < size; ++row)
            for (int column = 0; column < size - row; ++column)
                for (const int side : {column, level_.board.width() - 1 - column})
                    level_.board.pieces[{atTop ? row : level_.board.height() - 1 - row, side}] = {Token::Kind::Hole};
    }

    const Element& drawElement() {
        // Most levels of a real game are made of a few plain things.
        if (chance(45))
            return *findElement(level_, oneOf(std::array{"ice", "ice", "crate", "crate", "vase", "chain", "stone"}));
        for (;;) {
            const LibraryEntry entry =
                chance(20) ? libraryEntry(chance(50) ? "acorn" : "moss") : oneOf(elementLibrary());
            if (!entry.modes.has(level_.mode) || entry.element.name == "chest") continue;
            for (const Element& needed : missingLibraryElements(level_, entry.element.name))
                level_.elements.push_back(needed);
            return *findElement(level_, entry.element.name);
        }
    }

    static LibraryEntry libraryEntry(const std::string& name) {
        const auto isIt = [&](const LibraryEntry& entry) { return entry.element.name == name; };
        return *std::find_if(elementLibrary().begin(), elementLibrary().end(), isIt);
    }

    /// A band, a pair of columns or a block, in the left half.
    Bounds drawArea(const Element& element) {
        const int half = (level_.board.width() + 1) / 2;
        const int height = level_.board.height();
        const bool isRare = element.hits == 0 || element.spreads || !element.behaviors.empty() || element.width > 1;
        const int column = between(0, half - element.width);
        if (element.exits) return {{between(0, 2), column}, 1, 1};
        if (isRare) return {{between(2, height - element.height), column}, element.width, element.height};
        const int top = between(element.layer == Layer::Floor ? 1 : 3, height - 1);
        switch (between(0, element.layer == Layer::Floor ? 4 : 2)) {
        case 0: return {{top, 0}, half - between(0, 2), std::min(between(1, 2), height - top)};
        case 1: return {{top, column}, 1, height - top};
        default: return {{top, column}, half - column, height - top};
        }
    }

    void addElement(bool isGoal) {
        const Element element = drawElement();
        Ink ink{element.layer, element.token()};
        if (element.hits == 1 && element.layer != Layer::Rider && element.behaviors.empty() && !element.spreads)
            ink.token.hits = oneOf(std::array{1, 1, 2, 2, 3});
        const Bounds area = drawArea(element);
        for (int row = 0; row < area.height; row += element.height)
            for (int column = 0; column < area.width; column += element.width)
                paint({{area.corner.row + row, area.corner.column + column}, element.width, element.height}, ink);
        if (element.falls && element.width == 1 && element.hits > 0 && chance(30)) return addSupply(element, isGoal);
        if (isGoal || element.exits) addGoalFor(element);
    }

    void addSupply(const Element& element, bool isGoal) {
        if (!level_.board.spawners.empty()) return;
        const Cell cell{0, level_.board.width() / 2};
        level_.board.spawners.push_back({cell, {{{.kind = Token::Kind::Random}, 3}, {element.token(), 1}}});
        if (isGoal) level_.goals.push_back({GoalType::Collect, element.name, between(6, 14)});
    }

    void addGoalFor(const Element& element) {
        Goal goal{GoalType::Clear, element.name};
        if (element.exits) {
            goal.type = GoalType::Drop;
            if (element.swappable && !tapsGroups(level_.mode) && level_.board.exits.empty() && chance(30))
                for (int column = 2; column < level_.board.width() - 2; ++column)
                    level_.board.exits.push_back({{level_.board.height() - 1, column}});
        } else if (element.coats) {
            goal.type = GoalType::Cover;
        } else if (element.does(Deed::Collect) || (element.spreads && chance(30))) {
            goal = {GoalType::Collect, element.name, between(8, 16)};
        } else if (element.hits == 0 && element.layer != Layer::Rider) {
            const bool makes = element.does(Deed::Place) || element.does(Deed::Become);
            if (!makes) return;
            goal = {GoalType::Collect, element.behaviors.front().piece, element.does(Deed::Place) ? between(5, 12) : 2};
        }
        const auto isSame = [&](const Goal& other) { return other.target == goal.target; };
        if (std::none_of(level_.goals.begin(), level_.goals.end(), isSame)) level_.goals.push_back(goal);
    }

    void addTileGoal() {
        const int kind = between(0, 9);
        const std::string color = std::to_string(between(1, level_.colors));
        if (kind < 6)
            level_.goals.push_back({GoalType::Collect, color, between(25, 60)});
        else if (kind < 8)
            level_.goals.push_back({GoalType::Score, "", 1'000 * between(3, 8)});
        else if (kind < 9)
            level_.goals.push_back({GoalType::Collect, chance(50) ? "bomb" : "line", between(2, 5)});
        else
            level_.goals.push_back({GoalType::Collect, "line+line", 1});
    }

    Level level_;
};

}  // namespace

Level lessonLevel(Mode mode, Random& random) {
    return LessonMaker(mode, random).make();
}

}  // namespace mw::test
