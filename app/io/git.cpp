#include "app/io/git.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include "app/io/files.h"
#include "app/io/level_places.h"

namespace mw {
namespace {

struct GitAnswer {
    int status = 0;
    QByteArray output;
    std::string complaint;
};

Result<GitAnswer> runGit(const QString& folder, const QStringList& arguments) {
    constexpr int kPatienceMs = 20'000;
    QProcess git;
    git.start("git", QStringList{"-C", folder} + arguments, QIODevice::ReadOnly);
    if (!git.waitForStarted()) return Error{"git cannot be started; is it installed?"};
    if (!git.waitForFinished(kPatienceMs) || git.exitStatus() != QProcess::NormalExit)
        return Error{"git gave no answer"};
    return GitAnswer{git.exitCode(), git.readAllStandardOutput(),
                     git.readAllStandardError().split('\n').front().trimmed().toStdString()};
}

}  // namespace

Result<LevelBytes> bytesInGit(const QString& levelPath, GitVersion version) {
    const QDir folder = QFileInfo(levelPath).absoluteDir();
    const auto show = [&](const QString& revision, const QString& file) {
        return runGit(folder.path(), {"cat-file", "blob", revision + ":./" + folder.relativeFilePath(file)});
    };
    const auto bytesOf = [&](const QString& path) -> Result<GitAnswer> {
        const QString file = QFileInfo(path).absoluteFilePath();
        if (version == GitVersion::LastCommit) return show("HEAD", file);
        // Of a level's two files, one may have merged without a conflict.
        const char* stage = version == GitVersion::MergeBase ? ":1" : version == GitVersion::Ours ? ":2" : ":3";
        const Result<GitAnswer> side = show(stage, file);
        return !side || side->status == 0 ? side : show(":0", file);
    };
    const Result<GitAnswer> file = bytesOf(fileOfLevel(levelPath));
    if (!file) return file.error();
    if (file->status != 0) return fileError(levelPath, "git has no such version of it (" + file->complaint + ')');
    const Result<GitAnswer> kept = bytesOf(keptPathOf(levelPath));
    if (!kept) return kept.error();
    return LevelBytes{file->output, kept->status == 0 ? std::optional(kept->output) : std::nullopt};
}

bool isUnmerged(const QString& levelPath) {
    const QFileInfo file(fileOfLevel(levelPath));
    // Every level that opens is asked about, so outside a repository git is not even started.
    for (QDir above(file.canonicalPath()); !above.exists(".git");)
        if (above.isRoot() || !above.cdUp()) return false;
    const Result<GitAnswer> answer =
        runGit(file.absolutePath(), {"--literal-pathspecs", "ls-files", "--unmerged", "--", file.fileName()});
    return answer && answer->status == 0 && !answer->output.isEmpty();
}

Result<LineMerge> mergeLines(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs) {
    constexpr int kMostConflicts = 127;  // A higher status is a failure.
    const QTemporaryDir folder;
    if (!folder.isValid()) return Error{"no temporary folder can be made: " + folder.errorString().toStdString()};
    for (const auto& [name, bytes] : {std::pair("base", &base), std::pair("ours", &ours), std::pair("theirs", &theirs)})
        if (const std::optional<Error> error = writeFile(folder.filePath(name), *bytes)) return *error;
    const Result<GitAnswer> answer = runGit(folder.path(), {"merge-file", "-p", "--diff3", "ours", "base", "theirs"});
    if (!answer) return answer.error();
    if (answer->status < 0 || answer->status > kMostConflicts)
        return Error{"git cannot merge it: " + answer->complaint};
    return LineMerge{answer->output, answer->status};
}

}  // namespace mw
