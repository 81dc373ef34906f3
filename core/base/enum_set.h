#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

#include "core/base/names.h"

namespace mw {

/// Some of the values of an enum that has EnumNames.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values) bits_ |= bit(value);
    }

    static constexpr EnumSet all() { return ofBits((std::uint64_t{1} << EnumNames<Enum>::names.size()) - 1); }
    /// The values that are declared before `end`.
    static constexpr EnumSet before(Enum end) { return ofBits(bit(end) - 1); }

    constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool hasAnyOf(EnumSet other) const { return (bits_ & other.bits_) != 0; }
    constexpr bool isWithin(EnumSet other) const { return except(other).empty(); }

    constexpr EnumSet with(Enum value, bool included = true) const {
        return ofBits(included ? bits_ | bit(value) : bits_ & ~bit(value));
    }
    constexpr EnumSet except(EnumSet other) const { return ofBits(bits_ & ~other.bits_); }
    constexpr void addIf(Enum value, bool wanted) { bits_ |= wanted ? bit(value) : 0; }

    template <class Visit>
    void forEach(Visit visit) const {
        for (std::uint64_t left = bits_; left != 0; left &= left - 1) visit(static_cast<Enum>(std::countr_zero(left)));
    }

    friend constexpr EnumSet operator|(EnumSet a, EnumSet b) { return ofBits(a.bits_ | b.bits_); }
    friend constexpr EnumSet operator&(EnumSet a, EnumSet b) { return ofBits(a.bits_ & b.bits_); }
    constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
    friend bool operator==(const EnumSet&, const EnumSet&) = default;

private:
    static constexpr std::uint64_t bit(Enum value) { return std::uint64_t{1} << static_cast<unsigned>(value); }
    static constexpr EnumSet ofBits(std::uint64_t bits) {
        EnumSet set;
        set.bits_ = bits;
        return set;
    }

    std::uint64_t bits_ = 0;
};

}  // namespace mw
