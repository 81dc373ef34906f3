#pragma once

#include "core/analysis/counted_rate.h"

namespace mw {

struct SeedRate {
    std::uint64_t seed = 0;
    std::int64_t wins = 0;
    std::int64_t runs = 0;
    std::optional<double> predicted;  ///< The players' rate, if the games were those that a calibration needs.

    double winRate() const { return static_cast<double>(wins) / static_cast<double>(runs); }
    /// What a target means, and what seeds are ranked and kept by.
    double counted() const { return predicted.value_or(winRate()); }
    /// The ends count.
    bool liesIn(Interval band) const { return counted() >= band.low && counted() <= band.high; }
    friend bool operator==(const SeedRate&, const SeedRate&) = default;
};

/// The order of a ranking: the hardest first, and equals by their number.
bool isHarder(const SeedRate& one, const SeedRate& other);

/// The level's pool, and after it the numbers from `first` upward, without repeats.
std::vector<std::uint64_t> seedsToRank(const Level& level, int count, std::uint64_t first);

/// Plays `games.runs` games of each seed's deal and refills. A seed's rate depends neither on the threads nor on the
/// other seeds. After a stop, the ranking has the seeds that were finished.
/// `measured` is told of each seed, on any of the threads but never on two at once. It may be empty.
std::vector<SeedRate> rankSeeds(const Level& level, const std::vector<std::uint64_t>& seeds,
                                const PlaytestOptions& games,
                                const std::function<void(const SeedRate&)>& measured = {});

/// The seeds whose rates lie in `band`, in rising order, and no more than a pool holds.
std::vector<std::uint64_t> seedsWithin(const std::vector<SeedRate>& ranking, Interval band);

/// The level, dealt from these seeds, of which there is at least one.
Level withPool(Level level, std::vector<std::uint64_t> seeds);

/// Plays a pool in games that a ranking with the same options has not seen. Its seeds were picked partly for their
/// luck there, so their mean in the ranking lies too far from the level's.
Report confirmPool(const Level& pooled, PlaytestOptions games);

}  // namespace mw
