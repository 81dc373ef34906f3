#pragma once

#include <algorithm>

#include "core/edit/region.h"
#include "core/review/members.h"

/// Tells which item of an edited list is which of the old one.
namespace mw::review {

/// Whether the two are versions of one thing, of which a list should not have both.
template <class T>
bool areRivals(const T& one, const T& other) {
    if constexpr (std::is_same_v<T, Goal> || std::is_same_v<T, GameName>)
        return one.type == other.type && one.target == other.target;
    else if constexpr (std::is_same_v<T, Wall>)
        return one.cell == other.cell && one.side == other.side;
    else if constexpr (std::is_same_v<T, Portal>)
        return (one.from && one.from == other.from) || (one.to && one.to == other.to);
    else if constexpr (IsFixture<T>)
        return !common(toRegion(cellsOf(one)), toRegion(cellsOf(other))).empty();
    else if constexpr (std::is_same_v<T, Enemy>)
        return one.line == other.line && one.column == other.column;
    else if constexpr (std::is_same_v<T, Comment>)
        return one.cell == other.cell;
    else if constexpr (std::is_same_v<T, Extra>)
        return one.key == other.key;
    else if constexpr (std::is_same_v<T, Quota> || std::is_same_v<T, SpawnChoice>)
        return one.piece == other.piece;
    else if constexpr (std::is_same_v<T, Booster>)
        return one.type == other.type;
    else if constexpr (std::is_same_v<T, RefillQueue>)
        return one.lane == other.lane;
    else if constexpr (requires { one.name; })
        return !one.name.empty() && one.name == other.name;
    else
        return one == other;
}

/// These have nothing that names them for good, so an edited one is told by its place among the others.
template <class T>
concept GoesByPlace = std::is_base_of_v<Fighter, T> || std::is_base_of_v<Effect, T> || std::is_same_v<T, Wave> ||
    std::is_same_v<T, Phase> || std::is_same_v<T, Behavior>;

/// 0 for two things that have nothing to do with each other.
template <class T>
int likenessOf(const T& one, const T& other) {
    int likeness = areRivals(one, other) ? 2 : 0;
    if constexpr (std::is_same_v<T, Enemy>) likeness += one.name == other.name ? 3 : 0;
    if constexpr (std::is_same_v<T, Wave>)
        for (const Enemy& enemy : one.enemies)
            for (const Enemy& candidate : other.enemies)
                if (enemy.name == candidate.name && areRivals(enemy, candidate)) likeness += enemy == candidate ? 2 : 1;
    return likeness;
}

constexpr int kUnmatched = -1;

struct ItemMatch {
    std::vector<int> oldOf;  ///< For each new item, the index of the old one that it was.
    std::vector<int> newOf;

    void pair(int oldIndex, int newIndex) {
        oldOf[newIndex] = oldIndex;
        newOf[oldIndex] = newIndex;
    }
    bool keepsOrder() const {
        std::vector<int> kept = oldOf;
        std::erase(kept, kUnmatched);
        return std::is_sorted(kept.begin(), kept.end());
    }
};

inline std::vector<int> unmatchedIn(const std::vector<int>& partners) {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(partners); ++index)
        if (partners[index] == kUnmatched) indices.push_back(index);
    return indices;
}

template <class T>
ItemMatch matchItems(const std::vector<T>& before, const std::vector<T>& after) {
    const int count = static_cast<int>(before.size());
    ItemMatch match{std::vector(after.size(), kUnmatched), std::vector(before.size(), kUnmatched)};
    // Of several equal items, each is first the one on its own place.
    for (int index = 0; before.size() == after.size() && index < count; ++index)
        if (before[index] == after[index]) match.pair(index, index);
    int next = 0;
    for (const int index : unmatchedIn(match.oldOf))
        for (int step = 0; step < count; ++step)
            if (const int old = (next + step) % count; match.newOf[old] == kUnmatched && before[old] == after[index]) {
                match.pair(old, index);
                next = old + 1;
                break;
            }
    std::vector<std::array<int, 3>> candidates;
    const std::vector<int> gone = unmatchedIn(match.newOf);
    for (const int index : unmatchedIn(match.oldOf))
        for (const int old : gone)
            if (const int likeness = likenessOf(before[old], after[index]); likeness > 0)
                candidates.push_back({-likeness, old, index});
    std::sort(candidates.begin(), candidates.end());
    for (const auto& [unlikeness, old, index] : candidates)
        if (match.newOf[old] == kUnmatched && match.oldOf[index] == kUnmatched) match.pair(old, index);
    if constexpr (GoesByPlace<T>)
        for (const int index : unmatchedIn(match.oldOf))
            if (before.size() == after.size() && match.newOf[index] == kUnmatched) match.pair(index, index);
    return match;
}

}  // namespace mw::review
