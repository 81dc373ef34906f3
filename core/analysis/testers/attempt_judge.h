#pragma once

#include <map>

#include "core/analysis/verify.h"
#include "core/model/attempt.h"

namespace mw {

/// A level that testers may have played.
struct TestedLevel {
    std::string name;
    std::string fingerprint;
    int number = 0;                ///< Its place in the pack, from 1, or 0 if it is in none.
    std::function<Level()> whole;  ///< Asked only if it was played.
};

struct AttemptVerdict {
    enum class Kind : std::uint8_t {
        Valid,
        Unplayed,      ///< The tester saw the level, and made no move.
        OtherVersion,  ///< Its level has changed since.
        UnknownLevel,
        Rejected,  ///< Its moves do not give what it claims, or are of other rules.
    };

    Kind kind = Kind::Valid;
    int level = -1;     ///< Its index among the levels, unless it is unknown.
    std::string cause;  ///< In English. Empty if it is valid.
};

/// Finds the level of each attempt by its fingerprint, and plays the attempt again. It compiles a level only once.
class AttemptJudge {
public:
    /// Of levels that play alike, the first gets the attempts.
    AttemptJudge(std::string packName, std::vector<TestedLevel> levels);

    /// One for each attempt, or fewer if it was stopped.
    std::vector<AttemptVerdict> judge(const TesterResults& results, const std::function<bool()>& stop = {});

private:
    bool isOfThePack(const TesterResults& results) const;
    int levelMeantBy(const Attempt& attempt, const std::string& pageName, bool isOfPack) const;
    AttemptVerdict verify(const Replay& replay, int level);

    std::string packName_;
    std::vector<TestedLevel> levels_;
    std::map<std::string, int> byFingerprint_;
    std::map<int, Verifier> verifiers_;
};

}  // namespace mw
