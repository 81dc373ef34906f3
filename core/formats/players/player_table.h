#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/base/names.h"
#include "core/base/result.h"

/// Players' results as analytics tools export them: totals a level, rows a player and day, or one row an event.
namespace mw {

/// A table of events is far larger than any other file that is read.
constexpr std::size_t kPlayerTableBytes = std::size_t{256} << 20;

/// A row holds counts, of which two must be given, or else one event. `Count` says how often that happened.
enum class PlayerColumn : std::uint8_t { Level, Attempts, Wins, Losses, WinRate, Event, Result, Count };
template <>
struct EnumNames<PlayerColumn> {
    static constexpr std::array names{"level", "attempts", "wins", "losses", "winRate", "event", "result", "count"};
};
constexpr std::size_t kPlayerColumns = EnumNames<PlayerColumn>::names.size();

constexpr bool isOfEvents(PlayerColumn column) {
    return column >= PlayerColumn::Event;
}

/// How to take a table.
struct TableMapping {
    std::array<int, kPlayerColumns> columns{-1, -1, -1, -1, -1, -1, -1, -1};  ///< From 0, or -1 for none.
    int firstNumber = 1;  ///< What the table calls the pack's first level, if it gives places.

    int& operator[](PlayerColumn column) { return columns[static_cast<std::size_t>(column)]; }
    int operator[](PlayerColumn column) const { return columns[static_cast<std::size_t>(column)]; }
    bool has(PlayerColumn column) const { return (*this)[column] >= 0; }
    bool holdsEvents() const { return has(PlayerColumn::Event) || has(PlayerColumn::Result); }
};

/// What a table may call a level of the pack.
struct LevelNames {
    std::string name;
    std::string file;
    std::string id;
};

struct PlayerTable {
    std::string text;
    char separator = ',';
    int headerLine = 0;                ///< 0 if it has no header.
    std::vector<std::string> headers;  ///< One for each column, in UTF-8.
    std::vector<std::string> notes;    ///< What was assumed.
};

/// Finds the encoding, the separator and the header.
Result<PlayerTable> readPlayerTable(std::string_view bytes);

/// From the headers and the first rows. `levels` are in the pack's order.
TableMapping guessMapping(const PlayerTable& table, std::span<const LevelNames> levels);

/// `guess` changed by a text such as `level=Stage, wins=3, losses=`, which names columns by header or number.
Result<TableMapping> parseMapping(std::string_view text, const PlayerTable& table, TableMapping guess);

}  // namespace mw
