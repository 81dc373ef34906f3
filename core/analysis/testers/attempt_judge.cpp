#include "core/analysis/testers/attempt_judge.h"

#include <algorithm>

namespace mw {

AttemptJudge::AttemptJudge(std::string packName, std::vector<TestedLevel> levels)
    : packName_(std::move(packName)), levels_(std::move(levels)) {
    for (int index = 0; index < std::ssize(levels_); ++index)
        byFingerprint_.try_emplace(levels_[index].fingerprint, index);
}

std::vector<AttemptVerdict> AttemptJudge::judge(const TesterResults& results, const std::function<bool()>& stop) {
    using Kind = AttemptVerdict::Kind;
    const bool isOfPack = isOfThePack(results);
    std::vector<AttemptVerdict> verdicts;
    for (const Attempt& attempt : results.attempts) {
        if (stop && stop()) break;
        if (const auto found = byFingerprint_.find(attempt.replay.fingerprint); found != byFingerprint_.end())
            verdicts.push_back(verify(attempt.replay, found->second));
        else if (const int meant = levelMeantBy(attempt, results.pack, isOfPack); meant >= 0)
            verdicts.push_back({Kind::OtherVersion, meant, "it was played on an older version of the level"});
        else
            verdicts.push_back({Kind::UnknownLevel, -1, "it was played on an unknown level"});
    }
    return verdicts;
}

/// A pack that was renamed is still known by a level that has kept its place.
bool AttemptJudge::isOfThePack(const TesterResults& results) const {
    return (!packName_.empty() && results.pack == packName_) ||
           std::any_of(results.attempts.begin(), results.attempts.end(), [&](const Attempt& attempt) {
               const auto found = byFingerprint_.find(attempt.replay.fingerprint);
               return found != byFingerprint_.end() && levels_[found->second].number == attempt.number;
           });
}

/// A page of one level has that level's name.
int AttemptJudge::levelMeantBy(const Attempt& attempt, const std::string& pageName, bool isOfPack) const {
    const auto found = std::find_if(levels_.begin(), levels_.end(), [&](const TestedLevel& level) {
        return isOfPack ? level.number == attempt.number : !pageName.empty() && level.name == pageName;
    });
    return found != levels_.end() ? static_cast<int>(found - levels_.begin()) : -1;
}

AttemptVerdict AttemptJudge::verify(const Replay& replay, int level) {
    using Kind = AttemptVerdict::Kind;
    auto verifier = verifiers_.find(level);
    if (verifier == verifiers_.end()) verifier = verifiers_.try_emplace(level, levels_[level].whole()).first;
    const Verdict verdict = verifier->second.verify(replay);
    if (verdict.kind != Verdict::Kind::Valid) return {Kind::Rejected, level, verdict.message};
    if (replay.moves.empty() && replay.status == Status::Playing)
        return {Kind::Unplayed, level, "it was left before the first move"};
    return {Kind::Valid, level};
}

}  // namespace mw
