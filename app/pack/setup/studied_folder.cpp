#include "app/pack/setup/studied_folder.h"

#include <QDir>

#include "app/io/files.h"
#include "app/io/pack_files.h"
#include "app/io/results_files.h"
#include "app/io/tiled/packed_layers.h"
#include "app/jobs/for_each.h"
#include "app/pack/setup/meanings.h"
#include "app/render/tr.h"
#include "core/formats/guess/round_trip.h"
#include "core/formats/profile/built_in.h"

namespace mw {
namespace {

QStringList filesEndingIn(const QString& folder, const QString& extension) {
    QStringList files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        if (file.suffix().compare(extension, Qt::CaseInsensitive) == 0 && !file.fileName().startsWith("matchwright-") &&
            !isNamedAsResults(file.filePath()))
            files << file.absoluteFilePath();
    std::sort(files.begin(), files.end(),
              [](const QString& first, const QString& second) { return comesBefore({}, first, {}, second); });
    return files;
}

/// A game's first levels use little of it, so some from all over the list go first.
QStringList withSpreadFirst(const QStringList& files) {
    const qsizetype stride = std::max<qsizetype>(1, files.size() / qsizetype{Examples::kStudied});
    QStringList spread;
    QStringList rest;
    for (qsizetype index = 0; index < files.size(); ++index) (index % stride == 0 ? spread : rest) << files[index];
    return spread + rest;
}

/// Among numbered files, one such as `readme.txt` is seldom a level. Moves these to the end, and counts the others.
qsizetype putStraysLast(QStringList& files, qsizetype picked) {
    const auto isNumbered = [](const QString& path) {
        const QString name = QFileInfo(path).completeBaseName();
        return std::any_of(name.begin(), name.end(), [](QChar letter) { return letter.isDigit(); });
    };
    if (std::count_if(files.begin(), files.end(), isNumbered) * 2 <= files.size()) return files.size();
    return std::stable_partition(files.begin() + picked, files.end(), isNumbered) - files.begin();
}

std::vector<std::string> firstFilesOf(const QStringList& files) {
    constexpr std::size_t kMostFiles = 300;
    qsizetype room = qsizetype{2} * limits::kFileBytes;
    std::vector<std::string> examples;
    for (const QString& path : files) {
        if (room <= 0 || examples.size() == kMostFiles) break;
        const Result<QByteArray> bytes = readFile(path);
        examples.push_back(bytes ? tiled::withLayersUnpacked(viewOf(*bytes)) : std::string());
        room -= std::ssize(examples.back());
    }
    return examples;
}

std::optional<Profile> profileWrittenIn(const QString& folder, QString& loss) {
    if (!QFileInfo::exists(profileFilePath(folder))) return std::nullopt;
    const Result<QByteArray> bytes = readFile(profileFilePath(folder));
    const Result<LoadedProfile> loaded = bytes ? readProfile(viewOf(*bytes)) : bytes.error();
    if (!loaded) {
        loss = Tr::tr("The one that is there cannot be read: %1").arg(QString::fromStdString(loaded.error().message));
        return std::nullopt;
    }
    if (loaded->hadComments) loss = Tr::tr("Its comments will be dropped.");
    return loaded->profile;
}

RoundTrip roundTripOfFile(const QString& path, const Profile& profile, const std::function<bool()>& goesOn) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) return {causeOf(bytes.error(), path).toStdString()};
    const std::string unpacked = tiled::withLayersUnpacked(viewOf(*bytes));
    RoundTrip trip = roundTrip(unpacked, profile, goesOn);
    if (trip.fault.empty() && tiled::withLayersPacked(unpacked, viewOf(*bytes)) != viewOf(*bytes))
        trip.fault = "Its packed layers change when it is saved as it is.";
    return trip;
}

}  // namespace

QStringList likelyLevelFiles(const QString& folder) {
    static const QStringList others{"meta", "import", "png", "jpg", "jpeg", "svg", "webp", "md", "cs", "bak", "tsx"};
    std::map<QString, int> counts;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        if (const QString suffix = file.suffix().toLower();
            !others.contains(suffix) && !file.fileName().startsWith("matchwright-"))
            ++counts[suffix];
    const auto commonest = std::max_element(
        counts.begin(), counts.end(), [](const auto& one, const auto& other) { return one.second < other.second; });
    return commonest == counts.end() ? QStringList() : filesEndingIn(folder, commonest->first);
}

Result<StudiedFolder> studyGameFolder(const QStringList& picked) {
    const QFileInfo first(picked.first());
    const QString folder = first.isDir() ? QDir(picked.first()).absolutePath() : first.absolutePath();
    QString loss;
    std::optional<Profile> known = profileWrittenIn(folder, loss);
    QString remark = known ? Tr::tr("from the folder's profile") : QString();
    QStringList files;
    for (const QString& path : picked)
        if (const QFileInfo file(path); file.isFile() && !file.fileName().startsWith("matchwright-"))
            files << file.absoluteFilePath();
    const qsizetype pickedFiles = files.size();
    files += withSpreadFirst(!files.isEmpty() ? filesEndingIn(folder, QFileInfo(files[0]).suffix())
                             : known          ? filesEndingIn(folder, QString::fromStdString(known->extension))
                                              : likelyLevelFiles(folder));
    files.removeDuplicates();
    if (files.isEmpty()) return Error{Tr::tr("the folder has no level files").toStdString()};
    if (QFileInfo(files[0]).suffix().isEmpty())
        return Error{Tr::tr("their names need an extension, such as .txt").toStdString()};
    const qsizetype levels = putStraysLast(files, std::min(pickedFiles, files.size()));
    auto examples = std::make_shared<const std::vector<std::string>>(firstFilesOf(files.first(levels)));
    if (const Profile* kit = known ? nullptr : profileFitting(examples->front())) {
        known = *kit;
        remark = Tr::tr("from the built-in profile %1").arg(QString::fromStdString(kit->name));
    }
    Result<Guesses> guesses = guessProfile(*examples, libraryOfElements(), known ? &*known : nullptr);
    if (!guesses) return Error{QFileInfo(files[0]).fileName().toStdString() + ": " + guesses.error().message};
    guesses->profile.extension = QFileInfo(files[0]).suffix().toStdString();
    if (!known) guesses->profile.name = QDir(folder).dirName().toStdString();
    return StudiedFolder{folder, files, std::move(examples), std::move(*guesses), remark, loss};
}

FolderCheck checkGameFolder(const QStringList& files, const Profile& profile, const std::function<bool(int)>& goesOn) {
    std::vector<std::pair<QString, RoundTrip>> trips;
    for (const QString& path : files) trips.emplace_back(path, RoundTrip());
    forEachInParallel(trips, [&](std::pair<QString, RoundTrip>& trip) {
        const auto stillWanted = [&] { return goesOn(static_cast<int>(&trip - trips.data())); };
        if (stillWanted()) trip.second = roundTripOfFile(trip.first, profile, stillWanted);
    });
    FolderCheck check;
    std::map<std::pair<CodeTable, std::string>, CountedCode> codes;
    for (const auto& [path, trip] : trips) {
        check.levels += trip.levels;
        if (trip.fault.empty())
            ++check.same;
        else
            check.faults.emplace_back(QFileInfo(path).fileName(), QString::fromStdString(trip.fault));
        for (const CodeUse& use : trip.codes) {
            const CodeTable table{CodeTable::Kind::Cells, use.grid, use.part};
            codes.try_emplace({table, lowered(use.code)}, CountedCode{table, use.code}).first->second.count +=
                use.count;
        }
    }
    for (const auto& entry : codes) check.codes.push_back(entry.second);
    return check;
}

}  // namespace mw
