#include "app/cli/advice_options.h"

#include "app/cli/progress.h"
#include "core/base/text.h"

namespace mw::cli {

AdviceOptions adviceOptionsOf(const Invocation& invocation) {
    return {.bot = botOf(invocation),
            .skill = skillOf(invocation),
            .aimsAtPlayers = !invocation.has("skill"),
            .threads = threadsOf(invocation),
            .stop = wasInterrupted};
}

QCommandLineOption targetOption() {
    return {"target", "The win rate, from 0 to 1.", "RATE"};
}

QCommandLineOption moveRangeOption(const char* description) {
    return {"moves", description, "LOW-HIGH"};
}

std::optional<std::pair<int, int>> moveRangeOf(const Invocation& invocation) {
    if (!invocation.has("moves")) return std::nullopt;
    const QString text = invocation.text("moves");
    const int least = text.section('-', 0, 0).toInt();
    const int most = text.contains('-') ? text.section('-', 1).toInt() : least;
    if (least >= 1 && least <= most && most <= limits::kMoves) return std::pair(least, most);
    throw UsageError("--moves needs two numbers from 1 to " + std::to_string(limits::kMoves) +
                     ", the lower first, such as 20-30, not " + excerpt(text.toStdString()));
}

}  // namespace mw::cli
