#include "core/advice/draft/composer.h"

#include <algorithm>
#include <cmath>

#include "core/advice/copies.h"
#include "core/advice/draft/layout.h"
#include "core/advice/draft/waves.h"
#include "core/edit/goals.h"
#include "core/edit/large.h"

namespace mw {
namespace {

int paintedFor(const Goal& goal, const Level& level) {
    int painted = 0;
    for (const Copies& copies : copiesIn(level))
        if (asksFor(goal, *copies.element, level)) painted += static_cast<int>(copies.corners.size());
    return painted;
}

class Composer {
public:
    Composer(const Level& model, std::span<const Level> models, const DraftBrief& brief, Chance& chance)
        : model_(model), models_(models), brief_(brief), chance_(chance), level_(model), sheet_(drawSheet()) {}

    Level compose(double heft) {
        forgetTheModel();
        shapeBoard();
        Layout layout(level_, sheet_, brief_.locked, chance_);
        const std::vector<Habit> cast = drawCast();
        for (const Habit& habit : cast) {
            const double amount = heft * chance_.between(80, 125) / 100;
            const bool keeps = keepsOutline_ && cast.size() > 1 && habit.model == &model_ && chance_.happens(40);
            keeps ? layout.keep(habit) : layout.add(habit, amount);
        }
        addFixtures();
        adaptGoals(heft);
        if (hasCombat(level_.mode)) level_.battle.waves = drawWaves(level_, models_, chance_);
        if (linksPairs(level_.mode)) evenOutTiles();
        return level_;
    }

private:
    bool isAllowed(const std::string& name) const {
        return !brief_.elements ||
               std::find(brief_.elements->begin(), brief_.elements->end(), name) != brief_.elements->end();
    }

    Sheet drawSheet() {
        const bool isFixed = !brief_.locked.empty();
        // A figure that is mirrored from top to bottom as well would put obstacles where tiles enter.
        Symmetry own = symmetryOf(model_.board);
        if (own == Symmetry::None ? chance_.happens(75) : !linksPairs(model_.mode)) own = Symmetry::LeftRight;
        return {brief_.width == 0 || isFixed ? model_.board.width() : brief_.width,
                brief_.height == 0 || isFixed ? model_.board.height() : brief_.height, brief_.symmetry.value_or(own)};
    }

    void forgetTheModel() {
        const Level blank;
        std::tie(level_.id, level_.name, level_.notes, level_.order) =
            std::tie(blank.id, blank.name, blank.notes, blank.order);
        level_.comments.clear();
        level_.tags.clear();
        level_.seeds.clear();
        level_.script = {};
        level_.deal = Dealing::Random;
        level_.seed = static_cast<std::uint64_t>(chance_.between(1, 999'999));
        level_.board = Board(sheet_.width, sheet_.height, Token::random());
    }

    void shapeBoard() {
        const Board& old = model_.board;
        const bool isSameSize = old.width() == sheet_.width && old.height() == sheet_.height;
        const bool hasHoles =
            std::any_of(old.pieces.begin(), old.pieces.end(), [](const Token& it) { return it.isHole(); });
        keepsOutline_ =
            brief_.relatives && isSameSize && !brief_.symmetry && !linksPairs(level_.mode) && chance_.happens(50);
        Region holes;
        if (keepsOutline_) {
            for (const Cell cell : old.pieces.cells())
                if (old.pieces[cell].isHole()) holes.push_back(cell);
        } else if (hasHoles || !hasCombat(level_.mode)) {
            holes = drawOutline(sheet_, chance_);
        }
        if (linksPairs(level_.mode)) holes = withLinkShape(holes);
        for (const Cell cell : holes)
            level_.board.pieces[cell] = linksPairs(level_.mode) && !hasHoles ? Token{} : Token::hole();
        for (const Cell cell : clipped(withWholeElements(brief_.locked, old), level_.board))
            for (const Layer layer : kLayers) level_.board.layer(layer)[cell] = old.layer(layer)[cell];
    }

    /// A link board's shape is all of its design, so a figure is cut out of it too.
    Region withLinkShape(const Region& outline) {
        for (int trial = 0; trial < 20; ++trial)
            if (Region holes = united(outline, drawFigure(sheet_, chance_));
                holes.size() > outline.size() &&
                5 * std::ssize(holes) <= std::ptrdiff_t{2} * sheet_.width * sheet_.height)
                return holes;
        return outline;
    }

    /// Now and then one element of another level joins.
    std::vector<Habit> drawCast() {
        std::vector<Habit> cast = habitsOf(model_);
        std::erase_if(cast, [&](const Habit& habit) { return !isAllowed(habit.element->name); });
        const Level& other = chance_.oneOf(models_);
        std::vector<Habit> guests = other.mode == model_.mode ? habitsOf(other) : std::vector<Habit>{};
        std::erase_if(guests, [&](const Habit& guest) { return !canJoin(guest, cast); });
        if (!guests.empty() && cast.size() < 3 && chance_.happens(cast.size() < 2 ? 65 : 25)) {
            const Habit& guest = cast.emplace_back(chance_.oneOf(guests));
            if (findElement(level_, guest.element->name) == nullptr) level_.elements.push_back(*guest.element);
            for (const Goal& goal : other.goals)
                if (goal.target == guest.element->name && goal.type == GoalType::Clear && chance_.happens(70))
                    level_.goals.push_back(goal);
        }
        // What needs room comes first, single things keep out of the figures, and floors lie under the rest.
        const auto turnOf = [](const Habit& it) {
            return it.element->layer == Layer::Floor ? 3 : it.copies.front().isLarge() ? 0 : it.isScattered ? 2 : 1;
        };
        std::stable_sort(cast.begin(), cast.end(),
                         [&](const Habit& a, const Habit& b) { return turnOf(a) < turnOf(b); });
        return cast;
    }

    /// Only what makes sense by itself: it breaks, makes nothing, and is wanted by no goal but for being in the way.
    bool canJoin(const Habit& guest, const std::vector<Habit>& cast) const {
        const Element& element = *guest.element;
        const Element* known = findElement(level_, element.name);
        const auto clashes = [&](const Habit& it) {
            return it.element->name == element.name ||
                   (element.layer == Layer::Floor && it.element->layer == Layer::Floor);
        };
        const bool isHit = element.hitByClearBeside || element.hitByClearOn || element.hitBySpecial;
        return isAllowed(element.name) && (known == nullptr || *known == element) && element.hits > 0 && isHit &&
               element.behaviors.empty() && element.leaves.empty() && element.emits.empty() &&
               element.color <= level_.colors && std::none_of(cast.begin(), cast.end(), clashes);
    }

    std::optional<Cell> headOf(int column) const {
        for (Cell cell{0, column}; cell.row < sheet_.height; ++cell.row)
            if (!level_.board.pieces[cell].isHole()) return cell;
        return std::nullopt;
    }

    /// The model's special spawners go to the heads of new lanes, and its belt to a whole row.
    void addFixtures() {
        const auto isWanted = [&](const Spawner& spawner) {
            const auto brings = [&](const SpawnChoice& it) {
                return !it.piece.element.empty() && isAllowed(it.piece.element);
            };
            return std::any_of(spawner.choices.begin(), spawner.choices.end(), brings);
        };
        const std::vector<Spawner>& old = model_.board.spawners;
        const auto kind = std::find_if(old.begin(), old.end(), isWanted);
        if (!old.empty()) level_.rules.refill = true;
        if (kind == old.end()) level_.quotas.clear();
        if (kind != old.end()) level_.rules.gravity = Direction::Down;
        Region lanes;
        const auto wanted = std::min<std::ptrdiff_t>(std::count_if(old.begin(), old.end(), isWanted), sheet_.width - 2);
        for (int trial = 0; trial < 4 * sheet_.width && std::ssize(lanes) < wanted; ++trial) {
            const int column = chance_.between(1, sheet_.width - 2);
            lanes = united(lanes, toRegion({{0, column}, {0, sheet_.width - 1 - column}}));
        }
        for (const Cell lane : lanes)
            if (const std::optional<Cell> head = headOf(lane.column))
                level_.board.spawners.push_back({*head, kind->choices});
        if (!model_.board.conveyors.empty()) addBelt();
    }

    void addBelt() {
        for (int trial = 0; trial < sheet_.height; ++trial) {
            const int row = chance_.between(2, sheet_.height - 2);
            const Region cells = clipped(Bounds{{row, 0}, sheet_.width, 1}.cells(), level_.board);
            const auto isClear = [&](Cell cell) {
                return !level_.board.pieces[cell].isHole() && !level_.board.pieces[cell].isLarge();
            };
            if (cells.empty() || !std::all_of(cells.begin(), cells.end(), isClear)) continue;
            level_.board.conveyors.push_back({cells});
            return;
        }
    }

    void adaptGoals(double heft) {
        const std::vector<std::string> before = castOf(model_);
        const std::vector<std::string> now = castOf(level_);
        std::erase_if(level_.goals, [&](const Goal& goal) {
            const auto isIn = [&](const auto& names) {
                return std::find(names.begin(), names.end(), goal.target) != names.end();
            };
            return !isIn(now) &&
                   (isIn(before) || (goal.type == GoalType::Clear && findElement(level_, goal.target) != nullptr));
        });
        for (Goal& goal : level_.goals) {
            if (goal.count == 0) continue;
            // A goal that took its count from the board does so again.
            const int painted = paintedFor(goal, model_);
            const double scale = painted >= goal.count ? static_cast<double>(paintedFor(goal, level_)) / painted : heft;
            const int round = goal.count >= 1'000 ? 100 : 1;
            const int count = static_cast<int>(std::clamp<double>(goal.count * scale, round, limits::kCount));
            goal.count = count / round * round;
        }
        if (level_.goals.empty() && !model_.goals.empty()) level_ = withGoalAdded(level_);
    }

    void evenOutTiles() {
        Grid<Token>& pieces = level_.board.pieces;
        const auto tilesOn = [](const Grid<Token>& grid) {
            return std::count_if(grid.begin(), grid.end(),
                                 [](const Token& it) { return it.isRandom() || it.isTile(); });
        };
        for (Cell cell{sheet_.height / 2, sheet_.width / 2}; tilesOn(pieces) % 2 != 0 && cell.row >= 0; --cell.row)
            if (pieces[cell] == Token::random()) pieces[cell] = {};
        if (level_.seconds > 0)
            level_.seconds = static_cast<int>(std::clamp<std::ptrdiff_t>(
                level_.seconds * tilesOn(pieces) / std::max<std::ptrdiff_t>(1, tilesOn(model_.board.pieces)), 1,
                limits::kSeconds));
    }

    const Level& model_;
    std::span<const Level> models_;
    const DraftBrief& brief_;
    Chance& chance_;
    Level level_;
    Sheet sheet_;
    bool keepsOutline_ = false;
};

}  // namespace

std::vector<std::string> castOf(const Level& level) {
    std::vector<std::string> names;
    for (const Copies& copies : copiesIn(level)) names.push_back(copies.element->name);
    forEachIn<Token>(level.board.spawners, [&](const Token& token) {
        if (!token.element.empty() && std::find(names.begin(), names.end(), token.element) == names.end())
            names.push_back(token.element);
    });
    return names;
}

Level composeLevel(const Level& model, std::span<const Level> models, const DraftBrief& brief, double heft,
                   Chance& chance) {
    return Composer(model, models, brief, chance).compose(heft);
}

}  // namespace mw
