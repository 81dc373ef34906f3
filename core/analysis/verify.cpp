#include "core/analysis/verify.h"

#include "core/modes/engine.h"

namespace mw {
namespace {

void refuse(Verdict& verdict, const Move& move, Refusal refusal) {
    verdict.kind = Verdict::Kind::IllegalMove;
    verdict.message =
        "move " + std::to_string(verdict.legalMoves + 1) + ", " + toText(move) + ", is illegal: " + describe(refusal);
}

Verdict playThrough(Engine& game, std::uint64_t seed, const std::vector<Move>& moves) {
    game.deal(seed);
    game.open();
    Verdict verdict;
    for (const Move& move : moves) {
        if (const std::optional<Refusal> refused = game.refusal(move)) {
            refuse(verdict, move, *refused);
            break;
        }
        game.playMove(move);
        ++verdict.legalMoves;
    }
    verdict.status = game.tally().status;
    verdict.score = game.tally().score;
    if (runsClock(game.level())) verdict.time = game.tally().clock.now;
    return verdict;
}

}  // namespace

Verifier::Verifier(const Level& level) : game_(Engine::create(level)), fingerprint_(fingerprint(level)) {}
Verifier::Verifier(Verifier&& other) noexcept = default;
Verifier& Verifier::operator=(Verifier&& other) noexcept = default;
Verifier::~Verifier() = default;

Verdict Verifier::verify(const Replay& replay) {
    return judge(replay, [&] {
        if (replay.start != game_->level().start) {
            Level started = game_->level();
            started.start = replay.start;
            game_ = Engine::create(started);
        }
        return playThrough(*game_, replay.seed, replay.moves);
    });
}

Verdict Verifier::verify(const Replay& replay, const Game& end, int legalMoves) const {
    Verdict verdict{.legalMoves = legalMoves, .status = end.status(), .score = end.score()};
    if (runsClock(end.engine().level())) verdict.time = end.engine().tally().clock.now;
    if (legalMoves < std::ssize(replay.moves))
        if (const std::optional<Refusal> refused = end.refusal(replay.moves[legalMoves]))
            refuse(verdict, replay.moves[legalMoves], *refused);
    return judge(replay, [&] { return verdict; });
}

Verdict Verifier::judge(const Replay& replay, const std::function<Verdict()>& play) const {
    using Kind = Verdict::Kind;
    const Level& level = game_->level();
    if (replay.rulesVersion != level.rulesVersion)
        return {Kind::Unverifiable, "it was played under rules version " + std::to_string(replay.rulesVersion) +
                                        ", and the level has version " + std::to_string(level.rulesVersion)};
    if (replay.fingerprint != fingerprint_)
        return {Kind::Unverifiable, "it was played on another level, or the level has changed since"};

    if (!replay.start.empty() && !allows(level.mode, Mechanic::Specials))
        return {Kind::FalseClaim, "it starts with specials, and this mode has none"};

    Verdict verdict = play();
    const Level& played = game_->level();  // Other starting specials have compiled it anew.
    const auto refute = [&](const std::string& message) {
        verdict.kind = Kind::FalseClaim;
        verdict.message = message;
        return verdict;
    };
    if (seedFor(played, replay.seed) != replay.seed)
        return refute("it claims the seed " + std::to_string(replay.seed) +
                      (played.deal == Dealing::Fixed
                           ? ", but the level's deal is fixed to " + std::to_string(played.seed)
                           : ", which is not in the level's pool"));
    if (verdict.kind != Kind::Valid) return verdict;
    if (replay.status != verdict.status)
        return refute("it claims the status " + std::string(nameOf(replay.status)) + ", but its moves give " +
                      std::string(nameOf(verdict.status)));
    if (replay.score != verdict.score)
        return refute("it claims the score " + std::to_string(replay.score) + ", but its moves give " +
                      std::to_string(verdict.score));
    return verdict;
}

Replay recordReplay(const Level& level, std::uint64_t seed, const std::vector<Move>& moves) {
    const Verdict outcome = playThrough(*Engine::create(level), seed, moves);
    return {.fingerprint = fingerprint(level),
            .rulesVersion = level.rulesVersion,
            .seed = seed,
            .moves = {moves.begin(), moves.begin() + outcome.legalMoves},
            .status = outcome.status,
            .score = outcome.score,
            .start = level.start};
}

}  // namespace mw
