#include "app/pack/model/results_archive.h"

#include <QDir>

#include "app/io/pack_files.h"
#include "app/io/results_files.h"
#include "app/render/tr.h"

namespace mw {
namespace {

QString refusalText(const AttemptVerdict& verdict) {
    switch (verdict.kind) {
    case AttemptVerdict::Kind::Unplayed: return Tr::tr("Not counted: left before the first move.");
    case AttemptVerdict::Kind::OtherVersion: return Tr::tr("Not counted: played on an older version of the level.");
    case AttemptVerdict::Kind::UnknownLevel:
        return Tr::tr("Not counted: played on an unknown level. Open its pack or its file, and add the results again.");
    default: return Tr::tr("Not counted: the replay is rejected, since %1.").arg(QString::fromStdString(verdict.cause));
    }
}

Intake::Remark remarkOn(const AttemptVerdict& verdict, const OfferedLevels& offered, const Attempt& attempt,
                        const QString& fileName) {
    const bool isRejected = verdict.kind == AttemptVerdict::Kind::Rejected;
    const QString level =
        verdict.level >= 0 ? offered.homes[verdict.level].title.left(30) : Tr::tr("Level %1").arg(attempt.number);
    return {refusalText(verdict), isRejected || verdict.level < 0 ? Tr::tr("%1 in %2").arg(level, fileName) : level,
            isRejected};
}

}  // namespace

QString resultsHomeOf(const QString& levelPath) {
    return levelPath.isEmpty() ? QString() : QFileInfo(levelPath).dir().canonicalPath();
}

QStringList ResultsArchive::refresh(const QString& folder) {
    if (folder.isEmpty()) return {};
    const QStringList files = keptResultsFiles(folder);
    if (files == files_.value(folder)) return {};
    auto book = std::make_shared<AttemptBook>();
    QStringList faults;
    for (const QString& path : files) {
        const Result<LoadedResults> loaded = loadResults(path);
        if (!loaded) {
            faults << QString::fromStdString(loaded.error().message);
            continue;
        }
        if (!loaded->faults.empty()) faults << path + ": " + QString::fromStdString(loaded->faults.front().message);
        for (const Attempt& attempt : loaded->results.attempts) book->add(loaded->results.tester, attempt);
    }
    files_[folder] = files;
    books_[folder] = std::move(book);
    return faults;
}

Intake ResultsArchive::takeIn(const QStringList& files, const OfferedLevels& offered,
                              const std::function<bool()>& stop) {
    AttemptJudge judge(offered.packName, offered.levels);
    Intake intake;
    for (const QString& path : files) {
        const QString name = QFileInfo(path).fileName();
        const Result<LoadedResults> loaded = loadResults(path);
        if (!loaded) {
            intake.remarks[{Tr::tr("It cannot be read: %1.").arg(causeOf(loaded.error(), path)), name, true}] = 0;
            continue;
        }
        for (const Error& fault : loaded->faults) {
            ++intake.remarks[{Tr::tr("Not counted: %1.").arg(QString::fromStdString(fault.message)), name, true}];
            ++intake.leftOut;
        }
        const TesterResults& results = loaded->results;
        const std::vector<AttemptVerdict> verdicts = judge.judge(results, stop);
        if (stop()) break;
        std::map<QString, std::vector<Attempt>> byLevelFolder;
        for (std::size_t index = 0; index < verdicts.size(); ++index) {
            const AttemptVerdict& verdict = verdicts[index];
            if (verdict.kind == AttemptVerdict::Kind::Valid) {
                const QString& level = offered.homes[verdict.level].path;
                Attempt& attempt = byLevelFolder[resultsHomeOf(level)].emplace_back(results.attempts[index]);
                attempt.replay.level = keptLevelHint(level);
            } else {
                ++intake.remarks[remarkOn(verdict, offered, results.attempts[index], name)];
                ++intake.leftOut;
            }
        }
        for (auto& [folder, attempts] : byLevelFolder)
            keep(folder, {results.pack, results.tester, std::move(attempts)}, intake);
    }
    return intake;
}

void ResultsArchive::keep(const QString& folder, TesterResults results, Intake& intake) {
    refresh(folder);
    const std::shared_ptr<const AttemptBook> before = books_.value(folder);
    auto book = before ? std::make_shared<AttemptBook>(*before) : std::make_shared<AttemptBook>();
    int added = 0;
    for (const Attempt& attempt : std::exchange(results.attempts, {})) {
        const AttemptBook::Added how = book->add(results.tester, attempt);
        if (how == AttemptBook::Added::Known)
            ++intake.known;
        else
            results.attempts.push_back(attempt);
        added += how == AttemptBook::Added::New ? 1 : 0;
    }
    const auto news = static_cast<int>(results.attempts.size());
    if (folder.isEmpty()) {
        intake.awaitsSave = true;
    } else if (news > 0) {
        const Result<QString> path = keepResults(results, folder);
        if (!path) {
            intake.remarks[{
                Tr::tr("Not counted, since they cannot be kept: %1.").arg(QString::fromStdString(path.error().message)),
                QDir(folder).dirName(), true}] += news;
            intake.leftOut += news;
            return;
        }
        files_[folder] << *path;
    }
    intake.added += added;
    intake.updated += news - added;
    books_[folder] = std::move(book);
}

}  // namespace mw
