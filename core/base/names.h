#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace mw {

/// Specialised beside an enum, with `names`: an array of its values' names in files, in order.
template <class Enum>
struct EnumNames;

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    return EnumNames<Enum>::names[static_cast<std::size_t>(value)];
}

/// ASCII only, so that no locale changes what a file means.
inline std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return result;
}

/// The value with this name, in any letter case.
template <class Enum>
std::optional<Enum> named(std::string_view name) {
    const std::string wanted = lowered(name);
    for (std::size_t index = 0; index < EnumNames<Enum>::names.size(); ++index)
        if (lowered(EnumNames<Enum>::names[index]) == wanted) return static_cast<Enum>(index);
    return std::nullopt;
}

}  // namespace mw
