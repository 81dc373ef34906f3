#pragma once

#include <cstdint>
#include <utility>

namespace mw {

/// The independent sequences that one seed gives. Their numbers are part of the rules.
enum class Stream : std::uint8_t { Deal, Refill, Shuffle, Combat, Bot, Runs, Start, Pace };

/// SplitMix64. Its state is a counter, so any output of a sequence can be had without those before it.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t state) : state_(state) {}
    constexpr Random(std::uint64_t seed, Stream stream) : state_(Random(seed).at(static_cast<std::uint64_t>(stream))) {}

    constexpr std::uint64_t next() { return mix(state_ += kStep); }
    /// What next() would give after `index` other calls.
    constexpr std::uint64_t at(std::uint64_t index) const { return mix(state_ + kStep * (index + 1)); }

    /// From 0 to `bound` - 1. It always takes one output; the bias is below `bound` / 2^32.
    constexpr int below(int bound) { return scale(next(), bound); }
    static constexpr int scale(std::uint64_t output, int bound) {
        return static_cast<int>(((output >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    template <class List>
    constexpr void shuffle(List& list) {
        for (int size = static_cast<int>(list.size()); size > 1; --size) std::swap(list[size - 1], list[below(size)]);
    }

    static constexpr std::uint64_t mix(std::uint64_t value) {
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

private:
    static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;
    std::uint64_t state_ = 0;
};

}  // namespace mw
