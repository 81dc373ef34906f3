#include "app/panels/difficulty/phrases.h"

#include "app/render/tr.h"

namespace mw {
namespace {

QString settingText(const Tuning& tuning) {
    const QString knob = knobName(tuning.knob, tuning.level);
    const auto value = [&](int setting) {
        if (tuning.knob == Knob::EnemyStrength) return Tr::tr("%1%").arg(numberText(setting));
        if (tuning.knob == Knob::LinkDifficulty) return numberText(setting);
        if (tuning.knob == Knob::Seconds) return limitName(setting, true);
        if (setting == 0) return Tr::tr("none");
        return tuning.level.moves > 0 ? numberText(setting)
                                      : Tr::tr("%1 s").arg(setting * tuning.level.rules.secondsPerMove);
    };
    return tuning.before == tuning.after ? Tr::tr("%1 unchanged").arg(knob)
                                         : Tr::tr("%1 %2 → %3").arg(knob, value(tuning.before), value(tuning.after));
}

}  // namespace

QString botName(BotKind bot) {
    const QStringList names{Tr::tr("Random bot"), Tr::tr("Greedy bot"), Tr::tr("Expert bot"), Tr::tr("Player bot")};
    return names[static_cast<int>(bot)];
}

QString knobName(Knob knob, const Level& level) {
    if (knob == Knob::Seconds) return Tr::tr("Time");
    if (knob == Knob::Moves) return level.moves == 0 && level.seconds > 0 ? Tr::tr("Time") : Tr::tr("Moves");
    return knob == Knob::EnemyStrength ? Tr::tr("Enemies") : Tr::tr("Deal");
}

QString percentText(double share) {
    const int percent = qRound(share * 100);
    if (percent == 0 && share > 0) return Tr::tr("<1%");
    return percent == 100 && share < 1 ? Tr::tr(">99%") : Tr::tr("%1%").arg(percent);
}

double shareOf(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

QString tenthsText(double number) {
    return QLocale().toString(number, 'f', number < 100 ? 1 : 0);
}

QString limitName(int limit, bool isTimed) {
    return isTimed ? Tr::tr("%1 s").arg(numberText(limit)) : counted(limit, Tr::tr("%1 move"), Tr::tr("%1 moves"));
}

QString tuningText(const Tuning& tuning, int targetPercent) {
    const QString result =
        (tuning.rate.isPredicted ? Tr::tr("%1: players are predicted to win %2, from %3 new games.")
                                 : Tr::tr("%1: the bot wins %2 of %3 new games."))
            .arg(settingText(tuning), percentText(tuning.rate.rate), numberText(tuning.confirmation.runs));
    return tuning.reached ? result
                          : Tr::tr("%1% is out of reach, and this is the nearest. %2").arg(targetPercent).arg(result);
}

QString solutionText(const Solution& solution, Objective objective) {
    const auto played =
        std::count_if(solution.moves.begin(), solution.moves.end(), [](const Move& move) { return move.costsMove(); });
    const QString moves = counted(played, Tr::tr("%1 move"), Tr::tr("%1 moves"));
    if (objective == Objective::Score)
        return (solution.optimal ? Tr::tr("This seed's highest score is %1, in %2.")
                                 : Tr::tr("The highest score found for this seed is %1, in %2."))
            .arg(numberText(solution.score), moves);
    switch (solution.result) {
    case Deal::Proof::Solved:
        return (solution.optimal ? Tr::tr("This seed is won in %1, and no win is shorter.")
                                 : Tr::tr("This seed is won in %1. A longer search may need fewer."))
            .arg(moves);
    case Deal::Proof::Unsolvable: return Tr::tr("This seed cannot be won: every game was ruled out.");
    case Deal::Proof::Unknown: break;
    }
    return Tr::tr("No win was found for this seed, and none was ruled out. Try a longer search.");
}

}  // namespace mw
