#include "app/pack/model/open_pack.h"

#include <QDir>
#include <QScopedValueRollback>

#include "app/io/files.h"
#include "app/io/game_levels.h"
#include "app/io/level_places.h"
#include "app/io/pack_sides.h"
#include "app/render/art.h"
#include "app/render/tr.h"

namespace mw {

OpenPack::OpenPack(Workspace& workspace) : workspace_(workspace) {
    // A checkout replaces many files in a burst, and a stroke changes a level many times.
    diskSettles_.setInterval(200);
    editsSettle_.setInterval(60);
    for (QTimer* timer : {&diskSettles_, &editsSettle_}) timer->setSingleShot(true);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &diskSettles_, qOverload<>(&QTimer::start));
    connect(&diskSettles_, &QTimer::timeout, this, [this] {
        if (!writing().isRunning()) refreshSoon();
    });
    connect(&workspace, &Workspace::changed, this, [this](Aspects what) {
        if (writing().isRunning() && what.testAnyFlags(Aspect::Documents | Aspect::File)) steps_.followTabs();
    });
    connect(&editsSettle_, &QTimer::timeout, this, [this] {
        if (followDocuments()) emit changed();
    });
    connect(&workspace, &Workspace::documentChanged, this, &OpenPack::documentChanged);
    connect(&workspace, &Workspace::aboutToClose, this, [this] { editsSettle_.start(); });
    connect(&history_, &QUndoStack::indexChanged, this, &OpenPack::offerHistory);
}

OpenPack::~OpenPack() {
    history_.disconnect();
}

std::optional<Error> OpenPack::open(const QString& path, std::function<void()> opened) {
    const QDir directory(path);
    if (!directory.exists() || !directory.isReadable()) return fileError(path, "is not a folder that can be read");
    const QString wanted = directory.canonicalPath();
    if (wanted == folder()) {
        refreshSoon();
        if (opened) opened();
    } else if (arriving_ && wanted == arriving_->listing.folder()) {
        if (opened) arriving_->opened = std::move(opened);
    } else {
        Result<PackFile> file = loadPackFile(path);
        if (!file) return file.error();
        close();
        arriving_ = {PackListing(wanted), std::move(*file), std::move(opened)};
        const auto finished = [this](bool cancelled) { cancelled ? close() : finishOpening(); };
        if (!readAhead(arriving_->listing, Tr::tr("Opening “%1”").arg(QDir(wanted).dirName()), arriving_->file,
                       finished))
            finishOpening();
    }
    return std::nullopt;
}

void OpenPack::finishOpening() {
    if (!arriving_) return;
    Arrival arrival = std::move(*arriving_);
    arriving_.reset();
    listing_ = std::move(arrival.listing);
    takePackFile(std::move(arrival.file));
    refresh();
    emit replaced();
    if (arrival.opened) arrival.opened();
}

/// False if so little is unread that it needs no batch.
bool OpenPack::readAhead(PackListing& listing, const QString& title, const PackFile& file,
                         std::function<void(bool cancelled)> finished) {
    constexpr qsizetype kFilesAtOnce = 64;
    const QStringList paths = listing.unread(file);
    if (paths.size() <= kFilesAtOnce) return false;
    const auto settings = std::make_shared<const PackFile>(file);
    std::vector<Batch::Task> tasks;
    tasks.reserve(paths.size());
    for (const QString& path : paths)
        tasks.emplace_back([&listing, path, settings](const Batch::Stop&) -> Batch::Delivery {
            return [&listing, path, read = PackListing::read(path, *settings)] { listing.keepAhead(path, read); };
        });
    reading_.start(title, std::move(tasks), std::move(finished), Batch::Order::OnAllCores);
    return true;
}

void OpenPack::close() {
    if (reading_.isRunning()) reading_.abandon();
    arriving_.reset();
    if (!isOpen()) return;
    if (!watcher_.directories().isEmpty()) watcher_.removePaths(watcher_.directories());
    steps_.abandon();
    listing_ = {};
    file_ = {};
    fault_.clear();
    browsed_.clear();
    freshFrom_.reset();
    history_.clear();
    emit changed();
    emit replaced();
}

QString OpenPack::title() const {
    const QString name = file_.pack ? QString::fromStdString(file_.pack->name).simplified() : QString();
    return name.isEmpty() ? QDir(folder()).dirName() : name;
}

const PackLevel* OpenPack::find(const QString& path) const {
    const int index = indexOf(path);
    return index < 0 ? nullptr : &levels()[index];
}

QString OpenPack::pathOf(const Document* document) const {
    if (!isOpen() || document == nullptr || document->file().path().isEmpty()) return {};
    const QFileInfo file(document->file().path());
    return file.dir().canonicalPath() == folder() ? QDir(folder()).filePath(file.fileName()) : QString();
}

Document* OpenPack::documentOf(const QString& path) const {
    for (const auto& document : workspace_.documents())
        if (pathOf(document.get()) == path) return document.get();
    return nullptr;
}

std::optional<Error> OpenPack::browse(const QString& path) {
    const bool wasOpen = workspace_.find(path) != nullptr;
    const Result<Document*> opened = workspace_.open(QString(path));
    if (!opened) return opened.error();
    if (wasOpen) return std::nullopt;
    if (!browsed_.isNull() && !browsed_->isModified()) workspace_.close(*browsed_);
    browsed_ = *opened;
    return std::nullopt;
}

void OpenPack::browseNear(int place) {
    if (!levels().empty()) browse(levels()[std::clamp(place, 0, static_cast<int>(levels().size()) - 1)].path);
}

void OpenPack::refresh() {
    followFolder(true);
}

void OpenPack::refreshSoon() {
    followFolder(false);
}

void OpenPack::followFolder(bool mayTakeLong) {
    if (!isOpen()) return;
    if (reading_.isRunning()) reading_.abandon();
    // The system stops watching a folder that is removed and made anew.
    for (const QString& path : {folder(), QDir(folder()).filePath(kKeptFolderName)})
        if (!watcher_.directories().contains(path) && QFileInfo::exists(path)) watcher_.addPath(path);
    const bool isOther = readPackFile();
    const auto finished = [this](bool cancelled) {
        if (!cancelled) refreshSoon();
    };
    const bool waits = !mayTakeLong && readAhead(listing_, Tr::tr("Reading the levels"), file_, finished);
    const bool read = !waits && listing_.readFiles(file_);
    if (followDocuments() || read || isOther) emit changed();
}

/// Whether its settings or its fault changed.
bool OpenPack::readPackFile() {
    Result<PackFile> file = loadPackFile(folder());
    const QString fault = file ? QString() : causeOf(file.error(), packFilePath(folder()));
    hasSides_ = !file && packSidesIn(folder());
    const bool isOtherFault = std::exchange(fault_, fault) != fault;
    // A merge may have changed open levels too, which could not be read without their pack file.
    if (file && isOtherFault)
        for (const auto& document : workspace_.documents()) document->file().retryReading();
    // A kit's folder stays one while its last level is away.
    if (!file || (!file->profile && isBuiltIn(file_.profile) && packMemberFiles(folder(), file_.profile).isEmpty()))
        return isOtherFault;
    if (file->readsLike(file_)) {
        file->pack = file_.pack;
        file_ = std::move(*file);
        return isOtherFault;
    }
    listing_.distrustAll();
    takePackFile(std::move(*file));
    return true;
}

void OpenPack::takePackFile(PackFile file) {
    const bool same = file.readsLike(file_);
    file_ = std::move(file);
    if (same) return;
    forgetArt();
    const QScopedValueRollback guard(followingPackFile_, true);
    for (const auto& document : workspace_.documents()) {
        if (pathOf(document.get()).isEmpty()) continue;
        const ProfileRef format = gameSourceOf(document->file().path()).profile;
        const Result<PackFile> its = format == file_.profile ? file_ : loadPackFile(folder(), format);
        if (!its || (document->level().pack == its->pack && format == document->file().profile())) continue;
        document->rewriteHistory([&](const Level& level) {
            const Result<Level> followed = withChangedPack(level, its->pack);
            return followed ? *followed : movedToPack(level, its->pack);
        });
        // Only the file knows of a setting that it spells out although the old pack gave the same.
        if (!document->isModified()) document->file().reload();
    }
}

bool OpenPack::followDocuments() {
    QHash<QString, std::pair<std::shared_ptr<const Level>, bool>> open;
    for (const auto& document : workspace_.documents())
        open[pathOf(document.get())] = {document->sharedLevel(), document->isModified()};
    return listing_.showOpen(open);
}

void OpenPack::documentChanged(Document* document, Aspects what) {
    if (!isOpen() || followingPackFile_ || steps_.isChangingLevels()) return;
    if (what.testFlag(Aspect::Level)) {
        if (document == browsed_) browsed_.clear();
        if (std::exchange(freshFrom_, std::nullopt)) offerHistory();
    }
    if (what.testFlag(Aspect::File) && !document->inGesture()) editsSettle_.start();
}

void OpenPack::perform(const QString& text, std::vector<FileChange> changes, PackSteps::Finished finished) {
    if (freshFrom_ && !changes.empty()) freshFrom_ = std::min(*freshFrom_, history_.index());
    steps_.push(text, std::move(changes), std::move(finished));
}

void OpenPack::markFresh() {
    if (!freshFrom_) freshFrom_ = history_.index();
}

void OpenPack::offerHistory() {
    workspace_.putFirst(freshFrom_ && history_.index() > *freshFrom_ ? &history_ : nullptr,
                        freshFrom_ && history_.canRedo() ? &history_ : nullptr);
}

}  // namespace mw
