#include "app/pack/model/win_rates.h"

#include <QSettings>

#include "app/pack/model/cache_file.h"

namespace mw {
namespace {

constexpr const char* kBotKey = "pack/bot";

QByteArray winRateKey(const std::string& fingerprint, BotKind bot) {
    return QByteArray::fromStdString(fingerprint + '/' + std::string(nameOf(bot)));
}

}  // namespace

WinRate WinRate::of(const Report& report, const CountedRate& counted) {
    return counted.isPredicted ? ofPrediction(counted.rate, report.runs) : WinRate{report.runs, report.wins};
}

WinRate WinRate::ofPrediction(double rate, qint64 runs) {
    // Down, so that rounding again to a whole percent gives what the rate itself would.
    return {runs, static_cast<qint64>(rate * static_cast<double>(runs) + 1e-6)};
}

std::string measuredKey(const std::string& fingerprint, const Level& level, BotKind bot) {
    const bool isFitted = bot == BotKind::Player && calibrationOf(level) != nullptr;
    return isFitted ? fingerprint + '/' + predictionKey(calibrationOf(level)) : fingerprint;
}

WinRates::WinRates(QString path)
    : path_(std::move(path)),
      bot_(named<BotKind>(QSettings().value(kBotKey).toString().toStdString()).value_or(BotKind::Player)) {}

void WinRates::setBot(BotKind bot) {
    if (std::exchange(bot_, bot) == bot) return;
    QSettings().setValue(kBotKey, nameOf(bot).data());
    emit changed();
}

QHash<QByteArray, WinRate>& WinRates::known() const {
    if (known_) return *known_;
    known_.emplace();
    for (const QByteArrayList& words : readCacheLines(path_)) {
        if (words.size() != 3) continue;
        const WinRate measured{words[1].toLongLong(), words[2].toLongLong()};
        if (measured.runs > 0 && measured.wins >= 0 && measured.wins <= measured.runs) (*known_)[words[0]] = measured;
    }
    return *known_;
}

std::optional<WinRate> WinRates::find(const std::string& fingerprint) const {
    const auto found = known().constFind(winRateKey(fingerprint, bot_));
    return found == known().constEnd() ? std::nullopt : std::optional(*found);
}

void WinRates::record(const std::string& fingerprint, BotKind bot, WinRate measured) {
    const QByteArray key = winRateKey(fingerprint, bot);
    const WinRate before = known().value(key);
    if (before.runs > measured.runs || (before.runs == measured.runs && before.wins == measured.wins)) return;
    known()[key] = measured;
    appendCacheLine(path_, {key, QByteArray::number(measured.runs), QByteArray::number(measured.wins)});
    emit changed();
}

}  // namespace mw
