#include "app/panels/seeds/seed_board.h"

#include <QPainter>

#include "app/render/picture.h"
#include "app/render/tr.h"

namespace mw {

SeedBoard::SeedBoard(const Document& document) : document_(document) {
    setObjectName("seeds.board");
    setAccessibleName(Tr::tr("The seed's board"));
    setMinimumSize(260, 260);
}

void SeedBoard::display(std::uint64_t seed) {
    if (std::exchange(seed_, seed) == seed) return;
    // A link deal searches.
    job_.start([this, seed, level = document_.sharedLevel()](const Job::Run& run) {
        run.post([this, dealt = deal(*level, seed).board] {
            board_ = dealt;
            picture_ = {};
            update();
        });
    });
}

void SeedBoard::paintEvent(QPaintEvent* /*event*/) {
    if (!board_) return;
    if (const QSize pixels = size() * devicePixelRatioF(); picture_.size() != pixels) {
        picture_ = levelPicture(document_.skin(), *board_, pixels, currentTheme());
        picture_.setDevicePixelRatio(devicePixelRatioF());
    }
    QPainter(this).drawImage(0, 0, picture_);
}

}  // namespace mw
