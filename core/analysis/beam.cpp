#include "core/analysis/beam.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>
#include <tuple>

#include "core/analysis/crew.h"

namespace mw {
namespace {

/// How a position is reached from the step before.
struct Origin {
    int parent;
    Action action;
};

struct Child {
    std::int64_t value;
    std::uint64_t key;
    Origin origin;
};

/// A total order, so that it does not matter which worker found which child.
bool ranksAbove(const Child& a, const Child& b) {
    return std::tie(a.value, a.key, a.origin.parent, a.origin.action) >
           std::tie(b.value, b.key, b.origin.parent, b.origin.action);
}

struct Ending {
    Child child;
    std::size_t step;
    Status status;
    std::int64_t score;
    int moves;
};

constexpr int kWorthAThread = 8;  // Positions of a usual step.

class Beam {
public:
    Beam(const Engine& start, const BeamOptions& options)
        : options_(options),
          evaluate_(start.tables(), options.objective, options.favorite),
          blur_(options.variant == 0 ? 0 : evaluate_.margin()),
          width_(options.width),
          stateSize_(start.stateSize()),
          workers_(std::clamp(std::max(options.width, options.widest / 4) / kWorthAThread, 1, options.workers)),
          crew_(static_cast<int>(workers_.size())),
          states_(stateSize_) {
        for (Worker& worker : workers_) worker.game = start.clone();
        start.save(states_.data());
        result_ = {.status = start.tally().status, .score = start.tally().score, .moves = start.tally().movesPlayed};
    }

    BeamResult run() {
        for (int size = result_.status == Status::Playing ? 1 : 0; size > 0 && !hasWon();) {
            // A wide step is cut into slices, between which a budget of nodes gives a repeatable stop.
            constexpr int kSlice = 4'096;
            const std::int64_t nodesBefore = result_.nodes;
            for (int first = 0; first < size && !result_.stopped; first += kSlice) {
                share(first, std::min(size, first + kSlice),
                      [&](Worker& worker, int parent) { expand(worker, parent); });
                collect();
                result_.stopped = interrupted_ || (options_.stop && options_.stop(result_.nodes));
            }
            if (result_.stopped) break;
            const double movesEach = static_cast<double>(result_.nodes - nodesBefore) / size;
            size = advance();
            widenFor(movesEach);
        }
        if (!best_ && !history_.empty() && !history_.back().empty()) return unfinished();
        if (best_) {
            result_.line = lineTo(best_->step, best_->child.origin);
            std::tie(result_.status, result_.score, result_.moves) =
                std::tie(best_->status, best_->score, best_->moves);
        }
        return result_;
    }

private:
    struct alignas(64) Worker {
        std::unique_ptr<Engine> game;
        std::vector<Action> actions;
        std::vector<Child> children;
        std::optional<Ending> best;
        std::int64_t nodes = 0;
        int movesUntilAsking = 16;
        bool cutShort = false;
        bool narrowed = false;
    };

    bool hasWon() const { return options_.objective == Objective::Win && best_ && best_->status == Status::Won; }

    /// Whether a board can be cleared is decided in its last moves.
    void widenFor(double movesEach) {
        if (options_.widest <= options_.width) return;
        if (firstMoves_ == 0) firstMoves_ = movesEach;
        const double scarcity = firstMoves_ / std::max(movesEach, 1.0);
        width_ =
            static_cast<int>(std::clamp<double>(options_.width * scarcity * scarcity, options_.width, options_.widest));
    }

    template <class Work>
    void share(int first, int end, Work work) {
        constexpr int kChunk = 2;
        std::atomic<int> next = first;
        crew_.share([&](int worker) {
            for (int start = next.fetch_add(kChunk); start < end; start = next.fetch_add(kChunk))
                for (int index = start; index < std::min(end, start + kChunk); ++index) work(workers_[worker], index);
        });
    }

    bool goesOn(Worker& worker) {
        if (--worker.movesUntilAsking <= 0) {
            // A plain move with no cascade takes less time than reading the clock.
            const Tables& tables = worker.game->tables();
            worker.movesUntilAsking = tables.simple && !tables.uses(Mechanic::Refills) ? 1'024 : 16;
            if (options_.interrupt && options_.interrupt()) interrupted_ = true;
        }
        return !interrupted_.load(std::memory_order_relaxed);
    }

    static void keepBetter(std::optional<Ending>& best, const Ending& ending) {
        if (!best || ranksAbove(ending.child, best->child)) best = ending;
    }

    void expand(Worker& worker, int parent) {
        if (!goesOn(worker)) return;
        Engine& game = *worker.game;
        const std::byte* state = &states_[parent * stateSize_];
        game.load(state);
        game.listActions(worker.actions);
        worker.nodes += std::ssize(worker.actions);
        for (const Action action : worker.actions) {
            if (!goesOn(worker)) return;
            game.load(state);
            game.play(action);
            const Tally& tally = game.tally();
            const std::int64_t value = evaluate_(game);
            if (!game.isPlaying() || tally.movesPlayed >= options_.mostMoves) {
                worker.cutShort = worker.cutShort || game.isPlaying();
                keepBetter(
                    worker.best,
                    {{value, 0, {parent, action}}, history_.size(), tally.status, tally.score, tally.movesPlayed});
            } else if (value + blur_ < floor_) {
                worker.narrowed = true;
            } else {
                const auto counters =
                    static_cast<std::uint64_t>(tally.movesPlayed) << 16 | static_cast<std::uint64_t>(tally.shuffles);
                const std::uint64_t key = game.hash() + Random::mix(counters);
                const auto luck = static_cast<std::int64_t>(Random(key).at(options_.variant) >> 48) * blur_ >> 16;
                worker.children.push_back({value + luck, key, {parent, action}});
            }
        }
    }

    void collect() {
        for (Worker& worker : workers_) {
            children_.insert(children_.end(), worker.children.begin(), worker.children.end());
            worker.children.clear();
            if (worker.best) keepBetter(best_, *worker.best);
            result_.nodes += std::exchange(worker.nodes, 0);
            result_.cutShort = result_.cutShort || worker.cutShort;
            result_.narrowed = result_.narrowed || worker.narrowed;
        }
        dropTwins();
        if (std::ssize(children_) <= width_) return;
        std::nth_element(children_.begin(), children_.begin() + width_ - 1, children_.end(), ranksAbove);
        children_.resize(width_);
        floor_ = children_.back().value;
        result_.narrowed = true;
    }

    /// Of children that will play on alike, keeps the best.
    void dropTwins() {
        constexpr int kFree = -1;
        table_.assign(std::bit_ceil(2 * children_.size() + 1), kFree);
        int kept = 0;
        for (const Child& child : children_) {
            std::size_t slot = child.key & (table_.size() - 1);
            while (table_[slot] != kFree && children_[table_[slot]].key != child.key)
                slot = (slot + 1) & (table_.size() - 1);
            if (table_[slot] == kFree)
                children_[table_[slot] = kept++] = child;
            else if (ranksAbove(child, children_[table_[slot]]))
                children_[table_[slot]] = child;
        }
        children_.resize(kept);
    }

    /// Makes the chosen children the next step's positions, the best first. Returns how many there are.
    int advance() {
        std::sort(children_.begin(), children_.end(), ranksAbove);
        std::vector<Origin>& origins = history_.emplace_back();
        origins.reserve(children_.size());
        for (const Child& child : children_) origins.push_back(child.origin);
        children_.clear();
        floor_ = std::numeric_limits<std::int64_t>::min();
        nextStates_.resize(origins.size() * stateSize_);
        share(0, static_cast<int>(origins.size()), [&](Worker& worker, int index) {
            if (index > 0 && !goesOn(worker)) return;  // The best is kept for unfinished().
            worker.game->load(&states_[origins[index].parent * stateSize_]);
            worker.game->play(origins[index].action);
            worker.game->save(&nextStates_[index * stateSize_]);
        });
        states_.swap(nextStates_);
        return static_cast<int>(origins.size());
    }

    std::vector<Action> lineTo(std::size_t step, Origin last) const {
        std::vector<Action> line{last.action};
        while (step > 0) {
            last = history_[--step][last.parent];
            line.push_back(last.action);
        }
        std::reverse(line.begin(), line.end());
        return line;
    }

    BeamResult unfinished() {
        Engine& game = *workers_.front().game;
        game.load(states_.data());
        result_.line = lineTo(history_.size() - 1, history_.back().front());
        result_.score = game.tally().score;
        result_.moves = game.tally().movesPlayed;
        return result_;
    }

    const BeamOptions& options_;
    Evaluator evaluate_;
    std::int64_t blur_;
    int width_;
    double firstMoves_ = 0;  ///< Of the start.
    std::size_t stateSize_;
    std::vector<Worker> workers_;
    Crew crew_;
    std::vector<std::byte> states_;
    std::vector<std::byte> nextStates_;
    std::vector<Child> children_;
    std::int64_t floor_ = std::numeric_limits<std::int64_t>::min();  ///< A child below this cannot make the cut.
    std::vector<int> table_;
    std::vector<std::vector<Origin>> history_;
    std::optional<Ending> best_;
    std::atomic<bool> interrupted_ = false;
    BeamResult result_;
};

}  // namespace

BeamResult searchBeam(const Engine& start, const BeamOptions& options) {
    return Beam(start, options).run();
}

}  // namespace mw
