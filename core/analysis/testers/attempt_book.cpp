#include "core/analysis/testers/attempt_book.h"

#include <algorithm>

namespace mw {
namespace {

bool playsOnFrom(const Replay& later, const Replay& earlier) {
    return later.fingerprint == earlier.fingerprint && later.seed == earlier.seed && later.start == earlier.start &&
           later.moves.size() >= earlier.moves.size() &&
           std::equal(earlier.moves.begin(), earlier.moves.end(), later.moves.begin());
}

}  // namespace

bool usesBoosters(const Replay& replay) {
    return !replay.start.empty() ||
           std::any_of(replay.moves.begin(), replay.moves.end(), [](const Move& move) { return move.booster(); });
}

AttemptBook::Added AttemptBook::add(const std::string& tester, const Attempt& attempt) {
    const auto [place, isNew] = byId_.try_emplace(attempt.id, entries_.size());
    if (isNew) {
        byFingerprint_.emplace(attempt.replay.fingerprint, entries_.size());
        entries_.push_back({tester, attempt});
        return Added::New;
    }
    Entry& entry = entries_[place->second];
    Attempt& known = entry.attempt;
    const bool hasNews =
        attempt.replay.moves.size() > known.replay.moves.size() || (attempt.rating && attempt.rating != known.rating);
    if (!hasNews || !playsOnFrom(attempt.replay, known.replay)) return Added::Known;
    known.replay = attempt.replay;
    if (attempt.rating) known.rating = attempt.rating;
    if (!tester.empty()) entry.tester = tester;
    return Added::Updated;
}

std::vector<const AttemptBook::Entry*> AttemptBook::at(const std::string& fingerprint) const {
    std::vector<const Entry*> found;
    for (auto [it, end] = byFingerprint_.equal_range(fingerprint); it != end; ++it)
        found.push_back(&entries_[it->second]);
    return found;
}

AttemptTotals AttemptBook::totalsAt(const std::string& fingerprint) const {
    AttemptTotals totals;
    for (const Entry* entry : at(fingerprint)) {
        const Attempt& attempt = entry->attempt;
        const bool isWon = attempt.replay.status == Status::Won;
        ++totals.attempts;
        totals.wins += isWon ? 1 : 0;
        totals.boostedWins += isWon && usesBoosters(attempt.replay) ? 1 : 0;
        totals.unfinished += attempt.replay.status == Status::Playing ? 1 : 0;
        totals.ratings += attempt.rating ? 1 : 0;
        totals.ratingSum += attempt.rating.value_or(0);
    }
    return totals;
}

int AttemptBook::atOtherVersions(const std::string& levelFile, const std::string& fingerprint) const {
    return static_cast<int>(std::count_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
        return entry.attempt.replay.level == levelFile && entry.attempt.replay.fingerprint != fingerprint;
    }));
}

}  // namespace mw
