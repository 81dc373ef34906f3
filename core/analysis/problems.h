#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/model/level.h"

namespace mw {

enum class Severity : std::uint8_t { Error, Warning };
template <>
struct EnumNames<Severity> {
    static constexpr std::array names{"error", "warning"};
};

/// A fault in a level's design. An error is certain: no game can be won, or a part of the level is malformed. None of
/// them stops a level from being saved or played.
struct Problem {
    Severity severity = Severity::Warning;
    std::string code;     ///< Stable, for scripts: `no-move`.
    std::string message;  ///< A sentence in English that says what is wrong.
    std::string fix;      ///< Another that says how to mend it.
    std::vector<Cell> cells;
    std::optional<int> goal;
    std::optional<int> wave;
    std::vector<int> enemies;  ///< Of that wave.

    friend bool operator==(const Problem&, const Problem&) = default;
};

struct ReviewOptions {
    bool playtests = true;       ///< A few games back the proofs up.
    std::function<bool()> stop;  ///< Asked between their moves. May be empty.
};

/// The errors first.
std::vector<Problem> findProblems(const Level& level, const ReviewOptions& options = {});

}  // namespace mw
