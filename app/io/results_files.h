#pragma once

#include <QStringList>

#include "core/analysis/testers/attempt_book.h"
#include "core/formats/players/player_results.h"
#include "core/formats/results_json.h"

/// Testers' results. A folder of levels keeps those that counted as more such files, which are never rewritten, so
/// that two people's additions merge without a conflict.
namespace mw {

/// Whatever its name, and even if it is too large or broken.
bool holdsResults(const QString& path);
/// The same, but it opens only a file with `.results` in its name, and so suits a whole folder.
bool isNamedAsResults(const QString& path);
/// The error names the file.
Result<LoadedResults> loadResults(const QString& path);
/// Those directly in a folder, by name.
QStringList resultsFilesIn(const QString& folder);

QString keptResultsFolder(const QString& levelsFolder);
/// The oldest first.
QStringList keptResultsFiles(const QString& levelsFolder);
/// What a kept replay calls its level.
std::string keptLevelHint(const QString& levelPath);
/// Gives the new file's path.
Result<QString> keepResults(const TesterResults& results, const QString& levelsFolder);

/// For a calibration, with a fingerprint for each place in the pack. Of levels that play alike, the first gets the
/// data.
PlayerResults tallyAttempts(const AttemptBook& book, const std::vector<std::string>& fingerprints);

}  // namespace mw
