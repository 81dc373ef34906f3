#include "app/cli/attempts.h"

#include <QDir>

#include "app/cli/levels.h"
#include "app/cli/wording.h"
#include "app/io/files.h"
#include "app/io/results_files.h"
#include "core/analysis/testers/attempt_judge.h"

namespace mw::cli {
namespace {

/// A folder of levels gives those that the editor has kept for it, too.
QStringList resultsFilesAt(const QString& path) {
    if (!isFolder(path)) return {path};
    const QStringList files = keptResultsFiles(path) + resultsFilesIn(path);
    if (files.isEmpty()) throw Failure(fileError(path, "holds no testers' results").message);
    return files;
}

}  // namespace

bool isTesterData(const QString& path) {
    return isFolder(path) || holdsResults(path);
}

PlayerResults tallyTesterData(const QStringList& paths, const PackFolder& pack, const QString& packFolder) {
    std::vector<TestedLevel> levels;
    std::vector<std::string> fingerprints;
    QStringList levelFiles;
    for (const PackEntry& entry : pack.levels) {
        fingerprints.push_back(entry.loaded ? fingerprint(entry.loaded->level) : "");
        if (!entry.loaded) continue;
        levels.push_back({entry.loaded->level.name, fingerprints.back(), static_cast<int>(fingerprints.size()),
                          [&entry] { return entry.loaded->level; }});
        levelFiles << QFileInfo(entry.path).fileName();
    }
    const bool hasName = pack.pack && !pack.pack->name.empty();
    AttemptJudge judge(hasName ? pack.pack->name : QDir(QDir(packFolder).canonicalPath()).dirName().toStdString(),
                       std::move(levels));
    QStringList files;
    for (const QString& path : paths) files += resultsFilesAt(path);

    AttemptBook book;
    std::map<std::string, int> leftOut;
    for (const QString& path : files) {
        const Result<LoadedResults> loaded = loadResults(path);
        if (!loaded) throw Failure(loaded.error().message);
        for (const Error& fault : loaded->faults) ++leftOut[fileError(path, fault.message).message];
        const std::vector<AttemptVerdict> verdicts = judge.judge(loaded->results);
        for (std::size_t index = 0; index < verdicts.size(); ++index)
            if (const AttemptVerdict& verdict = verdicts[index]; verdict.kind == AttemptVerdict::Kind::Valid)
                book.add(loaded->results.tester, loaded->results.attempts[index]);
            else
                ++leftOut[fileError(levelFiles.value(verdict.level, path), verdict.cause).message];
    }
    PlayerResults results = tallyAttempts(book, fingerprints);
    for (const auto& [cause, count] : leftOut)
        results.notes.push_back("left out " + counted(count, "attempt") + ": " + cause);
    return results;
}

}  // namespace mw::cli
