#include "app/panels/elements/live_board.h"

#include <QPainter>

#include "app/render/tr.h"
#include "core/edit/large.h"

namespace mw {
namespace {

constexpr int kLiveSide = 216;
constexpr int kLiveMoves = 12;
constexpr int kLivePause = 700;

/// The element in the middle of a few tiles, with whatever its behaviours aim at in a corner.
Level stageFor(const Level& level, const Element& element) {
    constexpr int kLargestShown = 4;
    Ink ink{element.layer, element.token()};
    const int width = std::min(ink.token.width, kLargestShown);
    const int height = std::min(ink.token.height, kLargestShown);
    Level stage = blankLevel(hasCombat(level.mode) ? Mode::Swap : level.mode, width + 4, height + 4);
    stage.elements = level.elements;
    stage.pack = level.pack;
    stage.names = level.names;
    stage.rules.colorlessSpecials = level.rules.colorlessSpecials;
    stage.colors = std::max(4, element.color);
    stage.moves = kLiveMoves;
    for (const Behavior& behavior : element.behaviors)
        if (const Element* target = findElement(level, behavior.target))
            stage = painted(std::move(stage), {Cell{0, 0}}, {target->layer, target->token()});
    if (element.layer == Layer::Rider) return painted(std::move(stage), {Cell{2, 2}}, ink);
    return withCopies(std::move(stage), {{{2, 2}, width, height}}, ink);
}

bool holdsElement(const Board& board, const std::string& element) {
    return std::any_of(kLayers.begin(), kLayers.end(), [&](Layer layer) {
        return std::any_of(board.layer(layer).begin(), board.layer(layer).end(),
                           [&](const Token& token) { return token.element == element; });
    });
}

int involvement(const Turn& turn, const std::string& element) {
    int count = 0;
    for (const Step& step : turn.steps) {
        if (step.kind == StepKind::Timer) continue;
        count += step.act ? 2 : 0;
        for (const Change& change : step.changes) count += change.before->element == element ? 2 : 0;
        for (const Motion& motion : step.motions) count += motion.piece->element == element ? 1 : 0;
    }
    return count;
}

std::optional<Move> mostTellingMove(const Game& game, const std::string& element) {
    constexpr std::size_t kMovesTried = 16;
    std::vector<Move> moves = game.legalMoves();
    moves.resize(std::min(moves.size(), kMovesTried));
    std::optional<Move> best;
    int most = -1;
    for (const Move& move : moves) {
        Turn turn;
        if (Game(game).play(move, &turn)) continue;
        if (const int count = involvement(turn, element); count > most) std::tie(best, most) = std::pair(move, count);
    }
    return best;
}

}  // namespace

LiveBoard::LiveBoard(Workspace& workspace) : workspace_(workspace) {
    setObjectName("liveBoard");
    setAccessibleName(Tr::tr("A board that plays the element"));
    setFixedSize(kLiveSide, kLiveSide);
    pause_.setSingleShot(true);
    pause_.setInterval(kLivePause);
    connect(&pause_, &QTimer::timeout, this, &LiveBoard::playOn);
}

void LiveBoard::display(const Level& level, const std::string& element) {
    const Element* shown = findElement(level, element);
    if (shown == nullptr) return;
    Level stage = stageFor(level, *shown);
    if (document_ && document_->level() == stage) return;
    element_ = element;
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
    const bool goesOn = play.shown().status == Status::Playing && holdsElement(play.shown().board, element_);
    if (!play.atRest())
        play.run();
    else if (const std::optional<Move> move = goesOn ? mostTellingMove(play.game(), element_) : std::nullopt)
        play.play(*move);
    else
        document_->startPlay(++seed_);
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
