#include "app/pack/model/pack_desk.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

/// Another version's bots may play differently.
QString measuredPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + name + '-' +
           QCoreApplication::applicationVersion() + ".txt";
}

bool hasWord(const QString& word, int number, const QString& text) {
    static const QRegularExpression range(R"(^(\d+)-(\d+)$)");
    if (word.startsWith('-')) return word.size() == 1 || !hasWord(word.mid(1), number, text);
    if (const auto match = range.match(word); match.hasMatch())
        return number >= match.captured(1).toInt() && number <= match.captured(2).toInt();
    return word == QString::number(number) || text.contains(word, Qt::CaseInsensitive);
}

}  // namespace

PackDesk::PackDesk(Workspace& workspace)
    : pack(workspace), winRates(measuredPath("win-rates")), measures(measuredPath("measures")) {
    connect(&pack, &OpenPack::changed, this, &PackDesk::list);
    connect(&lookAlikes, &LookAlikes::changed, this, &PackDesk::list);
    connect(&testers, &TesterAttempts::changed, this, &PackDesk::list);
    connect(&pack, &OpenPack::replaced, this, [this] {
        testers.follow(pack.folder());
        batch.abandon();
        chosen_.clear();
        filter_.clear();
        list();
    });
    connect(&batch, &Batch::progressed, this, [this] {
        if (!batch.isRunning() && !filter_.isEmpty()) list();
    });
}

void PackDesk::setFilter(const QString& filter) {
    if (std::exchange(filter_, filter) != filter) list();
}

std::string PackDesk::keyOf(const PackLevel& entry) const {
    return entry.level ? measuredKey(entry.fingerprint, entry.level->settings(), winRates.bot()) : entry.fingerprint;
}

std::optional<WinRate> PackDesk::measured(const PackLevel& entry) const {
    std::optional<WinRate> rate = winRates.find(keyOf(entry));
    if (!predicts()) return rate;
    // The fit has played these levels already, perhaps on another machine.
    if (const std::optional<RealRate> real = rate ? std::nullopt : realRate(entry); real && !real->edited)
        rate = WinRate::ofPrediction(real->data.predicted, PlaytestOptions().runs);
    if (rate) rate->predicted = predictionInterval(*pack.calibration(), rate->rate(), rate->runs);
    return rate;
}

std::optional<RealRate> PackDesk::realRate(const PackLevel& entry) const {
    const Calibration* calibration = pack.calibration();
    const PlayerData* data =
        calibration != nullptr && entry.level ? calibration->find(entry.fileName().toStdString()) : nullptr;
    if (data == nullptr) return std::nullopt;
    const bool edited = data->fingerprint != entry.fingerprint;
    return RealRate{*data, edited, !edited && surprises(*calibration, *data)};
}

QString PackDesk::searchText(const PackLevel& entry) const {
    QStringList words{entry.title(), QFileInfo(entry.path).completeBaseName()};
    if (!entry.fault.isEmpty()) words << Tr::tr("broken");
    if (entry.unsaved) words << Tr::tr("unsaved");
    if (lookAlikes.of(entry) != nullptr) words << Tr::tr("alike");
    if (!entry.level) return words.join('\n');
    const Level& level = entry.level->settings();
    words << modeName(level.mode);
    for (const std::string& tag : level.tags) words << QString::fromStdString(tag);
    for (const std::string& name : entry.level->elementNames())
        words << QString::fromStdString(name) << targetName(name, level);
    const std::optional<WinRate> measurement = measured(entry);
    if (attemptsAt(entry).attempts > 0) words << Tr::tr("tested");
    if (!measurement) words << Tr::tr("unmeasured");
    if (measurement && level.targetWinRate && !measurement->meets(*level.targetWinRate)) words << Tr::tr("off-target");
    if (const std::optional<RealRate> real = realRate(entry); real && (real->edited || real->surprises))
        words << (real->edited ? Tr::tr("edited") : Tr::tr("surprise"));
    return words.join('\n');
}

void PackDesk::list() {
    const QStringList words = filter_.split(' ', Qt::SkipEmptyParts);
    shown_.clear();
    for (int index = 0; index < std::ssize(pack.levels()); ++index) {
        const QString text = words.isEmpty() ? QString() : searchText(pack.levels()[index]);
        if (std::all_of(words.begin(), words.end(), [&](const QString& it) { return hasWord(it, index + 1, text); }))
            shown_.push_back(index);
    }
    emit listed();
}

QStringList PackDesk::shownPaths() const {
    QStringList paths;
    for (const int index : shown_) paths << pack.levels()[index].path;
    return paths;
}

QStringList PackDesk::chosen() const {
    QStringList paths = shownPaths();
    paths.removeIf([this](const QString& path) { return !isChosen(path); });
    return paths;
}

bool PackDesk::anyChosen(bool readable) const {
    // This is asked at every painted cell, so it looks at the few that are chosen rather than at all.
    return std::any_of(chosen_.begin(), chosen_.end(), [&](const QString& path) {
        return std::binary_search(shown_.begin(), shown_.end(), pack.indexOf(path)) &&
               (!readable || pack.find(path)->level);
    });
}

void PackDesk::choose(const QStringList& paths) {
    const QSet<QString> wanted(paths.begin(), paths.end());
    if (std::exchange(chosen_, wanted) != wanted) emit choiceChanged();
}

}  // namespace mw
