#include "core/analysis/verify.h"

#include <QDir>
#include <map>

#include "app/cli/levels.h"
#include "app/cli/wording.h"
#include "app/io/files.h"
#include "app/io/pack_files.h"
#include "app/io/replay_files.h"
#include "app/io/results_files.h"

namespace mw::cli {
namespace {

/// Finds each replay's level, and reads and compiles a level only once.
class Judge {
public:
    explicit Judge(const Invocation& invocation) : hasGivenLevels_(invocation.has("level")) {
        if (!hasGivenLevels_) return;
        const QString path = invocation.text("level");
        if (!isFolder(path)) {
            add(openLevel(path).level);
            return;
        }
        const Result<PackFolder> pack = loadPack(path);
        if (!pack) throw Failure(pack.error().message);
        for (const PackEntry& entry : pack->levels)
            if (entry.loaded)
                add(entry.loaded->level);
            else
                complain(entry.loaded.error().message);
    }

    Verdict judge(const Replay& replay, const QString& replayPath) {
        if (hasGivenLevels_) {
            const auto found =
                byFingerprint_.size() == 1 ? byFingerprint_.begin() : byFingerprint_.find(replay.fingerprint);
            if (found == byFingerprint_.end())
                return {Verdict::Kind::Unverifiable, "it was played on no level of the pack as it is now"};
            return found->second.verify(replay);
        }
        const QString path = levelPathOf(replay, replayPath);
        if (path.isEmpty()) return {Verdict::Kind::Unverifiable, "its level was not found; --level names one"};
        auto known = byPath_.find(path);
        if (known == byPath_.end()) known = byPath_.emplace(path, &add(openLevel(path).level)).first;
        return known->second->verify(replay);
    }

private:
    Verifier& add(const Level& level) { return byFingerprint_.try_emplace(fingerprint(level), level).first->second; }

    bool hasGivenLevels_;
    std::map<std::string, Verifier> byFingerprint_;
    std::map<QString, Verifier*> byPath_;
};

/// `json` and `name` say which replay it is.
ExitStatus reportVerdict(const Invocation& invocation, const Verdict& verdict, Json json, const std::string& name) {
    json.add("result", nameOf(verdict.kind));
    if (verdict.kind != Verdict::Kind::Valid) json.add("message", verdict.message);
    if (verdict.kind == Verdict::Kind::IllegalMove) json.add("move", verdict.legalMoves);
    if (verdict.kind != Verdict::Kind::Unverifiable)
        json.add("status", nameOf(verdict.status)).add("score", verdict.score);
    if (verdict.time) json.add("milliseconds", *verdict.time);
    constexpr std::array kLabels{"valid: ", "invalid: ", "false claim: ", "unverifiable: "};
    const std::string outcome = std::string(nameOf(verdict.status)) + " after " + counted(verdict.legalMoves, "turn") +
                                (verdict.time ? " and " + secondsText(*verdict.time) : "") + ", score " +
                                std::to_string(verdict.score);
    invocation.report(json, name + ": " + kLabels[static_cast<std::size_t>(verdict.kind)] +
                                (verdict.message.empty() ? outcome : verdict.message));
    return verdict.kind == Verdict::Kind::Valid ? ExitStatus::Success : ExitStatus::Failed;
}

ExitStatus verifyResults(const Invocation& invocation, Judge& judge, const QString& path) {
    const Result<LoadedResults> loaded = loadResults(path);
    if (!loaded) throw Failure(loaded.error().message);
    for (const Error& fault : loaded->faults) complain(path, fault.message);
    ExitStatus worst = loaded->faults.empty() ? ExitStatus::Success : ExitStatus::Unusable;
    if (loaded->faults.empty() && loaded->results.attempts.empty())
        throw Failure(fileError(path, "holds no attempt").message);
    const std::string file = path.toStdString();
    for (const Attempt& played : loaded->results.attempts) {
        Json json = Json::object().add("file", file).add("id", played.id).add("number", played.number);
        if (played.rating) json.add("rating", *played.rating);
        const std::string name = file + ", level " + std::to_string(played.number) + ", attempt " + played.id;
        worst = std::max(
            worst, attempt([&] { return reportVerdict(invocation, judge.judge(played.replay, path), json, name); }));
    }
    return worst;
}

ExitStatus runVerify(const Invocation& invocation) {
    Judge judge(invocation);
    ExitStatus worst = ExitStatus::Success;
    for (const QString& given : invocation.files()) {
        const bool inFolder = isFolder(given);
        QStringList paths{given};
        if (inFolder) {
            paths = QDir(given).entryList({"*.json"}, QDir::Files, QDir::Name);
            for (QString& path : paths) path = QDir(given).filePath(path);
        }
        bool foundAny = false;
        for (const QString& path : paths)
            worst = std::max(worst, attempt([&] {
                                 if (holdsResults(path)) {
                                     foundAny = true;
                                     return verifyResults(invocation, judge, path);
                                 }
                                 const Result<LoadedReplay> loaded = loadReplay(path);
                                 // Replays may lie among the levels that they were played on.
                                 if (!loaded && inFolder &&
                                     (path == packFilePath(given) || path == profileFilePath(given) ||
                                      loadLevel(levelPathsIn(path).value(0))))
                                     return ExitStatus::Success;
                                 foundAny = true;
                                 if (!loaded) throw Failure(loaded.error().message);
                                 const std::string file = path.toStdString();
                                 return reportVerdict(invocation, judge.judge(loaded->replay, path),
                                                      Json::object().add("file", file), file);
                             }));
        if (foundAny) continue;
        complain(given, "holds no replay");
        worst = ExitStatus::Unusable;
    }
    return worst;
}

}  // namespace

Command verifyCommand() {
    return {
        .name = "verify",
        .usage = "REPLAY|RESULTS|FOLDER... [--level LEVEL|PACK]",
        .summary = "Play replays or testers' attempts again, and check their moves and their claims.",
        .example = "uploads --level levels --json",
        .options = {QCommandLineOption(
            "level", "Check against this level or pack, not the file that a replay names. A server should.", "PATH")},
        .takesManyFiles = true,
        .run = runVerify};
}

}  // namespace mw::cli
