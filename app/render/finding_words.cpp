#include "app/render/finding_words.h"

#include "app/render/battle_words.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

/// As one would say it, at the start of a sentence.
QString spokenShare(double share) {
    constexpr double kNear = 0.03;
    if (share >= 1) return Tr::tr("All");
    if (share >= 1 - kNear) return Tr::tr("Nearly all");
    for (const auto& [round, words] : {std::pair(0.25, Tr::tr("A quarter")),
                                       {1.0 / 3, Tr::tr("A third")},
                                       {0.5, Tr::tr("Half")},
                                       {2.0 / 3, Tr::tr("Two thirds")},
                                       {0.75, Tr::tr("Three quarters")}})
        if (std::abs(share - round) <= kNear) return words;
    return Tr::tr("%1%").arg(qRound(100 * share));
}

QString theseCells(const Finding& finding) {
    const QStringList few{Tr::tr("this cell"),        Tr::tr("these two cells"),  Tr::tr("these three cells"),
                          Tr::tr("these four cells"), Tr::tr("these five cells"), Tr::tr("these six cells")};
    return few.value(std::ssize(finding.cells) - 1, Tr::tr("these cells"));
}

QString subjectOf(const Finding& finding, const Level& level) {
    return fighterName(level.battle, finding.wave.value_or(0), {!finding.wave, *finding.fighter});
}

}  // namespace

QString findingName(FindingKind kind) {
    switch (kind) {
    case FindingKind::Timer: return Tr::tr("Timer");
    case FindingKind::DeadEnds: return Tr::tr("Dead ends");
    case FindingKind::LastCells: return Tr::tr("Last cells");
    case FindingKind::HardCells: return Tr::tr("Hard cells");
    case FindingKind::OneGoal: return Tr::tr("One goal");
    case FindingKind::HeroFalls: return Tr::tr("A hero falls");
    case FindingKind::TopEnemy: return Tr::tr("Top enemy");
    case FindingKind::TopHero: return Tr::tr("Top hero");
    case FindingKind::Shuffles: return Tr::tr("Shuffles");
    case FindingKind::SlowStart: return Tr::tr("Slow start");
    case FindingKind::LongTail: return Tr::tr("Long tail");
    case FindingKind::IdleMoves: return Tr::tr("Idle moves");
    case FindingKind::Luck: break;
    }
    return Tr::tr("Luck");
}

QString findingText(const Finding& finding, const Level& level) {
    const QString share = spokenShare(finding.share);
    switch (finding.kind) {
    case FindingKind::Timer: return Tr::tr("%1 of the losses are to a timer.").arg(share);
    case FindingKind::DeadEnds: return Tr::tr("%1 of the games end with no move left.").arg(share);
    case FindingKind::LastCells: return Tr::tr("%1 of the losses leave only %2.").arg(share, theseCells(finding));
    case FindingKind::HardCells: return Tr::tr("Losses most often leave %1.").arg(theseCells(finding));
    case FindingKind::OneGoal:
        return Tr::tr("%1 of the losses fail only “%2”.").arg(share, goalName(level.goals[*finding.goal], level));
    case FindingKind::HeroFalls:
        return Tr::tr("%1 falls in %2 of the games.").arg(subjectOf(finding, level), share.toLower());
    case FindingKind::TopEnemy:
        return Tr::tr("%1 deals %2 of the enemies' damage.").arg(subjectOf(finding, level), share.toLower());
    case FindingKind::TopHero:
        return Tr::tr("%1 deals %2 of the team's damage.").arg(subjectOf(finding, level), share.toLower());
    case FindingKind::Shuffles: return Tr::tr("%1 of the games need a shuffle.").arg(share);
    case FindingKind::SlowStart: return Tr::tr("The level starts slowly.");
    case FindingKind::LongTail: return Tr::tr("The end drags on.");
    case FindingKind::IdleMoves: return Tr::tr("%1 of the moves bring no goal nearer.").arg(share);
    case FindingKind::Luck: break;
    }
    return Tr::tr("Luck counts for more than skill.");
}

QString evidenceText(const Finding& finding, const QLocale& locale) {
    const auto counts = [&](const QString& text) {
        return text.arg(locale.toString(qRound64(finding.figure))).arg(locale.toString(qRound64(finding.against)));
    };
    switch (finding.kind) {
    case FindingKind::Timer:
    case FindingKind::LastCells:
    case FindingKind::OneGoal: return counts(Tr::tr("%1 of %2 losses"));
    case FindingKind::HardCells: return counts(Tr::tr("The worst is left in %1 of %2 losses"));
    case FindingKind::DeadEnds:
    case FindingKind::Shuffles: return counts(Tr::tr("%1 of %2 games"));
    case FindingKind::HeroFalls: return counts(Tr::tr("%1 of %2 games, around move %3")).arg(qRound(*finding.move));
    case FindingKind::TopEnemy:
    case FindingKind::TopHero: return counts(Tr::tr("%1 of %2 in the average game"));
    case FindingKind::SlowStart:
        return counts(Tr::tr("The first %1 of %2 moves make %3% of the progress")).arg(qRound(100 * finding.share));
    case FindingKind::LongTail: return counts(Tr::tr("The last tenth takes %1 of %2 moves"));
    case FindingKind::IdleMoves: return counts(Tr::tr("%1 of %2 moves in the average game"));
    case FindingKind::Luck: break;
    }
    return Tr::tr("A beginner wins %1%, and a skilled player %2%")
        .arg(qRound(100 * finding.figure))
        .arg(qRound(100 * finding.against));
}

QString skillRemark(const Comparison& comparison) {
    if (comparison.strong.rate() >= comparison.typical.rate()) return {};
    return comparison.isMisplayed() ? Tr::tr("strong bot misplays this") : Tr::tr("top two within noise");
}

QString rewardName(Reward reward) {
    switch (reward) {
    case Reward::Luck: return Tr::tr("Mostly luck");
    case Reward::Both: return Tr::tr("Skill and luck");
    case Reward::Skill: break;
    }
    return Tr::tr("Mostly skill");
}

}  // namespace mw
