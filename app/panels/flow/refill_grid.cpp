#include "app/panels/flow/refill_grid.h"

#include <QMouseEvent>
#include <cmath>

#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "core/edit/elements.h"
#include "core/edit/script.h"

namespace mw {
namespace {

constexpr qreal kLargestSlot = 30;
constexpr int kNumbersHeight = 16;
constexpr int kFewestPlaces = 3;
constexpr int kMostPlaces = 10;

}  // namespace

RefillGrid::RefillGrid(Workspace& workspace) : workspace_(workspace) {
    setObjectName("refills");
    setAccessibleName(Tr::tr("Scripted refills"));
    workspace.watch(this, Aspect::File | Aspect::View, [this](Document& document) {
        // Growing under the pointer would move the slot that is being painted.
        if (!document.inGesture()) fit();
        update();
    });
}

qreal RefillGrid::side() const {
    return std::clamp(std::floor(static_cast<qreal>(width()) / lanes_), 1.0, kLargestSlot);
}

void RefillGrid::fit() {
    if (workspace_.current() == nullptr) return;
    const Level& level = workspace_.current()->level();
    lanes_ = laneCount(level);
    places_ = kFewestPlaces;
    for (const RefillQueue& queue : level.script.refills)
        places_ = std::clamp(static_cast<int>(queue.pieces.size()) + 1, places_, kMostPlaces);
    setFixedHeight(qRound(places_ * side()) + kNumbersHeight);
}

void RefillGrid::resizeEvent(QResizeEvent* event) {
    // If it shrank for a scroll bar, that bar might come and go for ever.
    if (width() > event->oldSize().width()) fit();
}

QRectF RefillGrid::slotRect(int lane, int place) const {
    return {lane * side(), (places_ - 1 - place) * side(), side(), side()};
}

std::optional<Cell> RefillGrid::slotAt(QPointF point) const {
    if (!QRectF(0, 0, lanes_ * side() - 1, height()).contains(point)) return std::nullopt;
    return Cell{std::max(-1, places_ - 1 - static_cast<int>(point.y() / side())), static_cast<int>(point.x() / side())};
}

void RefillGrid::paintEvent(QPaintEvent* /*event*/) {
    const Document* document = workspace_.current();
    if (document == nullptr) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = currentTheme();
    const int chosen = laneOf(document->level(), document->view().cursor);
    for (int lane = 0; lane < lanes_; ++lane) {
        const std::vector<Token> pieces = refillsOf(document->level(), lane);
        for (int place = 0; place < places_; ++place) {
            drawCard(painter, inset(slotRect(lane, place), 1), side() / 7, lane == chosen ? theme.rim : theme.cell);
            if (place < std::ssize(pieces))
                document->skin().drawToken(painter, pieces[place], inset(slotRect(lane, place), 1));
        }
        if (side() >= 14 || lane == chosen)
            drawLabel(painter, {slotRect(lane, -1).center().x() - 10, places_ * side(), 20, kNumbersHeight},
                      QString::number(lane), sizedFont(10), lane == chosen ? theme.text : theme.muted,
                      Qt::AlignHCenter);
    }
}

void RefillGrid::paintSlot(Cell slot) {
    Document& document = *workspace_.current();
    const Level& level = document.level();
    std::vector<Token> pieces = refillsOf(level, slot.column);
    if (slot.row >= std::ssize(pieces)) pieces.resize(slot.row + 1, Token::random());
    const Ink& ink = workspace_.brush().ink;
    Token& piece = pieces[slot.row];
    const Token tile = piece.isTile() ? piece : Token::random();
    piece = fitted(ink.layer == Layer::Rider ? tile.carrying(ink.token) : ink.token, level, Layer::Pieces);
    document.updateGesture(withRefills(level, slot.column, std::move(pieces)));
}

void RefillGrid::mousePressEvent(QMouseEvent* event) {
    const std::optional<Cell> slot = slotAt(event->position());
    if (!slot) return;
    Document& document = *workspace_.current();
    const bool columns = isVertical(document.level().rules.gravity);
    document.changeView([&](DocumentView& view) { (columns ? view.cursor.column : view.cursor.row) = slot->column; });
    if (slot->row < 0) return;
    const Token& ink = workspace_.brush().ink.token;
    if (event->button() == Qt::RightButton || workspace_.brush().tool == "eraser") {
        std::vector<Token> pieces = refillsOf(document.level(), slot->column);
        if (slot->row < std::ssize(pieces)) pieces.erase(pieces.begin() + slot->row);
        document.edit(Tr::tr("Remove refill"), withRefills(document.level(), slot->column, std::move(pieces)));
    } else if (workspace_.brush().ink.layer == Layer::Rider || canEnter(ink, document.level())) {
        document.beginGesture(Tr::tr("Paint refills"));
        paintSlot(*slot);
    } else {
        emit workspace_.notice(Tr::tr("Only tiles, specials and elements that fall can enter the board."));
    }
}

void RefillGrid::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Cell> slot = slotAt(event->position());
    if (slot && slot->row >= 0 && workspace_.current() != nullptr && workspace_.current()->inGesture())
        paintSlot(*slot);
}

void RefillGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (workspace_.current() != nullptr) workspace_.current()->endGesture();
}

}  // namespace mw
