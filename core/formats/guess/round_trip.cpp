#include "core/formats/guess/round_trip.h"

#include <algorithm>
#include <functional>

#include "core/formats/profile/cell_meaning.h"

namespace mw {
namespace {

/// The level with the first cell and one that differs from it exchanged, if it has such. Fixtures and large elements
/// cannot move with them, so their cells stay.
Level withCellsExchanged(Level level) {
    const Grid<gamefile::CellFacts> facts = gamefile::factsOf(level);
    std::vector<Cell> cells = facts.cells();
    std::erase_if(cells, [&](Cell cell) {
        const gamefile::CellFacts& it = facts[cell];
        return !it.marks.empty() || std::any_of(it.tokens.begin(), it.tokens.end(), std::mem_fn(&Token::isLarge));
    });
    const auto other =
        std::find_if(cells.begin(), cells.end(), [&](Cell cell) { return facts[cell] != facts[cells[0]]; });
    if (other != cells.end())
        for (const Layer layer : kLayers)
            std::swap(level.board.layer(layer)[*other], level.board.layer(layer)[cells[0]]);
    return level;
}

std::string faultOfRewriting(std::string_view bytes, const Profile& profile, const Level& level, int index) {
    const Result<GameFile> same = writeGameFile(level, profile, bytes, index);
    if (!same) return "It cannot be written: " + same.error().message;
    if (same->bytes != bytes) return "It changes when it is saved as it is.";
    Level edited = withCellsExchanged(level);
    if (edited.moves > 0) edited.moves += edited.moves < limits::kMoves ? 1 : -1;
    const Result<GameFile> written = writeGameFile(edited, profile, bytes, index);
    if (!written) return "It cannot be written after an edit: " + written.error().message;
    const Result<GameLevel> back = readGameLevel(written->bytes, profile, {}, index);
    if (!back) return "It cannot be read after an edit: " + back.error().message;
    const Level& now = back->level;
    if (std::any_of(kLayers.begin(), kLayers.end(),
                    [&](Layer it) { return now.board.layer(it) != edited.board.layer(it); }))
        return "A repainted cell does not come back as it was painted." +
               (written->losses.empty() ? "" : ' ' + written->losses.front().message);
    if (now.moves != edited.moves || now.seconds != edited.seconds || now.stars != edited.stars)
        return "A changed move limit does not come back, or changes another setting.";
    return {};
}

}  // namespace

RoundTrip roundTrip(std::string_view bytes, const Profile& profile, const std::function<bool()>& goesOn) {
    const auto levels = readGameLevels(bytes, profile);
    if (!levels) return {"It cannot be read: " + levels.error().message};
    RoundTrip trip{.levels = static_cast<int>(levels->size())};
    // Each writing parses the whole file a few times.
    constexpr std::size_t kMostRewrittenBytes = 1 << 20;
    const int rewritten = static_cast<int>(std::clamp<std::size_t>(kMostRewrittenBytes / (bytes.size() + 1), 2, 20));
    const int stride = (trip.levels + rewritten - 1) / rewritten;
    for (int index = 0; index < trip.levels; ++index) {
        const Result<GameLevel>& read = (*levels)[index];
        if (read) trip.codes.insert(trip.codes.end(), read->codes.begin(), read->codes.end());
        if (goesOn && !goesOn()) return {"Its check was stopped."};
        if (!trip.fault.empty()) continue;
        if (!read) trip.fault = "It cannot be read: " + read.error().message;
        if (read && index % stride == 0) trip.fault = faultOfRewriting(bytes, profile, read->level, index);
        if (!trip.fault.empty() && profile.levels)
            trip.fault = "Level " + std::to_string(index + 1) + ": " + trip.fault;
    }
    return trip;
}

}  // namespace mw
