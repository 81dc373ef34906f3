#pragma once

#include "core/formats/players/player_table.h"

namespace mw {

struct PlayerResults {
    struct Totals {
        int place = 0;  ///< In the pack, from 0.
        std::int64_t attempts = 0;
        std::int64_t wins = 0;
    };
    /// The rows that name one level which the pack lacks.
    struct Unmatched {
        std::string level;
        int firstLine = 0;
        std::int64_t rows = 0;
        bool isAmbiguous = false;  ///< Or has twice.

        /// `"Bonus 3" (line 12, and 40 more rows)`
        std::string text() const;
    };

    std::vector<Totals> levels;        ///< In the pack's order. Each has attempts.
    std::vector<Unmatched> unmatched;  ///< In the table's order.
    std::vector<std::string> notes;    ///< What was assumed, and what was left out.
};

/// Which column is missing, if any.
std::optional<Error> faultOfMapping(const PlayerTable& table, const TableMapping& mapping);

/// Adds up the rows of each level. An error names the line and the cell, or is that of faultOfMapping.
Result<PlayerResults> tallyPlayers(const PlayerTable& table, const TableMapping& mapping,
                                   std::span<const LevelNames> levels);

}  // namespace mw
