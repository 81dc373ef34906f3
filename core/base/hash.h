#pragma once

#include <cstdint>
#include <string_view>

namespace mw {

/// 64-bit FNV-1a. Files hold its results, so it never changes. It tells accidents apart, not forgeries.
class Hash {
public:
    /// Seven bits a byte, so that small numbers are quick and no number is the start of another.
    void add(std::uint64_t number) {
        for (; number >= 0x80; number >>= 7) addByte(static_cast<std::uint8_t>(number | 0x80));
        addByte(static_cast<std::uint8_t>(number));
    }

    void add(std::string_view text) {
        add(text.size());
        for (const char letter : text) addByte(static_cast<std::uint8_t>(letter));
    }

    std::uint64_t value() const { return value_; }

private:
    void addByte(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x100000001b3; }

    std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace mw
