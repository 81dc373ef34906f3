#include "app/panels/checks/link_check.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include "core/analysis/playtest.h"
#include "core/analysis/solve.h"

namespace mw {
namespace {

// In milliseconds.
constexpr int kSearchDelay = 60;
constexpr int kFirstSearch = 2'000;
constexpr int kLongSearch = 60'000;
constexpr int kSampling = 2'000;

constexpr int kRandomGames = 500;
constexpr int kOtherDeals = 20;

std::function<bool()> stopAfter(int milliseconds, const Job::Run& run) {
    return [deadline = QDeadlineTimer(milliseconds), run] { return run.stale() || deadline.hasExpired(); };
}

bool winsWith(const Level& level, const std::vector<Move>& solution) {
    Game game(level, previewSeed(level));
    for (const Move& link : solution)
        if (game.play(link)) break;
    return game.status() == Status::Won;
}

/// Emptying the board settles most levels. The solver takes over where something else stands in the way or wins.
void findWin(const Level& level, int milliseconds, const Job::Run& run, LinkCheck::Findings& findings) {
    const Clearance& clearance = *findings.clearance;
    findings.solution = clearance.solution;
    findings.win = clearance.proof;
    if (clearance.proof == Deal::Proof::Solved ? winsWith(level, clearance.solution) : mustEmptyBoard(level)) return;
    QElapsedTimer spent;
    spent.start();
    const auto timeUsed = [&] { return run.stale() ? 1 : static_cast<double>(spent.elapsed()) / milliseconds; };
    Solution solution = solve(level, {.threads = 1, .timeUsed = timeUsed, .takesAnyWin = true});
    findings.win = solution.result;
    if (findings.win != Deal::Proof::Solved) return;
    findings.solution = std::move(solution.moves);
    findings.clearance->leftover.clear();
}

void tryOtherDeals(const Level& level, const Job::Run& run, LinkCheck::Findings& findings) {
    const Grid<Token>& pieces = level.board.pieces;
    if (level.deal == Dealing::Fixed || std::none_of(pieces.begin(), pieces.end(), std::mem_fn(&Token::isRandom)))
        return;
    for (const auto stop = stopAfter(kSampling, run); findings.otherDeals < kOtherDeals && !stop();)
        if (deal(level, seedFor(level, level.seed + ++findings.otherDeals)).proof != Deal::Proof::Solved)
            ++findings.unprovedDeals;
}

}  // namespace

LinkCheck::LinkCheck(Workspace& workspace) : workspace_(workspace) {
    delay_.setSingleShot(true);
    delay_.setInterval(kSearchDelay);
    connect(&delay_, &QTimer::timeout, this, [this] { search(kFirstSearch); });
    connect(&workspace, &Workspace::changed, this, [this](Aspects what) {
        if (!what.testFlag(Aspect::Level)) return;
        job_.cancel();
        delay_.start();
        if (std::exchange(findings_, {}).clearance) emit changed();
    });
}

void LinkCheck::searchLonger() {
    findings_ = {};
    search(kLongSearch);
    emit changed();
}

void LinkCheck::search(int milliseconds) {
    const Document* document = workspace_.current();
    if (document == nullptr || !linksPairs(document->level().mode)) return;
    job_.start([this, milliseconds, level = document->sharedLevel()](const Job::Run& run) {
        Findings found;
        const auto tell = [&] {
            run.post([this, found] {
                findings_ = found;
                emit changed();
            });
        };
        found.clearance = findClearance(*level, previewSeed(*level), {.stop = stopAfter(milliseconds, run)});
        if (run.stale()) return;
        findWin(*level, milliseconds, run, found);
        tell();
        if (found.clearance->proof == Deal::Proof::Solved) tryOtherDeals(*level, run, found);
        // A game that the clock cuts short would hide its dead end.
        Level untimed = *level;
        if (runsClock(untimed)) untimed.seconds = 0;
        found.randomGames = playtest(
            untimed, {.bot = BotKind::Random, .runs = kRandomGames, .threads = 1, .stop = stopAfter(kSampling, run)});
        tell();
    });
}

}  // namespace mw
