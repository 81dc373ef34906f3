#include "core/analysis/histogram.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace mw {
namespace {

constexpr int kBinBits = 8;
constexpr std::int64_t kSumSplit = std::int64_t{1} << 26;

}  // namespace

void Histogram::add(std::int64_t value) {
    const auto size = static_cast<std::uint64_t>(std::abs(value));
    const std::int64_t binWidth = std::int64_t{1} << std::max(0, static_cast<int>(std::bit_width(size)) - kBinBits);
    ++bins_[value / binWidth * binWidth];
    lowest_ = count_ == 0 ? value : std::min(lowest_, value);
    highest_ = count_ == 0 ? value : std::max(highest_, value);
    ++count_;
    sumHigh_ += value / kSumSplit;
    sumLow_ += value % kSumSplit;
}

Histogram& Histogram::operator+=(const Histogram& other) {
    if (other.count_ == 0) return *this;
    for (const auto& [bin, held] : other.bins_) bins_[bin] += held;
    lowest_ = count_ == 0 ? other.lowest_ : std::min(lowest_, other.lowest_);
    highest_ = count_ == 0 ? other.highest_ : std::max(highest_, other.highest_);
    count_ += other.count_;
    sumHigh_ += other.sumHigh_;
    sumLow_ += other.sumLow_;
    return *this;
}

double Histogram::mean() const {
    return count_ == 0 ? 0
                       : (static_cast<double>(sumHigh_) * kSumSplit + static_cast<double>(sumLow_)) /
                             static_cast<double>(count_);
}

std::int64_t Histogram::quantile(double share) const {
    auto before = static_cast<std::int64_t>(share * static_cast<double>(count_));
    for (const auto& [bin, held] : bins_) {
        before -= held;
        if (before < 0) return std::clamp(bin, lowest_, highest_);
    }
    return highest_;
}

std::vector<std::int64_t> Histogram::bars(int parts, std::int64_t low, std::int64_t high) const {
    std::vector<std::int64_t> counts(parts);
    const double span = static_cast<double>(high - low) + 1;
    for (const auto& [bin, held] : bins_)
        counts[static_cast<int>(static_cast<double>(std::clamp(bin, low, high) - low) / span * parts)] += held;
    return counts;
}

}  // namespace mw
