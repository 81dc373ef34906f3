#include "core/modes/link/search.h"

#include <unordered_set>

#include "core/modes/link/impossibility.h"
#include "core/modes/link/links.h"

namespace mw {
namespace {

/// Depth first, with restarts. A wrong early move can hide behind a vast tree, so each run gives up after a while and
/// the next takes the moves in another order. Boards that are proved dead stay known, so the runs add up to a proof.
class Search {
public:
    Search(const LinkPlan& plan, const LinkState& start, const SearchBudget& budget)
        : plan_(plan), start_(start), state_(start), budget_(budget), stateBytes_(bytesInUse(plan, start)) {
        start.colors.tiles.forEach([&](int cell) { hasBlanks_ = hasBlanks_ || isBlank(start.colors.at(cell)); });
        // What a blank becomes is forgotten here, which is right only if nothing but its partner can tell.
        exact_ = !hasBlanks_ || (start.covers.none() && plan.usesOnly(kKindBlindMechanics));
    }

    LinkVerdict run() {
        constexpr int kQuickRuns = 16;
        const bool hopeless = hasUnpairedTile(plan_, start_) || unreachableTiles(plan_, start_).any();
        std::int64_t allowance = start_.colors.tiles.count() + 8;
        for (int attempt = 0; !spent_ && !(hopeless && attempt == kQuickRuns); ++attempt) {
            prunes_ = attempt >= kQuickRuns;
            const Outcome outcome = descend(allowance);
            if (outcome == Outcome::Cleared) return {Deal::Proof::Solved, line_};
            if (outcome == Outcome::Exhausted)
                return {exact_ ? Deal::Proof::Unsolvable : Deal::Proof::Unknown, nearest_};
            if (prunes_) allowance += allowance / 32 + 1;
        }
        return {hopeless ? Deal::Proof::Unsolvable : Deal::Proof::Unknown, nearest_};
    }

private:
    enum class Outcome : std::uint8_t { Cleared, Exhausted, GaveUp };
    struct Frame {
        std::uint64_t hash;
        std::size_t firstOption;
    };

    static constexpr std::size_t kDeepest = 4096;
    static constexpr std::size_t kMostRemembered = 4'000'000;

    bool spend() {
        constexpr int kPollEvery = 64;
        ++nodes_;
        spent_ = (budget_.nodes > 0 && nodes_ > budget_.nodes) ||
                 (nodes_ % kPollEvery == 0 && budget_.stop && budget_.stop());
        return !spent_;
    }

    /// Adds the moves that are worth trying, the likeliest last.
    void addOptions() {
        std::array<int, kFirstBlank> counts{};
        int tiles = 0;
        state_.colors.tiles.forEach([&](int cell) {
            ++counts[isBlank(state_.colors.at(cell)) ? 0 : state_.colors.at(cell)];
            ++tiles;
        });
        const auto isLastPair = [&](Action link) { return counts[0] == 0 && counts[state_.colors.at(link.from)] == 2; };
        const std::size_t first = options_.size();
        std::optional<Action> safe;
        Links(plan_, state_).find([&](Action link) {
            // The last two of a kind must pair at some time, and where nothing moves it cannot hurt to do it now.
            if (plan_.usesOnly(kOpeningMechanics) && isLastPair(link)) safe = link;
            options_.push_back(link);
            return safe.has_value();
        });
        if (options_.size() == first && tiles < fewestLeft_) {
            fewestLeft_ = tiles;
            nearest_ = line_;
        }
        if (safe || (prunes_ && options_.size() > first + 1 && unreachableTiles(plan_, state_).any())) {
            options_.resize(first);
            if (safe) options_.push_back(*safe);
            return;
        }
        std::span<Action> added = std::span(options_).subspan(first);
        random_.shuffle(added);
    }

    /// Opens a frame for the board as it stands, unless that is known to be dead.
    bool enter() {
        const std::uint64_t hash = hashOf(plan_, state_);
        if (dead_.contains(hash)) return false;
        frames_.push_back({hash, options_.size()});
        saved_.resize(std::max(saved_.size(), frames_.size() * stateBytes_));
        std::memcpy(&saved_[(frames_.size() - 1) * stateBytes_], &state_, stateBytes_);
        if (frames_.size() < kDeepest)
            addOptions();
        else
            exact_ = false;
        return true;
    }

    Outcome descend(std::int64_t allowance) {
        frames_.clear();
        options_.clear();
        line_.clear();
        copyState(plan_, start_, state_);
        if (state_.colors.tiles.none()) return Outcome::Cleared;
        enter();
        while (!frames_.empty()) {
            if (options_.size() == frames_.back().firstOption) {
                if (dead_.size() < kMostRemembered) dead_.insert(frames_.back().hash);
                frames_.pop_back();
                continue;
            }
            if (allowance-- == 0 || !spend()) return Outcome::GaveUp;
            std::memcpy(static_cast<void*>(&state_), &saved_[(frames_.size() - 1) * stateBytes_], stateBytes_);
            line_.resize(frames_.size());
            line_.back() = options_.back();
            options_.pop_back();
            advance(plan_, state_, line_.back());
            if (state_.colors.tiles.none()) return Outcome::Cleared;
            enter();
        }
        return Outcome::Exhausted;
    }

    const LinkPlan& plan_;
    const LinkState& start_;
    LinkState state_;
    const SearchBudget& budget_;
    std::size_t stateBytes_;
    Random random_;
    bool hasBlanks_ = false;
    bool exact_ = true;
    bool prunes_ = false;
    bool spent_ = false;
    std::int64_t nodes_ = 0;
    std::vector<Frame> frames_;
    std::vector<std::byte> saved_;
    std::vector<Action> options_;
    std::vector<Action> line_;
    std::vector<Action> nearest_;
    int fewestLeft_ = LinkCells::kBits;
    std::unordered_set<std::uint64_t> dead_;
};

}  // namespace

LinkVerdict searchLinks(const LinkPlan& plan, const LinkState& start, const SearchBudget& budget) {
    return Search(plan, start, budget).run();
}

}  // namespace mw
