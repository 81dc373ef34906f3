#include "app/io/results_files.h"

#include <QDir>
#include <set>

#include "app/io/files.h"
#include "app/io/level_places.h"
#include "app/io/pack_files.h"

namespace mw {

bool holdsResults(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           isResultsFile(viewOf(file.read(std::min<qint64>(file.size(), limits::kFileBytes))));
}

bool isNamedAsResults(const QString& path) {
    return path.lastIndexOf(".results") > path.lastIndexOf('/') && holdsResults(path);
}

Result<LoadedResults> loadResults(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes) return bytes.error();
    auto loaded = readResults(viewOf(*bytes));
    if (!loaded) return fileError(path, loaded.error().message);
    return loaded;
}

QStringList resultsFilesIn(const QString& folder) {
    const QDir directory(folder);
    QStringList paths;
    for (const QString& name : directory.entryList({"*.json"}, QDir::Files, QDir::Name))
        if (holdsResults(directory.filePath(name))) paths << directory.filePath(name);
    return paths;
}

QString keptResultsFolder(const QString& levelsFolder) {
    return QDir(levelsFolder).filePath(kKeptFolderName) + "/results";
}

QStringList keptResultsFiles(const QString& levelsFolder) {
    const QDir directory(keptResultsFolder(levelsFolder));
    QStringList paths = directory.entryList({"*.json"}, QDir::Files, QDir::Name);
    for (QString& path : paths) path = directory.filePath(path);
    return paths;
}

std::string keptLevelHint(const QString& levelPath) {
    return "../../" + QFileInfo(levelPath).fileName().toStdString();
}

Result<QString> keepResults(const TesterResults& results, const QString& levelsFolder) {
    constexpr int kDigits = 5;
    int last = 0;
    for (const QString& path : keptResultsFiles(levelsFolder))
        last = std::max(last, QFileInfo(path).fileName().left(kDigits).toInt());
    const std::string text = writeResults(results);
    const QString folder = keptResultsFolder(levelsFolder);
    const QString path = QStringLiteral("%1/%2-%3-%4.results.json")
                             .arg(folder, QString::number(last + 1).rightJustified(kDigits, '0'),
                                  safeStem(results.tester.empty() ? "tester" : results.tester),
                                  QString::fromLatin1(digestOf(QByteArray::fromStdString(text)).toHex().left(6)));
    std::optional<Error> error = makeFolder(folder);
    if (!error) error = writeIfReadable(path, text, readResults(text));
    if (error) return *error;
    return path;
}

PlayerResults tallyAttempts(const AttemptBook& book, const std::vector<std::string>& fingerprints) {
    PlayerResults results;
    std::set<std::string> seen;
    int unfinished = 0;
    int boosted = 0;
    for (int place = 0; place < std::ssize(fingerprints); ++place) {
        const AttemptTotals totals = book.totalsAt(fingerprints[place]);
        if (totals.attempts == 0 || !seen.insert(fingerprints[place]).second) continue;
        results.levels.push_back({place, totals.attempts, totals.wins});
        unfinished += totals.unfinished;
        boosted += totals.boostedWins;
    }
    if (unfinished > 0) results.notes.push_back("unfinished attempts, counted as lost: " + std::to_string(unfinished));
    if (boosted > 0) results.notes.push_back("wins with boosters, counted as won: " + std::to_string(boosted));
    return results;
}

}  // namespace mw
