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

void StepStrip::arrange() {
    chips_.clear();
    update();
    const PlaySession* game = play();
    if (game == nullptr) return;
    QHash<QString, qreal> widths;
    qreal left = 0;
    for (int position = 0; position <= game->lastPosition(); ++position) {
        Chip chip{position == 0 ? Tr::tr("Deal") : stepName(game->stepAt(position))};
        if (const qint64 score = position == 0 ? 0 : game->stepAt(position).score; score != 0)
            chip.text += (score > 0 ? QStringLiteral(" +") : QStringLiteral(" ")) + numberText(score);
        if (position > 0 && game->turnAt(position) != game->turnAt(position - 1)) {
            // A skill is a turn of its own, but costs no move.
            if (game->stepAt(position).kind != StepKind::Skill)
                chip.turn = QString::number(game->snapshotAt(position - 1).movesPlayed + 1);
            left += kTurnGap;
        }
        qreal& width = widths[chip.text];
        if (width == 0) width = std::ceil(QFontMetricsF(chipFont()).horizontalAdvance(chip.text)) + 16;
        chip.rect = {left, 1, width, kChipHeight};
        left += width + 2;
        chips_.push_back(std::move(chip));
    }
    constexpr qreal kLookAhead = 70;
    const QRectF shown = chips_[game->position()].rect;
    scroll_ = std::min(std::max(scroll_, shown.right() + kLookAhead - width()), shown.left() - kLookAhead);
    scroll_ = std::clamp(scroll_, 0.0, std::max(0.0, left - width()));
    setAccessibleDescription(chips_[game->position()].text);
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
    for (int position = 0; position < std::ssize(chips_); ++position) {
        const QRectF chip = chipRect(position);
        if (chip.right() < 0 || chip.left() - kTurnGap > width()) continue;
        const bool shown = position == game->position();
        const bool past = position < game->position();
        drawCard(painter, chip, 6, shown ? theme.accent : past ? theme.accentSoft : theme.hover);
        drawLabel(painter, chip, chips_[position].text, chipFont(),
                  shown  ? theme.onAccent
                  : past ? theme.text
                         : theme.muted,
                  Qt::AlignHCenter);
        drawLabel(painter, {chip.left() - kTurnGap, chip.top(), kTurnGap - 5, chip.height()}, chips_[position].turn,
                  sizedFont(11, QFont::DemiBold), theme.muted, Qt::AlignRight);
    }
    if (chips_.size() == 1)
        drawLabel(painter, QRectF(rect()).adjusted(chipRect(0).right() + 12, 0, 0, 0),
                  Tr::tr("Make a move on the board."), font(), theme.muted);
}

void StepStrip::mouseMoveEvent(QMouseEvent* event) {
    if (play() == nullptr) return;
    int position = 0;
    while (position + 1 < std::ssize(chips_) && chipRect(position).right() < event->position().x()) ++position;
    play()->seek(position);
}

void StepStrip::wheelEvent(QWheelEvent* event) {
    wheel_ += event->angleDelta().y() + event->angleDelta().x();
    const int steps = wheel_ / QWheelEvent::DefaultDeltasPerStep;
    wheel_ %= QWheelEvent::DefaultDeltasPerStep;
    if (play() != nullptr && steps != 0) play()->seek(play()->position() - steps);
}

}  // namespace mw
