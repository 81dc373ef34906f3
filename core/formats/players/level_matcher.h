#pragma once

#include <map>

#include "core/formats/players/player_table.h"

namespace mw {

/// Finds the levels that a table's cells stand for.
class LevelMatcher {
public:
    enum class Way : std::uint8_t { Name, File, Id, Place };
    struct Match {
        int place = -1;  ///< In the pack, from 0. -1 for none.
        Way way = Way::Name;
        bool isAmbiguous = false;
    };

    /// `firstNumber` is what the table calls the pack's first level.
    LevelMatcher(std::span<const LevelNames> levels, int firstNumber);

    /// All of a column's distinct cells at once, since `7` is a place only where most such cells are no names or files.
    std::vector<Match> match(const std::vector<std::string>& cells) const;

private:
    Match byText(std::string_view cell) const;

    std::array<std::map<std::string, int>, 3> places_;  ///< For each Way but the last. -1 where two levels share a key.
    int levels_;
    int firstNumber_;
};

}  // namespace mw
