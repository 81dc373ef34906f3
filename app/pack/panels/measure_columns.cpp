#include "app/pack/panels/measure_columns.h"

#include "app/render/finding_words.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

MeasureColumn numberColumn(Measure measure, const QString& title, const QString& tip, int width,
                           const QString& form = QStringLiteral("%1"), int decimals = 0) {
    const auto value = [measure](const LevelMeasures& it) { return it[measure] ? QVariant(*it[measure]) : QVariant(); };
    const auto text = [=](const LevelMeasures& it) {
        return form.arg(QLocale().toString(*it[measure], 'f', decimals));
    };
    return {title, tip, width, true, value, text};
}

MeasureColumn boosterColumn() {
    const auto value = [](const LevelMeasures& it) {
        const auto best = it.bestBooster();
        return best ? QVariant(best->second) : QVariant();
    };
    const auto text = [](const LevelMeasures& it) {
        const auto [special, gain] = *it.bestBooster();
        return capitalized(std::string(nameOf(special))) + ' ' + signedText(qRound(gain));
    };
    return {Tr::tr("Best booster"),
            Tr::tr("The starting booster that adds the most points to a typical player's rate"),
            116,
            false,
            value,
            text};
}

MeasureColumn findingsColumn() {
    const auto text = [](const LevelMeasures& it) {
        QStringList names;
        for (const FindingKind kind : it.findings) names << findingName(kind);
        return names.join(", ");
    };
    const auto value = [text](const LevelMeasures& it) { return it.findings.empty() ? QVariant() : text(it); };
    return {Tr::tr("Findings"), Tr::tr("Open the level to see their evidence"), 120, false, value, text};
}

}  // namespace

const std::array<MeasureColumn, kMeasureColumns>& measureColumns() {
    static const std::array<MeasureColumn, kMeasureColumns> kAll{
        numberColumn(Measure::Beginner, Tr::tr("Beginner"), Tr::tr("A beginner's win rate"), 88, Tr::tr("%1%")),
        numberColumn(Measure::Strong, Tr::tr("Strong"), Tr::tr("A strong player's win rate"), 76, Tr::tr("%1%")),
        numberColumn(Measure::SkillShare, Tr::tr("Skill"), Tr::tr("How far skill decides, and not luck"), 64,
                     Tr::tr("%1%")),
        numberColumn(Measure::AttemptsForNineInTen, Tr::tr("9 in 10"),
                     Tr::tr("The attempts within which nine in ten players win"), 76),
        numberColumn(Measure::MovesLeft, Tr::tr("Left"), Tr::tr("The moves left at a win"), 62, QStringLiteral("%1"),
                     1),
        numberColumn(Measure::WonWithFiveMore, Tr::tr("+5 moves"), Tr::tr("The losses that five more moves would turn"),
                     92, Tr::tr("%1%")),
        boosterColumn(),
        findingsColumn()};
    return kAll;
}

}  // namespace mw
