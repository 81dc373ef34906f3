#pragma once

#include <map>

#include "core/model/attempt.h"

namespace mw {

/// Whether the tester brought a special or used a booster, which the bots do not.
bool usesBoosters(const Replay& replay);

struct AttemptTotals {
    int attempts = 0;  ///< With the unfinished ones, which count as lost.
    int wins = 0;
    int boostedWins = 0;
    int unfinished = 0;
    int ratings = 0;
    int ratingSum = 0;

    double winRate() const { return static_cast<double>(wins) / attempts; }
    std::optional<double> meanRating() const {
        return ratings > 0 ? std::optional(static_cast<double>(ratingSum) / ratings) : std::nullopt;
    }
};

/// Verified attempts, each once, by the fingerprint of their level.
class AttemptBook {
public:
    struct Entry {
        std::string tester;
        Attempt attempt;

        friend bool operator==(const Entry&, const Entry&) = default;
    };
    enum class Added : std::uint8_t {
        New,
        Updated,  ///< The tester has played on in it, or rated it, since an earlier file.
        Known,
    };

    Added add(const std::string& tester, const Attempt& attempt);

    bool empty() const { return entries_.empty(); }
    /// In the order of adding. They last until the next `add`.
    std::vector<const Entry*> at(const std::string& fingerprint) const;
    AttemptTotals totalsAt(const std::string& fingerprint) const;
    /// How many replays name this level file, and have another fingerprint.
    int atOtherVersions(const std::string& levelFile, const std::string& fingerprint) const;

private:
    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> byId_;
    std::multimap<std::string, std::size_t> byFingerprint_;
};

}  // namespace mw
