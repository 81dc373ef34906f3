#pragma once

#include <functional>
#include <memory>

#include "core/model/replay.h"
#include "core/modes/game.h"

namespace mw {

struct Verdict {
    enum class Kind : std::uint8_t {
        Valid,
        IllegalMove,
        FalseClaim,
        Unverifiable,  ///< It was made on another level, or under rules that this program does not know.
    };

    Kind kind = Kind::Valid;
    std::string message;              ///< In English. Empty if it is valid.
    int legalMoves = 0;               ///< How many were played, which is the index of an illegal one.
    Status status = Status::Playing;  ///< What those moves really give.
    std::int64_t score = 0;
    std::optional<int> time;  ///< On a clock: the milliseconds that they claim, for a server to hold against its own.
};
template <>
struct EnumNames<Verdict::Kind> {
    static constexpr std::array names{"valid", "illegalMove", "falseClaim", "unverifiable"};
};

/// Checks any number of replays against one level, which it compiles once.
class Verifier {
public:
    explicit Verifier(const Level& level);
    Verifier(Verifier&& other) noexcept;
    Verifier& operator=(Verifier&& other) noexcept;
    ~Verifier();

    Verdict verify(const Replay& replay);
    /// For a caller that has played the replay itself, up to its first illegal move, which led to `end`.
    Verdict verify(const Replay& replay, const Game& end, int legalMoves) const;

private:
    Verdict judge(const Replay& replay, const std::function<Verdict()>& play) const;

    std::unique_ptr<Engine> game_;
    std::string fingerprint_;
};

/// A replay of these moves, up to the first illegal one, that claims what they give.
Replay recordReplay(const Level& level, std::uint64_t seed, const std::vector<Move>& moves);

}  // namespace mw
