#include "app/panels/step_strip.h"

#include <QMouseEvent>

#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

constexpr qreal kChipHeight = 24;
constexpr qreal kTurnGap = 28;

QFont chipFont() {
    return sizedFont(12, QFont::Medium);
}

}  // namespace

StepStrip::StepStrip(Workspace& workspace) : workspace_(workspace) {
    setObjectName("steps");
    setAccessibleName(Tr::tr("Steps"));
    setFixedHeight(static_cast<int>(kChipHeight) + 2);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    workspace.watch(this, Aspect::Play, [this](Document&) { arrange(); });
}

PlaySession* StepStrip::play() const {
    return workspace_.current() != nullptr ? workspace_.current()->play() : nullptr;
}

void StepStrip::makeChips(const PlaySession& game, int first, int last) {
    // A chip that is both among the old and the new ones stays where it is on the screen.
    const int anchor = std::max(first, first_);
    const bool overlaps = anchor <= std::min(last, lastChip());
    const qreal anchorLeft = overlaps ? chipRect(anchor).left() : 0;
    chips_.clear();
    first_ = first;
    game_ = game.revision();
    const QFontMetricsF metrics(chipFont());
    const auto add = [&](const QString& text, const QString& turn, qreal gap) {
        const qreal left = chips_.empty() ? 0 : chips_.back().rect.right() + 2;
        chips_.push_back({text, turn, {left + gap, 1, std::ceil(metrics.horizontalAdvance(text)) + 16, kChipHeight}});
    };
    if (first == 0) add(Tr::tr("Deal"), {}, 0);
    game.record().visitSteps(first, last, [&](const GameRecord::Visit& at) {
        const bool opensMove = at.opensTurn() && at.turn.move;
        const std::optional<BoosterType> booster = opensMove ? at.turn.move->booster() : std::nullopt;
        QString text = booster ? boosterName(*booster) : stepName(at.step);
        if (at.step.score != 0) text += (at.step.score > 0 ? " +" : " ") + numberText(at.step.score);
        // A skill or a booster is a turn of its own, but costs no move.
        const bool isNumbered = opensMove && at.turn.move->costsMove();
        const QString turn = isNumbered ? QString::number(at.before.movesPlayed + 1) : QString();
        add(text, turn, opensMove ? std::max(kTurnGap, metrics.horizontalAdvance(turn) + 12) : 0);
    });
    scroll_ = overlaps ? chips_[anchor - first].rect.left() - anchorLeft : 0;
}

void StepStrip::arrange() {
    update();
    const PlaySession* game = play();
    if (game == nullptr) {
        chips_.clear();
        return;
    }
    constexpr int kNarrowestChip = 30;
    const int reach = width() / kNarrowestChip + 2;
    const auto around = [game](int offset) { return std::clamp(game->position() + offset, 0, game->lastPosition()); };
    if (game_ != game->revision() || around(-reach) < first_ || around(reach) > lastChip())
        makeChips(*game, around(-2 * reach), around(2 * reach));
    constexpr qreal kLookAhead = 70;
    const Chip& shown = chips_[game->position() - first_];
    scroll_ = std::min(std::max(scroll_, shown.rect.right() + kLookAhead - width()), shown.rect.left() - kLookAhead);
    scroll_ = std::clamp(scroll_, 0.0, std::max(0.0, chips_.back().rect.right() + 2 - width()));
    setAccessibleDescription(shown.text);
}

void StepStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = currentTheme();
    const PlaySession* game = play();
    if (game == nullptr) {
        drawLabel(painter, rect().adjusted(2, 0, 0, 0), Tr::tr("Press T to play this level. Its steps appear here."),
                  font(), theme.muted);
        return;
    }
    for (int position = first_; position <= lastChip(); ++position) {
        const QRectF chip = chipRect(position);
        if (chip.right() < 0 || chip.left() - kTurnGap > width()) continue;
        const bool shown = position == game->position();
        const bool past = position < game->position();
        drawCard(painter, chip, 6, shown ? theme.accent : past ? theme.accentSoft : theme.hover);
        drawLabel(painter, chip, chips_[position - first_].text, chipFont(),
                  shown  ? theme.onAccent
                  : past ? theme.text
                         : theme.muted,
                  Qt::AlignHCenter);
        drawLabel(painter, {chip.left() - 2 * kTurnGap, chip.top(), 2 * kTurnGap - 5, chip.height()},
                  chips_[position - first_].turn, sizedFont(11, QFont::DemiBold), theme.muted, Qt::AlignRight);
    }
    if (chips_.size() == 1)
        drawLabel(painter, QRectF(rect()).adjusted(chipRect(0).right() + 12, 0, 0, 0),
                  Tr::tr("Make a move on the board."), font(), theme.muted);
}

void StepStrip::mouseMoveEvent(QMouseEvent* event) {
    if (play() == nullptr) return;
    int position = first_;
    while (position < lastChip() && chipRect(position).right() < event->position().x()) ++position;
    play()->seek(position);
}

void StepStrip::wheelEvent(QWheelEvent* event) {
    wheel_ += event->angleDelta().y() + event->angleDelta().x();
    const int steps = wheel_ / QWheelEvent::DefaultDeltasPerStep;
    wheel_ %= QWheelEvent::DefaultDeltasPerStep;
    if (play() != nullptr && steps != 0) play()->seek(play()->position() - steps);
}

}  // namespace mw
