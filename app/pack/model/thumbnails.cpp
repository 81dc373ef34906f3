#include "app/pack/model/thumbnails.h"

#include <QFileInfo>

#include "app/exchange/format_problems.h"
#include "app/exchange/picture_problems.h"
#include "app/render/art.h"
#include "app/render/picture.h"
#include "core/modes/game.h"

namespace mw {
namespace {

Thumbnail thumbnailOf(const PackLevel& entry, qreal pixelRatio, const std::function<bool()>& stop) {
    const Level level = entry.level->whole();
    const QString folder = QFileInfo(entry.path).path();
    // Drawn larger and then reduced, since a cell has only a few pixels.
    constexpr int kOversampling = 3;
    const QSize size = QSize(Thumbnails::kSide, Thumbnails::kSide) * pixelRatio;
    Thumbnail thumbnail{.revision = entry.revision, .artEdition = artEdition()};
    thumbnail.picture = levelPicture(Skin(level, folder), deal(level, previewSeed(level)).board, size * kOversampling)
                            .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    for (const Problem& problem :
         withFormatProblems(findProblemsWithPictures(level, folder, {.stop = stop}), level, entry.path)) {
        ++(problem.severity == Severity::Error ? thumbnail.errors : thumbnail.warnings);
        thumbnail.problems << QString::fromStdString(problem.message);
    }
    return thumbnail;
}

}  // namespace

const Thumbnail* Thumbnails::of(const PackLevel& entry, qreal pixelRatio) {
    constexpr std::size_t kMostWanted = 100;
    if (!entry.level) return nullptr;
    if (pixelRatio > pixelRatio_) {
        pixelRatio_ = pixelRatio;
        made_.clear();
    }
    const Thumbnail* made = made_.object(entry.path);
    const bool isFresh = made != nullptr && made->revision == entry.revision && made->artEdition == artEdition();
    if (!isFresh && underWay_ != entry.revision) {
        std::erase_if(wanted_, [&](const PackLevel& other) { return other.path == entry.path; });
        wanted_.push_front(entry);
        if (wanted_.size() > kMostWanted) wanted_.pop_back();
        if (underWay_ == 0) startNext();
    }
    return made;
}

void Thumbnails::startNext() {
    underWay_ = wanted_.empty() ? 0 : wanted_.front().revision;
    if (wanted_.empty()) return;
    job_.start([this, entry = wanted_.front(), ratio = pixelRatio_](const Job::Run& run) {
        run.post([this, path = entry.path, thumbnail = thumbnailOf(entry, ratio, run.stop())] {
            made_.insert(path, new Thumbnail(thumbnail));
            startNext();
            emit arrived();
        });
    });
    wanted_.pop_front();
}

}  // namespace mw
