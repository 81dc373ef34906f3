#include "core/capi/matchwright.h"

#include <algorithm>
#include <memory>

#include "core/analysis/bot.h"
#include "core/analysis/hint.h"
#include "core/analysis/verify.h"
#include "core/base/text.h"
#include "core/formats/import.h"
#include "core/formats/play_json.h"
#include "core/formats/replay_json.h"
#include "core/model/token_text.h"
#include "core/modes/game.h"

struct mw_level {
    std::shared_ptr<const mw::Level> level;
    std::string fingerprint;
};

struct mw_game {
    std::shared_ptr<const mw::Level> level;
    mw::Game game;
    mw::Turn lastTurn;
    mw::Replay replay;
    std::vector<std::string> legalMoves;
    std::string json;
    std::string advice;

    void listMoves() {
        legalMoves.clear();
        for (const mw::Move& move : game.legalMoves()) legalMoves.push_back(toText(move));
    }
};

namespace {

using namespace mw;

static_assert(MW_WON == static_cast<int>(Status::Won) && MW_LOST == static_cast<int>(Status::Lost));

/// Fills in the error, and passes `result` on.
template <class T>
T failWith(T result, mw_error* error, std::string_view message) noexcept {
    if (error == nullptr) return result;
    const std::string_view shown = utf8Prefix(message, sizeof error->message - 1);
    *std::copy(shown.begin(), shown.end(), error->message) = '\0';
    return result;
}

/// Runs `action` if none of the pointers is null, and lets no exception out.
template <class T, class Action>
T guarded(std::initializer_list<const void*> pointers, T failed, mw_error* error, const Action& action) noexcept {
    if (std::find(pointers.begin(), pointers.end(), nullptr) != pointers.end())
        return failWith(failed, error, "an argument is null");
    try {
        return action();
    } catch (const std::exception& exception) {
        return failWith(failed, error, exception.what());
    }
}

template <class MakeText>
const char* keptText(mw_game* game, const MakeText& makeText) noexcept {
    return guarded<const char*>({game}, nullptr, nullptr, [&] { return (game->json = makeText()).c_str(); });
}

std::string plainText(Json json) {
    return compactText(withCellObjects(std::move(json)));
}

Json partsOf(const Token& token) {
    constexpr std::array kKinds{"empty", "hole", "random", "tile", "special", "element", "part"};
    Json json = Json::object().add("kind", kKinds[static_cast<std::size_t>(token.kind)]).add("color", token.color);
    json.add("special", nameOf(token.special)).add("element", token.element).add("hits", token.hits);
    json.add("width", token.width).add("height", token.height);
    json.add("timer", token.timer).add("countdown", token.countdown());
    return json;
}

mw_result playText(mw_game* game, const char* move, std::optional<int> time, mw_error* error) noexcept {
    return guarded({game, move}, MW_UNUSABLE, error, [&] {
        std::optional<Move> parsed = parseMove(move);
        if (!parsed)
            return failWith(MW_UNUSABLE, error, excerpt(move) + " is not a move such as 3,2-3,3 or 3,2 or skill:0@2");
        if (time && runsClock(*game->level)) {
            if (*time < 0 || *time > limits::kClockTime)
                return failWith(MW_UNUSABLE, error, "the time is not from 0 to " + std::to_string(limits::kClockTime));
            parsed->time = time;
        }
        Turn turn;
        if (const auto refusal = game->game.play(*parsed, &turn))
            return failWith(MW_REJECTED, error, "the move is illegal: " + describe(*refusal));
        game->lastTurn = std::move(turn);
        game->replay.moves.push_back(*parsed);
        game->listMoves();
        return MW_OK;
    });
}

}  // namespace

const char* mw_version() {
    return MATCHWRIGHT_VERSION;
}

mw_level* mw_level_load(const void* bytes, size_t size, mw_error* error) {
    return guarded<mw_level*>({bytes}, nullptr, error, [&] {
        auto loaded = importLevel({static_cast<const char*>(bytes), size});
        if (!loaded) return failWith<mw_level*>(nullptr, error, loaded.error().message);
        if (loaded->isNew)
            return failWith<mw_level*>(nullptr, error, "this is a " + loaded->format + "; import and export it first");
        const auto level = std::make_shared<const Level>(std::move(loaded->level));
        return new mw_level{level, fingerprint(*level)};
    });
}

void mw_level_free(mw_level* level) {
    delete level;
}

uint64_t mw_level_seed(const mw_level* level) {
    return level != nullptr ? previewSeed(*level->level) : 0;
}

const char* mw_level_fingerprint(const mw_level* level) {
    return level != nullptr ? level->fingerprint.c_str() : nullptr;
}

mw_game* mw_game_new(const mw_level* level, uint64_t seed, mw_error* error) {
    return mw_game_new_with(level, seed, "", error);
}

mw_game* mw_game_new_with(const mw_level* level, uint64_t seed, const char* specials, mw_error* error) {
    return guarded<mw_game*>({level, specials}, nullptr, error, [&] {
        const Result<std::vector<Special>> start = parseStart(specials, level->level->mode);
        if (!start) return failWith<mw_game*>(nullptr, error, start.error().message);
        std::shared_ptr<const Level> played = level->level;
        if (!start->empty()) {
            auto boosted = std::make_shared<Level>(*played);
            boosted->start = *start;
            played = std::move(boosted);
        }
        const Level& source = *played;
        const Replay replay{.fingerprint = level->fingerprint,
                            .rulesVersion = source.rulesVersion,
                            .seed = seedFor(source, seed & limits::kSeed),
                            .start = *start};
        Turn opening;
        Game dealt(source, replay.seed, &opening);
        mw_game game{played, std::move(dealt), std::move(opening), replay};
        game.listMoves();
        return new mw_game(std::move(game));
    });
}

mw_game* mw_game_copy(const mw_game* game) {
    return guarded<mw_game*>({game}, nullptr, nullptr, [&] { return new mw_game(*game); });
}

void mw_game_free(mw_game* game) {
    delete game;
}

mw_status mw_game_status(const mw_game* game) {
    return game != nullptr ? static_cast<mw_status>(game->game.status()) : MW_LOST;
}

int64_t mw_game_score(const mw_game* game) {
    return game != nullptr ? game->game.score() : 0;
}

int32_t mw_game_stars(const mw_game* game) {
    return mw_game_status(game) == MW_WON ? starsFor(*game->level, game->game.score()) : 0;
}

int32_t mw_game_move_count(const mw_game* game) {
    return game != nullptr ? static_cast<int32_t>(game->legalMoves.size()) : 0;
}

const char* mw_game_move(const mw_game* game, int32_t index) {
    return index >= 0 && index < mw_game_move_count(game) ? game->legalMoves[index].c_str() : nullptr;
}

int32_t mw_game_is_forced(const mw_game* game) {
    return guarded({game}, 0, nullptr, [&] { return game->game.forcedMove() ? 1 : 0; });
}

mw_result mw_game_play(mw_game* game, const char* move, mw_error* error) {
    return playText(game, move, std::nullopt, error);
}

mw_result mw_game_play_at(mw_game* game, const char* move, int32_t milliseconds, mw_error* error) {
    return playText(game, move, milliseconds, error);
}

int32_t mw_game_deadline(const mw_game* game) {
    return game != nullptr ? game->game.engine().tally().clock.deadline : 0;
}

int32_t mw_game_boosters_left(const mw_game* game, const char* booster) {
    return guarded({game, booster}, 0, nullptr, [&] {
        const std::optional<BoosterType> type = named<BoosterType>(booster);
        return type ? boostersLeft(*game->level, game->game.snapshot(), *type) : 0;
    });
}

const char* mw_game_hint(mw_game* game) {
    return guarded<const char*>({game}, nullptr, nullptr, [&] {
        const std::optional<Move> move = hint(*game->level, game->replay.seed, game->replay.moves);
        return move ? (game->advice = toText(*move)).c_str() : nullptr;
    });
}

const char* mw_game_bot_move(mw_game* game, const char* bot, uint64_t seed) {
    return guarded<const char*>({game, bot}, nullptr, nullptr, [&]() -> const char* {
        const std::optional<BotKind> kind = named<BotKind>(bot);
        const Engine& engine = game->game.engine();
        if (!kind || !engine.isPlaying()) return nullptr;
        Bot player(*kind, engine);
        player.beginGame(seed);
        return (game->advice = toText(engine.moveFor(player.choose(engine)))).c_str();
    });
}

const char* mw_game_start_json(mw_game* game) {
    return keptText(game, [&] { return plainText(snapshotJson(game->game.start(), *game->level)); });
}

const char* mw_game_state_json(mw_game* game) {
    return keptText(game, [&] { return plainText(snapshotJson(game->game.snapshot(), *game->level)); });
}

const char* mw_game_turn_json(mw_game* game) {
    return keptText(game, [&] { return turnText(game->lastTurn, *game->level, CellForm::Object); });
}

const char* mw_game_replay_json(mw_game* game) {
    return keptText(game, [&] {
        game->replay.status = game->game.status();
        game->replay.score = game->game.score();
        return writeReplay(game->replay);
    });
}

const char* mw_game_token_json(mw_game* game, const char* token) {
    return guarded<const char*>({game, token}, nullptr, nullptr, [&]() -> const char* {
        const Level& level = *game->level;
        const std::string text = fromFileSpelling(token, requirementsOf(level));
        const Result<Token> parsed = parseToken(text, level, layerOfText(text, level));
        return parsed ? (game->json = compactText(partsOf(*parsed))).c_str() : nullptr;
    });
}

mw_result mw_replay_verify(const mw_level* level, const void* bytes, size_t size, mw_error* error) {
    return guarded({level, bytes}, MW_UNUSABLE, error, [&] {
        const auto loaded = readReplay({static_cast<const char*>(bytes), size});
        if (!loaded) return failWith(MW_UNUSABLE, error, loaded.error().message);
        const Verdict verdict = Verifier(*level->level).verify(loaded->replay);
        if (verdict.kind == Verdict::Kind::Valid) return MW_OK;
        return failWith(verdict.kind == Verdict::Kind::Unverifiable ? MW_UNVERIFIABLE : MW_REJECTED, error,
                        verdict.message);
    });
}
