#include "app/document/document_file.h"

#include <QFileInfo>

#include "app/document/document.h"
#include "app/io/file_watcher.h"
#include "app/io/game_bytes.h"
#include "app/io/level_files.h"
#include "app/io/level_versions.h"
#include "app/io/pack_files.h"
#include "app/io/picture_paths.h"
#include "app/render/picture_faults.h"
#include "app/render/tr.h"
#include "core/model/pack.h"

namespace mw {

DocumentFile::DocumentFile(Document& document) : document_(document), game_(std::make_unique<GameSource>()) {
    QObject::connect(&document, &Document::changed, &document, [this](Aspects what) {
        if (what.testFlag(Aspect::Level) && baseline_ && baseline_->kind == Baseline::Kind::Reload) baseline_.reset();
    });
}

DocumentFile::~DocumentFile() = default;

QString DocumentFile::folder() const {
    return source_.left(source_.lastIndexOf('/') + 1);
}

ProfileRef DocumentFile::profile() const {
    return game_->profile;
}

void DocumentFile::watch(const QString& path) {
    path_ = source_ = QFileInfo(path).absoluteFilePath();
    *game_ = gameSourceOf(path_);
    conflict_ = false;
    orphan_.reset();
    forgetSides();
    if (baseline_ && baseline_->kind == Baseline::Kind::Saved) baseline_->level = document_.sharedLevel();
    if (!watcher_) watcher_ = std::make_unique<FileWatcher>([this] { changedOnDisk(); });
    watcher_->watch(path_);
    version_ = watcher_->version();
}

void DocumentFile::attach(const QString& path, const LoadedLevel& loaded) {
    QStringList notes;
    if (loaded.imported) {
        source_ = QFileInfo(path).absoluteFilePath();
        notes << Tr::tr("Imported from %1 (%2). Saving makes a new level file.")
                     .arg(QFileInfo(path).fileName(), QString::fromStdString(loaded.format));
    } else {
        watch(path);
    }
    comments_ = loaded.hadComments && !loaded.imported;
    for (const std::string& note : loaded.notes) {
        const QString text = QString::fromStdString(note);
        // A note that starts with a place in the file keeps that key's spelling.
        const bool placed = text.section(' ', 0, 0).endsWith(':');
        notes << (placed ? text : text.left(1).toUpper() + text.mid(1)) + '.';
    }
    for (const QString& fault : pictureFaults(pictureFiles(loaded.level), folder()).mid(0, 5)) notes << fault + '.';
    setNotes(notes);
}

std::optional<Error> DocumentFile::saveAs(const QString& path) {
    document_.endGesture();
    const QString place = QFileInfo(placeToSave(path)).absoluteFilePath();
    if (sides_ && !chosen_ && place == path_)
        return Error{Tr::tr("Its file has a merge conflict. Choose a side above the board first.").toStdString()};
    const QFileInfo file(place);
    // In another folder the level belongs to that folder's pack, as its file will.
    PackRef pack = document_.level().pack;
    if (const Result<ProfileRef> format = place != path_ ? profileToSave(place) : Error{})
        if (const Result<PackFile> there = loadPackFile(file.path(), *format)) pack = there->pack;
    const auto inPack = [&pack](const Level& level) { return level.pack == pack ? level : movedToPack(level, pack); };
    PictureMove pictures(folder(), file.absolutePath());
    if (std::optional<Error> error = pictures.bring(inPack(document_.level()))) return error;
    const auto moved = [&](const Level& level) { return pictures.applied(inPack(level)); };
    const Level saved = moved(document_.level());
    if (std::optional<Error> error = write(saved, place)) return error;
    if (saved != document_.level()) document_.rewriteHistory(moved);
    if (const ProfileRef game = game_->profile; game && place != path_) {
        // A copy has a number of its own, or as a level file carries the game's file from now on.
        const bool staysInGame = gameSourceOf(place).profile != nullptr;
        document_.rewriteHistory(
            [&](const Level& level) { return staysInGame ? withNumber(level, *game, {}) : carrying(level, *game_); });
    }
    watch(place);
    comments_ = false;
    document_.history().setClean();
    setNotes({});
    return std::nullopt;
}

std::optional<Error> DocumentFile::write(const Level& level, const QString& place) const {
    if (!chosen_ || !chosen_->profile || place != path_) return saveLevel(level, place, *game_);
    // A game's file is changed and not written anew, so it first becomes that of the chosen side.
    const LevelBytes marked = bytesOfLevel(place);
    std::optional<Error> error = restoreLevelBytes(place, chosen_->bytes);
    if (!error) error = saveLevel(level, place, *game_);
    if (error) restoreLevelBytes(place, marked);
    return error;
}

void DocumentFile::attachSides(const QString& path, LevelSides sides) {
    attach(path, sides.ours.loaded);
    if (sides.ours.profile) *game_ = {sides.ours.profile, path_, sides.ours.bytes.file->toStdString()};
    sides_ = std::make_shared<const LevelSides>(std::move(sides));
    compareWith(Baseline{Baseline::Kind::Side, Tr::tr("their side"),
                         std::make_shared<const Level>(sides_->theirs.loaded.level), folder()});
}

void DocumentFile::chooseSide(const LevelVersion& side) {
    if (!sides_) return;
    const bool isOurs = side.bytes == sides_->ours.bytes;
    // Our side is shown from the start, and may have been edited since.
    if (chosen_ || !isOurs) document_.edit(Tr::tr("Choose a side"), side.loaded.level);
    chosen_ = std::make_unique<LevelVersion>(side);
    comments_ = side.loaded.hadComments;
    document_.history().resetClean();
    compareWith(Baseline{Baseline::Kind::Side, isOurs ? Tr::tr("their side") : Tr::tr("our side"),
                         std::make_shared<const Level>((isOurs ? sides_->theirs : sides_->ours).loaded.level),
                         folder()});
}

void DocumentFile::forgetSides() {
    sides_.reset();
    chosen_.reset();
    if (baseline_ && baseline_->kind == Baseline::Kind::Side) baseline_.reset();
}

void DocumentFile::compareWith(std::optional<Baseline> baseline) {
    baseline_ = std::move(baseline);
    emit document_.changed(Aspect::File);
}

void DocumentFile::reload() {
    const Result<LoadedLevel> loaded = loadLevel(path_);
    conflict_ = false;
    if (loaded && !loaded->imported) {
        const std::shared_ptr<const Level> before = document_.sharedLevel();
        document_.edit(Tr::tr("Reload from disk"), loaded->level);
        document_.history().setClean();
        attach(QString(path_), *loaded);
        if (before != document_.sharedLevel() && !baseline_)
            compareWith(
                Baseline{Baseline::Kind::Reload, Tr::tr("the level before its file changed"), before, folder()});
        return;
    }
    if (std::optional<LevelSides> sides = sidesAt(path_)) {
        document_.edit(Tr::tr("Reload from disk"), sides->ours.loaded.level);
        document_.history().setClean();
        attachSides(QString(path_), std::move(*sides));
        return;
    }
    // The document now holds the only good copy.
    if (!document_.isModified()) orphan_ = document_.sharedLevel();
    document_.history().resetClean();
    setNotes({Tr::tr("The file changed on disk and cannot be read, so the level stays as it was."),
              loaded ? Tr::tr("It is no longer a level file.") : QString::fromStdString(loaded.error().message)});
}

void DocumentFile::changedOnDisk() {
    forgetSides();
    const bool edited = document_.isModified() && document_.sharedLevel() != orphan_;
    if (!edited || !watcher_->fileExists()) {
        reload();
        return;
    }
    conflict_ = true;
    emit document_.changed(Aspect::File);
}

void DocumentFile::checkDisk() {
    if (watcher_) watcher_->check();
}

void DocumentFile::retryReading() {
    if (orphan_) changedOnDisk();
}

void DocumentFile::keepEdits() {
    conflict_ = false;
    if (watcher_) version_ = watcher_->version();
    // No state in the history matches the file any more.
    document_.history().resetClean();
    emit document_.changed(Aspect::File);
}

void DocumentFile::setEarlierVersion(const QByteArray& version) {
    version_ = version;
    conflict_ = true;
    emit document_.changed(Aspect::File);
}

void DocumentFile::setNotes(QStringList notes) {
    notes_ = std::move(notes);
    emit document_.changed(Aspect::File);
}

}  // namespace mw
