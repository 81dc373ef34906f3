#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace mw {

/// Counts values in bins that are under 1% wide, so that its memory does not grow with their number.
class Histogram {
public:
    void add(std::int64_t value);
    Histogram& operator+=(const Histogram& other);

    std::int64_t count() const { return count_; }
    /// Exact. These three are 0 while it is empty.
    double mean() const;
    std::int64_t lowest() const { return lowest_; }
    std::int64_t highest() const { return highest_; }
    /// About the value that this share of them lie below.
    std::int64_t quantile(double share) const;
    /// The counts in so many equal parts of the range from lowest() to highest().
    std::vector<std::int64_t> bars(int parts) const { return bars(parts, lowest_, highest_); }
    /// The same for any range. Values outside it count in the first or the last part.
    std::vector<std::int64_t> bars(int parts, std::int64_t low, std::int64_t high) const;

    friend bool operator==(const Histogram&, const Histogram&) = default;

private:
    std::map<std::int64_t, std::int64_t> bins_;  ///< By the value nearest to 0 that each holds.
    std::int64_t count_ = 0;
    std::int64_t lowest_ = 0;
    std::int64_t highest_ = 0;
    // The sum in two parts, which cannot overflow and, unlike a double, does not depend on the order of adding.
    std::int64_t sumHigh_ = 0;
    std::int64_t sumLow_ = 0;
};

}  // namespace mw
