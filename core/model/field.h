#pragma once

#include <optional>
#include <type_traits>
#include <vector>

#include "core/model/layer.h"
#include "core/model/mode.h"

namespace mw {

enum class Presence : std::uint8_t {
    UnlessDefault,  ///< Left out of a level file when it has its default.
    Always,         ///< Always written, but optional in a file.
    Required,
    WhenUsed,  ///< Left out of an export too when it has its default.
};

/// What a member's type does not tell.
enum class Content : std::uint8_t {
    Plain,
    Word,     ///< A text in lower case.
    Name,     ///< A text that may name an element.
    Product,  ///< A text that spells a token, or is empty.
    Color,    ///< A number up to the mode's highest colour, or 0 for any.
    Radius,   ///< A number that a form shows as the square that it spans.
};

/// The part of a form that shows a field.
enum class Topic : std::uint8_t { None, Limits, Rules, Specials, Scoring, Body, Size, HitBy, Conduct, Timer };

/// All that is declared about one member of a record. Files, schemas, fingerprints and forms follow from it.
template <class Owner>
struct Field {
    struct Range {
        int least = 0;
        int most = limits::kCount;  ///< For a list, of its length.
    };
    struct Look {
        Topic topic = Topic::None;
        int place = 0;  ///< Lower comes first.
        const char* label = "";
        const char* words = nullptr;  ///< An enum's values, parted by `|`, or what a number of 0 means.
    };

    const char* key;
    const char* help = "";
    Range range{};
    Content content = Content::Plain;
    Presence presence = Presence::UnlessDefault;
    ModeSet modes = ModeSet::all();
    LayerSet layers = LayerSet::all();
    /// A flag uses it while it is on, and anything else while it differs from a new record's.
    std::optional<Mechanic> mechanic;
    bool (*when)(const Owner&) = nullptr;  ///< If given, the field matters only while this holds.
    Look look{};

    constexpr bool isAdded() const { return mechanic && kAddedMechanics.has(*mechanic); }
    constexpr bool suits(Mode mode) const { return modes.has(mode) && (!mechanic || allows(mode, *mechanic)); }
};

/// Specialised for a record, with `visit(row)`, which calls `row(field, member)` for each member, in file order.
template <class Owner>
struct Fields;

template <class T>
concept Described = requires {
    sizeof(Fields<T>);
};

template <class T>
concept IsList = std::is_same_v<T, std::vector<typename T::value_type>>;

/// Whether a member has a value that needs its field's mechanic.
template <class Owner, class T>
bool isInUse(const Owner& record, T Owner::*member) {
    if constexpr (std::is_same_v<T, bool>) {
        return record.*member;
    } else {
        static const Owner kNew{};
        return record.*member != kNew.*member;
    }
}

/// Calls `visit` with each `Wanted` in a value, however deep in its records and lists. It may change them.
template <class Wanted, class T, class Visit>
void forEachIn(T& value, const Visit& visit) {
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Plain, Wanted>) {
        visit(value);
    } else if constexpr (Described<Plain>) {
        Fields<Plain>::visit([&](const Field<Plain>&, auto member) { forEachIn<Wanted>(value.*member, visit); });
    } else if constexpr (IsList<Plain>) {
        for (auto& item : value) forEachIn<Wanted>(item, visit);
    } else if constexpr (requires { value.has_value(); }) {
        if (value) forEachIn<Wanted>(*value, visit);
    }
}

}  // namespace mw
