#include "app/cli/levels.h"

#include <QFileInfo>
#include <algorithm>

#include "app/io/files.h"
#include "app/io/pack_files.h"

namespace mw::cli {
namespace {

ExitStatus forEachInPack(const QString& folder, const std::function<ExitStatus(const LevelSource&)>& visit) {
    const auto pack = loadPack(folder);
    if (!pack) throw Failure(pack.error().message);
    if (pack->levels.empty()) throw Failure(fileError(folder, "holds no level; a pack's levels end in .json").message);
    for (const std::string& note : pack->notes) complain(packFilePath(folder), "warning: " + note);
    ExitStatus worst = ExitStatus::Success;
    int number = 0;
    for (const PackEntry& entry : pack->levels) {
        ++number;
        const auto visitEntry = [&] {
            if (!entry.loaded) throw Failure(entry.loaded.error().message);
            reportNotes(entry.path, *entry.loaded);
            return visit({*entry.loaded, entry.path, number});
        };
        worst = std::max(worst, attempt(visitEntry));
    }
    return worst;
}

ExitStatus forEachInFile(const QString& file, const std::function<ExitStatus(const LevelSource&)>& visit) {
    const QStringList paths = levelPathsIn(file);
    if (paths.isEmpty()) throw Failure(fileError(file, "holds no level").message);
    ExitStatus worst = ExitStatus::Success;
    int number = 0;
    for (const QString& path : paths)
        worst = std::max(worst, attempt([&, place = ++number] { return visit({openLevel(path), path, place}); }));
    return worst;
}

}  // namespace

bool holdsManyLevels(const QString& path) {
    return isFolder(path) || levelPathsIn(path) != QStringList{path};
}

bool isFolder(const QString& path) {
    return QFileInfo(path).isDir();
}

ExitStatus attempt(const std::function<ExitStatus()>& action) {
    try {
        return action();
    } catch (const UsageError&) {
        throw;
    } catch (const Failure& failure) {
        complain(failure.what());
        return ExitStatus::Unusable;
    }
}

ExitStatus forEachLevelAt(const QString& path, const std::function<ExitStatus(const LevelSource&)>& visit) {
    return attempt([&] { return isFolder(path) ? forEachInPack(path, visit) : forEachInFile(path, visit); });
}

ExitStatus forEachLevel(const Invocation& invocation, const std::function<ExitStatus(const LevelSource&)>& visit) {
    ExitStatus worst = ExitStatus::Success;
    for (const QString& path : invocation.files()) worst = std::max(worst, forEachLevelAt(path, visit));
    return worst;
}

}  // namespace mw::cli
