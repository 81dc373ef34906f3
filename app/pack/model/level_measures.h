#pragma once

#include <QHash>
#include <QObject>

#include "core/analysis/findings.h"

namespace mw {

/// Stored by number, so a new one goes last.
enum class Measure : std::uint8_t {
    AttemptsForNineInTen,
    MovesLeft,
    NearMisses,
    WonWithFiveMore,
    SpecialsMade,
    SpecialsFired,
    Combinations,
    Cascades,
    IdleMoves,
    // From here on they take a comparison.
    Beginner,
    Typical,
    Strong,
    SkillShare,
    RowGain,
    ColumnGain,
    BombGain,
    RainbowGain,
    FlyerGain,
};
template <>
struct EnumNames<Measure> {
    static constexpr std::array names{
        "attemptsForNineInTen", "movesLeft", "nearMisses", "wonWithFiveMore", "specialsMade", "specialsFired",
        "combinations",         "cascades",  "idleMoves",  "beginner",        "typical",      "strong",
        "skillShare",           "rowGain",   "columnGain", "bombGain",        "rainbowGain",  "flyerGain"};
};

/// What the pack's table shows of a playtest besides its win rate. Shares and gains are in percent, near misses and
/// bought wins of the losses. A gain that may be chance is left out.
struct LevelMeasures {
    qint64 runs = 0;
    std::array<std::optional<double>, EnumNames<Measure>::names.size()> values;
    std::vector<FindingKind> findings;

    static LevelMeasures of(const Level& level, const Report& report, const Comparison* comparison);

    const std::optional<double>& operator[](Measure measure) const { return values[static_cast<int>(measure)]; }
    std::optional<double>& operator[](Measure measure) { return values[static_cast<int>(measure)]; }
    bool isCompared() const { return (*this)[Measure::Typical].has_value(); }
    /// With its gain.
    std::optional<std::pair<Special, double>> bestBooster() const;
};

/// Keeps them as WinRates does its rates: with the user's settings, by fingerprint and bot.
class KnownMeasures : public QObject {
    Q_OBJECT

public:
    explicit KnownMeasures(QString path) : path_(std::move(path)) {}

    std::optional<LevelMeasures> find(const std::string& fingerprint, BotKind bot) const;
    /// Those of more runs win, but a comparison stays until there is another.
    void record(const std::string& fingerprint, BotKind bot, const LevelMeasures& measures);

signals:
    void changed();

private:
    QHash<QByteArray, QByteArrayList>& lines() const;

    QString path_;
    mutable std::optional<QHash<QByteArray, QByteArrayList>> lines_;
};

}  // namespace mw
