#pragma once

#include <optional>

#include "core/model/replay.h"

namespace mw {

/// One game of a tester on the playable page.
struct Attempt {
    static constexpr int kBestRating = 5;

    std::string id;  ///< It stays the same while the game goes on.
    int number = 1;  ///< Its level's place on the page, from 1.
    std::optional<int> rating;
    Replay replay;

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// What one tester saves.
struct TesterResults {
    std::string pack;  ///< The name of the pack or level on the page.
    std::string tester;
    std::vector<Attempt> attempts;

    friend bool operator==(const TesterResults&, const TesterResults&) = default;
};

}  // namespace mw
