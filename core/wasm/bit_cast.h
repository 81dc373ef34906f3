#pragma once

// The standard library of Emscripten 3.1.6 lacks std::bit_cast. Every file of the module starts with this one.
#include <version>

#ifndef __cpp_lib_bit_cast
namespace std {

template <class To, class From>
constexpr To bit_cast(const From& from) noexcept {
    return __builtin_bit_cast(To, from);
}

}  // namespace std
#endif
