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
};

void visitReplay(const auto& keys) {
    constexpr std::int64_t kScore = 999'999'999'999'999'999;
    keys("level", &Replay::level, Plain{});
    keys("fingerprint", &Replay::fingerprint, Fingerprint{}, Presence::Required);
    keys("rulesVersion", &Replay::rulesVersion, Number{1}, Presence::Always);
    keys("seed", &Replay::seed, Number{0, limits::kSeed}, Presence::Required);
    keys("status", &Replay::status, Plain{}, Presence::Required);
    keys("score", &Replay::score, Number{-kScore, kScore}, Presence::Required);
    keys("moves", &Replay::moves, List<MoveText>{limits::kReplayMoves}, Presence::Required);
}

}  // namespace

Result<LoadedReplay> readReplay(std::string_view bytes) {
    return readJsonFile<LoadedReplay>(bytes, [](const JsonCursor& cursor) {
        ObjectCursor object(cursor);
        checkHeader(object, kReplayFormat);
        const Level none;
        LoadedReplay loaded;
        visitReplay(KeyReader(object, loaded.replay, {none}));
        loaded.replay.extras = object.keepRest();
        return loaded;
    });
}

std::string writeReplay(const Replay& replay) {
    const Level none;
    Json object = writeHeader(kReplayFormat, shadows(replay.extras, "requires"));
    visitReplay(KeyWriter(object, replay, Replay{}, {none}));
    writeExtras(object, replay.extras, {none});
    return fileText(object);
}

}  // namespace mw
