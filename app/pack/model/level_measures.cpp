#include "app/pack/model/level_measures.h"

#include "app/pack/model/cache_file.h"
#include "core/analysis/sums.h"

namespace mw {
namespace {

Measure gainOf(std::size_t booster) {
    return static_cast<Measure>(static_cast<std::size_t>(Measure::RowGain) + booster);
}

QByteArray measuresKey(const std::string& fingerprint, BotKind bot) {
    return QByteArray::fromStdString(fingerprint + '/' + std::string(nameOf(bot)));
}

/// The key, the runs, the values and the findings.
constexpr int kMeasureWords = 4;

QByteArrayList wordsOfMeasures(const QByteArray& key, const LevelMeasures& measures) {
    QByteArrayList values;
    for (const std::optional<double>& value : measures.values) values << (value ? QByteArray::number(*value) : "");
    QByteArrayList findings;
    for (const FindingKind kind : measures.findings) findings << nameOf(kind).data();
    return {key, QByteArray::number(measures.runs), values.join(','), findings.join(',')};
}

LevelMeasures measuresIn(const QByteArrayList& words) {
    LevelMeasures measures{words[1].toLongLong()};
    const QByteArrayList values = words[2].split(',');
    for (int index = 0; index < std::min<qsizetype>(values.size(), std::ssize(measures.values)); ++index) {
        bool isNumber = false;
        const double value = values[index].toDouble(&isNumber);
        if (isNumber && std::abs(value) <= limits::kCount) measures.values[index] = value;
    }
    for (const QByteArray& name : words[3].split(','))
        if (const auto kind = named<FindingKind>(name.toStdString())) measures.findings.push_back(*kind);
    return measures;
}

void addCompared(LevelMeasures& measures, const Comparison& comparison) {
    measures[Measure::Beginner] = 100 * comparison.beginner.rate();
    measures[Measure::Typical] = 100 * comparison.typical.rate();
    measures[Measure::Strong] = 100 * comparison.strong.rate();
    if (const std::optional<double> share = comparison.skillShare()) measures[Measure::SkillShare] = 100 * *share;
    for (std::size_t booster = 0; booster < kStartingBoosters.size(); ++booster)
        if (const auto* tried = comparison.find(kStartingBoosters[booster]); tried && !comparison.isNoise(*tried))
            measures[gainOf(booster)] = 100 * comparison.gain(*tried);
}

}  // namespace

LevelMeasures LevelMeasures::of(const Level& level, const Report& report, const Comparison* comparison) {
    LevelMeasures measures{report.runs};
    if (const auto attempts = report.attemptsForNineInTen())
        measures[Measure::AttemptsForNineInTen] = static_cast<double>(*attempts);
    measures[Measure::MovesLeft] = report.meanMovesLeft();
    if (const auto turned = report.lossesTurnedBy(Report::kBoughtMoves); turned && report.wins < report.runs) {
        measures[Measure::NearMisses] = 100 * ratio(report.nearMisses(), report.runs - report.wins);
        measures[Measure::WonWithFiveMore] = 100 * ratio(*turned, report.runs - report.wins);
    }
    const PerGame mean = report.perGame();
    measures[Measure::SpecialsMade] = mean.specialsMade;
    measures[Measure::SpecialsFired] = mean.specialsFired;
    measures[Measure::Combinations] = mean.combinations;
    measures[Measure::Cascades] = mean.cascades;
    measures[Measure::IdleMoves] = mean.idleMoves;
    if (comparison != nullptr) addCompared(measures, *comparison);
    // Luck is left to the skill share, which may be of another playtest.
    for (const Finding& finding : findingsOf(level, report)) measures.findings.push_back(finding.kind);
    return measures;
}

std::optional<std::pair<Special, double>> LevelMeasures::bestBooster() const {
    std::optional<std::pair<Special, double>> best;
    for (std::size_t booster = 0; booster < kStartingBoosters.size(); ++booster)
        if (const double gain = (*this)[gainOf(booster)].value_or(0); gain > (best ? best->second : 0))
            best = {kStartingBoosters[booster], gain};
    return best;
}

QHash<QByteArray, QByteArrayList>& KnownMeasures::lines() const {
    if (lines_) return *lines_;
    lines_.emplace();
    for (const QByteArrayList& words : readCacheLines(path_))
        if (words.size() == kMeasureWords) lines_->insert(words[0], words);
    return *lines_;
}

std::optional<LevelMeasures> KnownMeasures::find(const std::string& fingerprint, BotKind bot) const {
    const QByteArrayList words = lines().value(measuresKey(fingerprint, bot));
    return words.isEmpty() ? std::nullopt : std::optional(measuresIn(words));
}

void KnownMeasures::record(const std::string& fingerprint, BotKind bot, const LevelMeasures& measures) {
    LevelMeasures kept = measures;
    LevelMeasures other = find(fingerprint, bot).value_or(LevelMeasures());
    if (other.runs > kept.runs) std::swap(kept, other);
    constexpr int kFirstCompared = static_cast<int>(Measure::Beginner);
    if (!kept.isCompared())
        std::copy(other.values.begin() + kFirstCompared, other.values.end(), kept.values.begin() + kFirstCompared);
    const QByteArrayList words = wordsOfMeasures(measuresKey(fingerprint, bot), kept);
    if (std::exchange(lines()[words[0]], words) == words) return;
    appendCacheLine(path_, words);
    emit changed();
}

}  // namespace mw
