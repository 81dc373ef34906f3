#include "app/pack/model/win_rates.h"

#include <QDir>
#include <QSettings>

namespace mw {
namespace {

constexpr const char* kBotKey = "pack/bot";
constexpr qint64 kMostCacheBytes = 4 << 20;

QByteArray winRateKey(const std::string& fingerprint, BotKind bot) {
    return QByteArray::fromStdString(fingerprint + '/' + std::string(nameOf(bot)));
}

}  // namespace

WinRates::WinRates(QString path)
    : path_(std::move(path)),
      bot_(named<BotKind>(QSettings().value(kBotKey).toString().toStdString()).value_or(BotKind::Greedy)) {}

void WinRates::setBot(BotKind bot) {
    if (std::exchange(bot_, bot) == bot) return;
    QSettings().setValue(kBotKey, nameOf(bot).data());
    emit changed();
}

QHash<QByteArray, WinRate>& WinRates::known() const {
    if (known_) return *known_;
    known_.emplace();
    QFile file(path_);
    if (!file.open(QIODevice::ReadOnly)) return *known_;
    if (file.size() > kMostCacheBytes) {
        file.seek(file.size() - kMostCacheBytes / 2);
        const QByteArray newest = file.readAll();
        file.close();
        if (file.open(QIODevice::ReadWrite | QIODevice::Truncate)) file.write(newest);
        file.seek(0);
    }
    for (const QByteArray& line : file.readAll().split('\n')) {
        // A line that was cut short lacks its semicolon.
        const QList<QByteArray> words = line.split(' ');
        if (words.size() != 4 || words[3] != ";") continue;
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
    // Only appending lets two editors share the file. If it cannot be written, the level is measured again.
    QDir().mkpath(QFileInfo(path_).path());
    if (QFile file(path_); file.open(QIODevice::Append))
        file.write('\n' + key + ' ' + QByteArray::number(measured.runs) + ' ' + QByteArray::number(measured.wins) +
                   " ;");
    emit changed();
}

}  // namespace mw
