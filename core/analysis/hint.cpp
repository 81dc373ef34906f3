#include "core/analysis/hint.h"

#include "core/analysis/bot.h"
#include "core/modes/link/clearance.h"

namespace mw {

std::optional<Move> hint(const Level& level, std::uint64_t seed, const std::vector<Move>& played,
                         const std::function<bool()>& stop) {
    const auto game = Engine::create(level);
    game->deal(seed);
    game->open();
    for (const Move& move : played) {
        if (stop && stop()) return std::nullopt;
        if (!game->refusal(move)) game->playMove(move);
    }
    if (!game->isPlaying()) return std::nullopt;
    if (linksPairs(level.mode)) {
        constexpr int kQuickSearch = 3'000;
        Level rest = level;
        rest.board = game->snapshot().board;
        const Clearance clearance = findClearance(rest, seed, {kQuickSearch, stop});
        if (!clearance.solution.empty() && !game->refusal(clearance.solution.front()))
            return clearance.solution.front();
    }
    Bot bot(BotKind::Player, *game, stop, kStrongSkill);
    bot.beginGame(seed);
    return game->moveFor(bot.choose(*game));
}

}  // namespace mw
