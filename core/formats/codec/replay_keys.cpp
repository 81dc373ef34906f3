#include "core/formats/codec/replay_keys.h"

#include "core/formats/codec/header.h"
#include "core/formats/codec/token_codecs.h"

namespace mw::codec {
namespace {

struct Fingerprint : Plain {
    static void read(const JsonCursor& cursor, std::string& digits, const Context& /*context*/) {
        digits = lowered(trimmed(cursor.text()));
    }
    static Json schema(const std::string& /*digits*/, const Context& /*context*/) {
        return patternSchema("^[0-9a-f]{16}$");
    }
};

struct StartingSpecial : Plain {
    static void read(const JsonCursor& cursor, Special& special, const Context& context) {
        Plain::read(cursor, special, context);
        if (special == Special::None) cursor.fail("expected a special");
    }
};

Mechanics mechanicsOfReplay(const Replay& replay) {
    Mechanics found = Mechanics().with(Mechanic::Boosters, !replay.start.empty());
    for (const Move& move : replay.moves) found |= move.mechanics();
    return found;
}

void visitReplay(const auto& keys) {
    constexpr std::int64_t kScore = 999'999'999'999'999'999;
    keys({"level", "The level's file, from the replay's folder. Only a hint."}, &Replay::level, Plain{});
    keys({"fingerprint", "Of all in the level that affects play.", Presence::Required}, &Replay::fingerprint,
         Fingerprint{});
    keys({"rulesVersion", "", Presence::Always}, &Replay::rulesVersion, Number{1});
    keys({"seed", "", Presence::Required}, &Replay::seed, Number{0, limits::kSeed});
    keys({"start", "The specials that the game began with.", Presence::UnlessDefault, Mechanic::Boosters},
         &Replay::start, List<StartingSpecial>{limits::kStartingSpecials});
    keys({"status", "The claimed outcome.", Presence::Required}, &Replay::status, Plain{});
    keys({"score", "The claimed score.", Presence::Required}, &Replay::score, Number{-kScore, kScore});
    keys({"moves",
          "3,2-3,3 swaps or links, 3,2 taps, and skill:0@2 uses a skill. On a clock, @12500 after a move is its time "
          "in milliseconds.",
          Presence::Required},
         &Replay::moves, List<MoveText>{limits::kReplayMoves});
}

}  // namespace

Replay readReplayObject(const JsonCursor& cursor) {
    ObjectCursor object(cursor);
    const Level none;
    const Context context{none, Form::LevelFile, readHeader(object, kReplayFormat)};
    Replay replay;
    visitReplay(KeyReader(object, replay, context));
    replay.extras = readExtras(object, context);
    return replay;
}

Json writeReplayObject(const Replay& replay) {
    const Level none;
    Json object = writeHeader(kReplayFormat, mechanicsOfReplay(replay), shadows(replay.extras, "requires"));
    const Replay base;
    const Context context{none, Form::LevelFile, mechanicsOfReplay(replay)};
    const KeyWriter keys(object, replay, base, context);
    visitReplay(keys);
    keys.finish();
    return object;
}

ObjectSchema replayObjectSchema() {
    const Level none;
    ObjectSchema root = headerSchema(kReplayFormat);
    visitReplay(KeyDescriber<Replay>(root, {none}));
    return root;
}

}  // namespace mw::codec
