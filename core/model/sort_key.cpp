#include "core/model/sort_key.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "core/base/hash.h"
#include "core/base/names.h"

namespace mw {
namespace {

constexpr int kLetters = 26;

struct SortKey {
    std::string_view name;
    std::string_view fraction;  ///< In base 26, with `a` as 0, and no `a` at its end.
};

SortKey split(std::string_view key) {
    const std::size_t mark = key.find_last_not_of("abcdefghijklmnopqrstuvwxyz");
    if (mark == std::string_view::npos || key[mark] != '~') return {key, {}};
    const std::string_view letters = key.substr(mark + 1);
    return {key.substr(0, mark), letters.substr(0, letters.find_last_not_of('a') + 1)};
}

/// Text whose plain order is the natural order of the names: each number is led by its length.
std::string naturalForm(std::string_view name) {
    constexpr std::string_view kDigits = "0123456789";
    const std::string lower = lowered(name);
    std::string form;
    for (std::size_t at = 0; at < lower.size();) {
        const std::size_t end = std::min(lower.find_first_not_of(kDigits, at), lower.size());
        if (end == at) {
            form += lower[at++];
            continue;
        }
        const std::size_t first = std::min(lower.find_first_not_of('0', at), end);
        form.append(end - first, '9').append("0").append(lower, first, end - first);
        at = end;
    }
    return form;
}

/// The result stays below `high` whatever letters are appended to it. No `high` means 1.
std::string fractionBetween(std::string_view low, std::optional<std::string_view> high) {
    // Levels are mostly added at an end, so small steps there keep the keys short.
    const bool appends = !high && !low.empty();
    const bool prepends = high && low.empty();
    std::string result;
    for (std::size_t at = 0;; ++at) {
        const int least = at < low.size() ? low[at] - 'a' : 0;
        const int most = high ? (*high)[at] - 'a' : kLetters;
        if (most - least > 1)
            return result + static_cast<char>('a' + (appends ? least + 1 : prepends ? most - 1 : (least + most) / 2));
        result += static_cast<char>('a' + least);
        if (most > least) high.reset();
    }
}

}  // namespace

bool sortsBefore(std::string_view first, std::string_view second) {
    const auto rank = [](const SortKey& key) { return std::tuple(naturalForm(key.name), key.name, key.fraction); };
    return rank(split(first)) < rank(split(second));
}

std::string sortKeyBetween(std::string_view before, std::string_view after, std::string_view salt) {
    const SortKey low = split(before);
    const SortKey high = split(after);
    const bool sharesName = low.name == high.name && low.fraction < high.fraction;
    std::string key = std::string(low.name) + '~' +
                      fractionBetween(low.fraction, sharesName ? std::optional(high.fraction) : std::nullopt);
    Hash hash;
    hash.add(salt);
    std::uint64_t bits = hash.value();
    for (int count = 0; count < 3; ++count, bits /= kLetters - 1) key += static_cast<char>('b' + bits % (kLetters - 1));
    return key;
}

}  // namespace mw
