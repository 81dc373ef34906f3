#include "core/analysis/player/pace.h"

#include <algorithm>
#include <cmath>

#include "core/modes/link/links.h"

namespace mw {
namespace {

// In milliseconds, for a typical player.
constexpr int kTwoClicks = 800;
constexpr int kLookAtTile = 200;
constexpr int kTraceCell = 40;
constexpr std::array kTraceBends{0, 200, 700};

int timeToTrace(const LinkPath& path) {
    return kTraceCell * lengthOf(path) + kTraceBends[path.size() - 2];
}

}  // namespace

Pace::Pace(BotKind bot, double skill)
    : searches_(bot == BotKind::Player),
      slowness_(170 - static_cast<int>(std::lround(100 * std::clamp(skill, 0.0, 1.0)))) {}

void Pace::beginGame(std::uint64_t seed) {
    random_ = Random(seed, Stream::Pace);
    form_ = 70 + random_.below(31);
    form_ += random_.below(31);
}

std::int64_t Pace::timeFor(const Engine& game, Action link) {
    if (!searches_) return std::int64_t{game.level().rules.secondsPerMove} * kSecond;
    std::int64_t time = kTwoClicks;
    // A tutorial points at the move that it forces.
    if (!game.forcedMove()) {
        const auto now = std::get<Position<LinkState>>(game.position());
        const Links links(now.plan, now.state);
        // In any order of looking, so many tiles come before the first of the open pairs, on average.
        const std::int64_t search = std::int64_t{kLookAtTile} * now.state.colors.tiles.count() / (links.count() + 1);
        // Most pairs are seen sooner than the mean, and a few much later.
        int luck = random_.below(101);
        luck = 25 + 3 * luck * random_.below(101) / 100;
        const Move move = game.moveFor(link);
        time += search * luck / 100 + timeToTrace(links.map().pathBetween(move.from, move.to));
    }
    return time * slowness_ * form_ / 100 / 100;
}

}  // namespace mw
