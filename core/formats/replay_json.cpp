#include "core/formats/replay_json.h"

#include "core/formats/codec/header.h"
#include "core/formats/codec/replay_keys.h"
#include "core/formats/json_file.h"

namespace mw {

Result<LoadedReplay> readReplay(std::string_view bytes) {
    return readJsonFile<LoadedReplay>(
        bytes, [](const JsonCursor& cursor) { return LoadedReplay{codec::readReplayObject(cursor)}; });
}

std::string writeReplay(const Replay& replay) {
    return fileText(codec::writeReplayObject(replay));
}

std::string replaySchema() {
    return fileText(codec::documentSchema(codec::kReplayFormat, codec::replayObjectSchema()));
}

}  // namespace mw
