#include "app/panels/elements/element_stage.h"

#include "app/io/picture_paths.h"
#include "core/edit/large.h"
#include "core/model/pack.h"

namespace mw {
namespace {

constexpr int kLiveMoves = 12;

/// The element in the middle of a few tiles, with whatever its behaviours aim at in a corner.
Level stageFor(const Level& level, const Element& element) {
    constexpr int kLargestShown = 4;
    Ink ink{element.layer, element.token()};
    const int width = std::min(ink.token.width, kLargestShown);
    const int height = std::min(ink.token.height, kLargestShown);
    Level stage = blankLevel(hasCombat(level.mode) ? Mode::Swap : level.mode, width + 4, height + 4);
    stage.elements = level.elements;
    stage.pack = level.pack;
    stage.names = level.names;
    stage.rules.colorlessSpecials = level.rules.colorlessSpecials;
    stage.colors = std::max(4, element.color);
    stage.moves = kLiveMoves;
    for (const Behavior& behavior : element.behaviors)
        if (const Element* target = findElement(level, behavior.target))
            stage = painted(std::move(stage), {Cell{0, 0}}, {target->layer, target->token()});
    if (element.layer == Layer::Rider) return painted(std::move(stage), {Cell{2, 2}}, ink);
    return withCopies(std::move(stage), {{{2, 2}, width, height}}, ink);
}

bool holdsElement(const Board& board, const std::string& element) {
    return std::any_of(kLayers.begin(), kLayers.end(), [&](Layer layer) {
        return std::any_of(board.layer(layer).begin(), board.layer(layer).end(),
                           [&](const Token& token) { return token.element == element; });
    });
}

int involvement(const Turn& turn, const std::string& element) {
    int count = 0;
    for (const Step& step : turn.steps) {
        if (step.kind == StepKind::Timer) continue;
        count += step.act ? 2 : 0;
        for (const Change& change : step.changes) count += change.before->element == element ? 2 : 0;
        for (const Motion& motion : step.motions) count += motion.piece->element == element ? 1 : 0;
    }
    return count;
}

std::optional<Move> mostTellingMove(const Game& game, const std::string& element) {
    constexpr std::size_t kMovesTried = 16;
    std::vector<Move> moves = game.legalMoves();
    moves.resize(std::min(moves.size(), kMovesTried));
    std::optional<Move> best;
    int most = -1;
    for (const Move& move : moves) {
        Turn turn;
        if (Game(game).play(move, &turn)) continue;
        if (const int count = involvement(turn, element); count > most) std::tie(best, most) = std::pair(move, count);
    }
    return best;
}

}  // namespace

void demonstrateElement(LiveBoard& board, const Level& level, const QString& folder, const std::string& element) {
    const Element* shown = findElement(level, element);
    if (shown == nullptr) return;
    // Out of its pack, so that the pack's pictures get full paths too.
    board.display(
        withFullPicturePaths(movedToPack(stageFor(level, *shown), {}), folder), [element](const PlaySession& play) {
            return holdsElement(play.shown().board, element) ? mostTellingMove(play.game(), element) : std::nullopt;
        });
}

}  // namespace mw
