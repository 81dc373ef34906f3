#include "core/formats/replay_json.h"

#include "core/formats/codec/header.h"
#include "core/formats/codec/token_codecs.h"
#include "core/formats/json_file.h"

namespace mw {
namespace {

using namespace codec;

struct Fingerprint : Plain {
    static void read(const JsonCursor& cursor, std::string& digits, const Context& /*context*/) {
        digits = lowered(trimmed(cursor.text()));
    }
    static Json schema(const std::string& /*digits*/, const Context& /*context*/) {
        return patternSchema("^[0-9a-f]{16}$");
    }
};

void visitReplay(const auto& keys) {
    constexpr std::int64_t kScore = 999'999'999'999'999'999;
    keys({"level", "The level's file, from the replay's folder. Only a hint."}, &Replay::level, Plain{});
    keys({"fingerprint", "Of all in the level that affects play.", Presence::Required}, &Replay::fingerprint,
         Fingerprint{});
    keys({"rulesVersion", "", Presence::Always}, &Replay::rulesVersion, Number{1});
    keys({"seed", "", Presence::Required}, &Replay::seed, Number{0, limits::kSeed});
    keys({"status", "The claimed outcome.", Presence::Required}, &Replay::status, Plain{});
    keys({"score", "The claimed score.", Presence::Required}, &Replay::score, Number{-kScore, kScore});
    keys({"moves", "3,2-3,3 swaps or links, 3,2 taps, and skill:0@2 uses a skill.", Presence::Required}, &Replay::moves,
         List<MoveText>{limits::kReplayMoves});
}

}  // namespace

Result<LoadedReplay> readReplay(std::string_view bytes) {
    return readJsonFile<LoadedReplay>(bytes, [](const JsonCursor& cursor) {
        ObjectCursor object(cursor);
        readHeader(object, kReplayFormat);
        const Level none;
        LoadedReplay loaded;
        visitReplay(KeyReader(object, loaded.replay, {none}));
        loaded.replay.extras = object.keepRest();
        return loaded;
    });
}

std::string writeReplay(const Replay& replay) {
    const Level none;
    Json object = writeHeader(kReplayFormat, {}, shadows(replay.extras, "requires"));
    const Replay base;
    const Context context{none};
    const KeyWriter keys(object, replay, base, context);
    visitReplay(keys);
    keys.finish();
    return fileText(object);
}

std::string replaySchema() {
    const Level none;
    ObjectSchema root = headerSchema(kReplayFormat);
    visitReplay(KeyDescriber<Replay>(root, {none}));
    return fileText(documentSchema(kReplayFormat, root));
}

}  // namespace mw
