#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/players/player_table.h"

/// What the headers and cells of analytics tables mean, however they are spelled.
namespace mw {

/// In lower case, and numbers without their leading zeros: `LevelNo_007` gives `level`, `no` and `7`.
std::vector<std::string> tableWords(std::string_view text);
bool meansLevel(std::string_view word);

/// A header such as `success` may name more than one.
bool headerMeans(std::string_view header, PlayerColumn column);
/// A world, an episode or the like, within which level numbers may start again.
bool headerMeansWorld(std::string_view header);

/// `End` is the end of an attempt, without a word on how it went.
enum class AttemptEvent : std::uint8_t { Other, Start, Win, Loss, End };

/// Of `level_start`, `Complete`, `Fail:World1:Level3` and the like. `ad_start` is none of a level's.
AttemptEvent outcomeOfEvent(std::string_view cell);
/// Also of `true`, `0` and the like.
AttemptEvent outcomeOfResult(std::string_view cell);

/// A cell that says `NULL`, `n/a`, `-` or nothing.
bool meansNothing(std::string_view cell);
/// A whole number, also as `1,200`, `1.200`, `1 200`, `1200.0` or `1.2E3`. True is 1 and false is 0.
std::optional<std::int64_t> parseCount(std::string_view cell);
/// With a point or a comma, and perhaps a percent sign, which is left to the caller.
std::optional<double> parseRate(std::string_view cell);

}  // namespace mw
