#include <algorithm>
#include <utility>

#include "core/analysis/bot.h"
#include "core/analysis/problems/review.h"
#include "core/analysis/tune.h"

namespace mw {
namespace {

/// A few games, for what no proof can tell. They get half as many moves again, so that a hard level draws no warning.
class Trial {
public:
    Trial(const Level& level, const std::function<bool()>& stop)
        : goals(level.goals.size()),
          moves(moveBudget(level) == 0 ? kEndlessMoves / 5 : std::min(limits::kMoves, moveBudget(level) * 3 / 2)),
          game_(Engine::create(withMoveBudget(level, moves))),
          bot_(BotKind::Player, *game_, stop, kStrongSkill),
          stop_(stop) {}

    struct Record {
        bool met = false;
        bool advanced = false;
        bool wonWithout = false;
    };

    /// Most levels are cleared of doubt by their first games.
    void run(int leastGames) {
        constexpr int kMostGames = 40;
        const auto isMet = [](const Record& goal) { return goal.met; };
        while (games < kMostGames && (games < leastGames || !std::all_of(goals.begin(), goals.end(), isMet)) && play())
            ++games;
    }

    std::vector<Record> goals;
    int moves;
    int games = 0;
    int timeouts = 0;

private:
    /// Says whether the game got to its end.
    bool play() {
        const Level& level = game_->level();
        const int cells = level.board.width() * level.board.height();
        bot_.beginGame(games);
        game_->deal(seedFor(level, level.seed + games));
        game_->open();
        for (watchGoals(); game_->isPlaying(); watchGoals()) {
            game_->listActions(actions_);
            effort_ -= cells * std::ssize(actions_);
            if (effort_ < 0 || (stop_ && stop_())) return false;
            game_->play(bot_.choose(*game_));
        }
        timeouts += game_->tally().loss == Loss::Timer ? 1 : 0;
        return true;
    }

    void watchGoals() {
        for (std::size_t index = 0; index < goals.size(); ++index) {
            const GoalProgress progress = game_->progress(index);
            goals[index].met |= progress.remaining == 0;
            goals[index].advanced |= progress.remaining < progress.total;
            goals[index].wonWithout |= progress.remaining > 0 && game_->tally().status == Status::Won;
        }
    }

    std::unique_ptr<Engine> game_;
    Bot bot_;
    const std::function<bool()>& stop_;
    std::vector<Action> actions_;
    std::int64_t effort_ = 2'500'000;  ///< In cells times moves weighed, so that the result is the same on any machine.
};

/// The painted timers that lose the game soonest.
std::vector<Cell> shortestFuses(const Level& level) {
    std::vector<Cell> cells;
    int shortest = limits::kTimer;
    for (const Layer layer : kLayers)
        for (const Cell cell : level.board.pieces.cells()) {
            const Token& token = level.board.layer(layer)[cell];
            const Element* element = token.timer > 0 ? findElement(level, token.element) : nullptr;
            if (element == nullptr || !element->does(Deed::Lose) || token.countdown() > shortest) continue;
            if (std::exchange(shortest, token.countdown()) != token.countdown()) cells.clear();
            cells.push_back(cell);
        }
    return cells;
}

}  // namespace

void reviewByPlaying(Review& review, const std::function<bool()>& stop) {
    constexpr int kFewestToJudge = 5;
    if (review.level.goals.empty()) return;
    Trial trial(review.level, stop);
    trial.run(review.hasOwnWin() ? kFewestToJudge : 1);
    const std::string evidence =
        " in " + amountOf(trial.games, "bot game") + " of up to " + amountOf(trial.moves, "move") + '.';
    if (trial.games >= kFewestToJudge && trial.timeouts == trial.games) {
        review.warning("short-fuse", "A timer ran out each time" + evidence,
                       "Give it more moves, or put it where a match can reach it.", shortestFuses(review.level));
        return;
    }
    for (int index = 0; index < std::ssize(trial.goals); ++index) {
        const auto isAboutIt = [&](const Problem& problem) { return problem.goal == index; };
        if (std::any_of(review.problems.begin(), review.problems.end(), isAboutIt)) continue;
        const Trial::Record& goal = trial.goals[index];
        const std::string title = "Goal " + std::to_string(index + 1);
        if (goal.wonWithout)
            review
                .warning("goal-optional",
                         title + " can be left open: " +
                             (linksPairs(review.level.mode) ? "an empty board" : "killing the last wave") +
                             " wins without it.",
                         "Lower its count, or remove it.")
                .goal = index;
        else if (!goal.met && trial.games >= kFewestToJudge)
            review
                .warning(goal.advanced ? "goal-unmet" : "goal-stalled",
                         title + (goal.advanced ? " was never met" : " never advanced") + evidence,
                         goal.advanced ? "Lower its count, or raise the limit."
                                       : "Check that play can get to its targets, and finish them.")
                .goal = index;
    }
}

}  // namespace mw
