#include "app/panels/live_board.h"

#include <QPainter>

#include "app/render/tr.h"

namespace mw {
namespace {

constexpr int kLiveSide = 216;
constexpr int kLivePause = 700;

}  // namespace

LiveBoard::LiveBoard(Workspace& workspace) : workspace_(workspace) {
    setObjectName("liveBoard");
    setAccessibleName(Tr::tr("A board that plays by itself"));
    setFixedSize(kLiveSide, kLiveSide);
    pause_.setSingleShot(true);
    pause_.setInterval(kLivePause);
    connect(&pause_, &QTimer::timeout, this, &LiveBoard::playOn);
}

void LiveBoard::display(Level stage, Player player) {
    if (document_ && document_->level() == stage) return;
    player_ = std::move(player);
    document_ = std::make_unique<Document>(std::move(stage));
    connect(document_.get(), &Document::changed, this, [this] {
        update();
        pause_.start();
    });
    document_->startPlay(seed_).run();
    pause_.start();
}

void LiveBoard::playOn() {
    PlaySession& play = *document_->play();
    if (!play.atRest()) {
        play.run();
    } else {
        const std::optional<Move> move = play.shown().status == Status::Playing ? player_(play) : std::nullopt;
        if (!move || play.play(*move)) document_->startPlay(++seed_);
    }
    pause_.start();
}

void LiveBoard::paintEvent(QPaintEvent* /*event*/) {
    if (!document_) return;
    const Board& board = document_->level().board;
    const qreal cell = std::floor(kLiveSide / (std::max(board.width(), board.height()) + 0.5));
    const QPoint origin =
        ((QPointF(kLiveSide, kLiveSide) - QPointF(board.width(), board.height()) * cell) / 2).toPoint();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter_.paint(painter, {workspace_, *document_, {origin, cell, board.width(), board.height()}, {}, {}}, size(),
                   [] {});
}

}  // namespace mw
