#include "core/formats/results_json.h"

#include "core/formats/codec/header.h"
#include "core/formats/codec/replay_keys.h"
#include "core/formats/json_file.h"

namespace mw {
namespace {

constexpr std::size_t kLongestAttemptId = 64;

std::optional<JsonCursor> findUnlessNull(ObjectCursor& object, std::string_view key) {
    const std::optional<JsonCursor> member = object.find(key);
    return member && member->is(Json::Kind::Null) ? std::nullopt : member;
}

std::string nameUnder(ObjectCursor& object, std::string_view key) {
    constexpr std::size_t kLongestName = 200;
    const std::optional<JsonCursor> member = findUnlessNull(object, key);
    return member ? std::string(trimmed(utf8Prefix(trimmed(member->text()), kLongestName))) : std::string();
}

Attempt readAttempt(const JsonCursor& cursor) {
    ObjectCursor object(cursor);
    const JsonCursor id = object.require("id");
    Attempt attempt{.id = lowered(trimmed(id.text()))};
    if (attempt.id.empty() || attempt.id.size() > kLongestAttemptId ||
        attempt.id.find_first_not_of("0123456789abcdef") != std::string::npos)
        id.fail("expected 1 to " + std::to_string(kLongestAttemptId) + " hex digits, found " + excerpt(id.text()));
    attempt.number = object.require("number").integer(1, limits::kCount);
    if (const auto rating = findUnlessNull(object, "rating")) attempt.rating = rating->integer(1, Attempt::kBestRating);
    attempt.replay = codec::readReplayObject(object.require("replay"));
    return attempt;
}

LoadedResults readResultsObject(const JsonCursor& cursor) {
    ObjectCursor object(cursor);
    object.require("format");
    codec::readHeader(object, codec::kResultsFormat);
    LoadedResults loaded{{.pack = nameUnder(object, "pack"), .tester = nameUnder(object, "tester")}};
    int place = 0;
    for (const JsonCursor& entry : object.require("attempts").items(LoadedResults::kMostAttempts)) {
        ++place;
        // A reading of its own, or each fault would search the whole file for its path.
        JsonReading reading{entry.value()};
        try {
            loaded.results.attempts.push_back(readAttempt(JsonCursor(reading)));
        } catch (const ReadFailure& failure) {
            loaded.faults.push_back({"attempt " + std::to_string(place) + ", " + failure.what()});
        }
    }
    object.dropRest();
    return loaded;
}

}  // namespace

Result<LoadedResults> readResults(std::string_view bytes) {
    return readJsonFile<LoadedResults>(bytes, readResultsObject);
}

std::string writeResults(const TesterResults& results) {
    Json attempts = Json::arrayOf(results.attempts, [](const Attempt& attempt) {
        Json object = Json::object().add("id", attempt.id).add("number", attempt.number);
        if (attempt.rating) object.add("rating", *attempt.rating);
        return Json(Json::Kind::Verbatim, compactText(object.add("replay", codec::writeReplayObject(attempt.replay))));
    });
    attempts.tall = true;
    Json object = codec::writeHeader(codec::kResultsFormat, {}, false).add("pack", results.pack);
    if (!results.tester.empty()) object.add("tester", results.tester);
    return fileText(object.add("attempts", std::move(attempts)));
}

bool isResultsFile(std::string_view bytes) {
    auto source = decodeSource(bytes.substr(0, limits::kFileBytes));
    if (!source || source->text.find('"' + std::string(codec::kResultsFormat) + '"') == std::string::npos) return false;
    const auto root = parseJson(std::move(source->text));
    return !root || codec::hasFormat(*root, codec::kResultsFormat);
}

std::string resultsSchema() {
    using namespace codec;
    ObjectSchema attempt;
    const std::string id = "^[0-9a-f]{1," + std::to_string(kLongestAttemptId) + "}$";
    attempt.add("id", patternSchema(id.c_str()), "Random, so that an attempt counts once.", true);
    attempt.add("number", numberSchema(1, limits::kCount), "The level's place in the pack.", true);
    attempt.add("rating", numberSchema(1, Attempt::kBestRating), "How the tester liked the level.");
    attempt.add("replay", replayObjectSchema().json(), "An unfinished game has the status playing.", true);
    ObjectSchema root = headerSchema(kResultsFormat, true);
    root.add("pack", typeSchema("string"), "The name of the pack, or of the one level.");
    root.add("tester", typeSchema("string"));
    root.add("attempts", listSchema(attempt.json(), LoadedResults::kMostAttempts), {}, true);
    return fileText(documentSchema(kResultsFormat, root));
}

}  // namespace mw
