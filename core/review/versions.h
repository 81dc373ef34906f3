#pragma once

#include <type_traits>

namespace mw::review {

/// What a merge starts from.
template <class T>
struct Versions {
    const T& base;
    const T& ours;
    const T& theirs;

    template <class Member>
    auto operator[](Member member) const {
        return Versions<std::remove_cvref_t<decltype(base.*member)>>{base.*member, ours.*member, theirs.*member};
    }

    /// The result, unless both sides changed it and disagree.
    const T* agreed() const { return ours == base ? &theirs : theirs == base || ours == theirs ? &ours : nullptr; }
};

}  // namespace mw::review
