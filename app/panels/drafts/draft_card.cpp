#include "app/panels/drafts/draft_card.h"

#include <QCheckBox>
#include <QMouseEvent>

#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/skin.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

QString draftLimitText(const Level& level) {
    if (level.moves > 0) return counted(level.moves, Tr::tr("%1 move"), Tr::tr("%1 moves"));
    if (level.seconds > 0) return Tr::tr("%1 s").arg(level.seconds);
    return hasCombat(level.mode) ? counted(std::ssize(level.battle.waves), Tr::tr("%1 wave"), Tr::tr("%1 waves"))
                                 : modeName(level.mode);
}

QString draftDescription(const Draft& draft) {
    const Level& level = draft.level;
    QStringList lines{Tr::tr("%1, %2 × %3, %4 colours, %5")
                          .arg(modeName(level.mode))
                          .arg(level.board.width())
                          .arg(level.board.height())
                          .arg(level.colors)
                          .arg(draftLimitText(level))};
    for (const Goal& goal : level.goals) lines << goalName(goal, level);
    lines << (draft.rate.isPredicted ? Tr::tr("Players are predicted to win %1, for a target of %2%")
                                     : Tr::tr("The bot wins %1 of new games, for a target of %2%"))
                 .arg(percentText(draft.rate.rate), QString::number(level.targetWinRate.value_or(0)));
    return lines.join('\n');
}

class DraftCard : public QWidget {
public:
    DraftCard(Drafting& drafting, std::size_t place, std::function<void()> reroll, std::function<void()> edit)
        : drafting_(drafting), place_(place), keep_(new QCheckBox(Tr::tr("Keep"))) {
        const QString id = QString("draft.%1").arg(place);
        setObjectName(id);
        setAccessibleName(Tr::tr("Draft %1").arg(place + 1));
        setFixedSize(Drafting::kPictureSide + 2 * kPadding, Drafting::kPictureSide + kPadding + 62);
        keep_->setObjectName(id + ".keep");
        connect(keep_, &QCheckBox::clicked, this, [this](bool kept) { drafting_.keep(place_, kept); });
        reroll_ = iconButton(id + ".reroll", "dice", Tr::tr("Reroll"), std::move(reroll));
        edit_ = iconButton(id + ".edit", "edit", Tr::tr("Keep it, and edit it now"), std::move(edit));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(kPadding + 2, 0, 4, 3);
        layout->addStretch();
        layout->addWidget(rowOf({keep_, nullptr, reroll_, edit_}, 0));
        connect(&drafting, &Drafting::changed, this, &DraftCard::follow);
        follow();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) drafting_.keep(place_, !slot().isKept);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        const DraftSlot& shown = slot();
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        drawCard(painter, inset(rect(), 1), 8,
                 shown.isKept  ? theme.accentSoft
                 : shown.draft ? theme.raised
                               : faded(theme.raised, 0.35),
                 shown.isKept ? QPen(theme.accentText, 2) : QPen(theme.border, 1));
        const QRectF square(kPadding, kPadding, Drafting::kPictureSide, Drafting::kPictureSide);
        QRectF line(kPadding + 2, square.bottom() + 5, square.width() - 4, 22);
        if (!shown.draft) {
            drawLabel(painter, line, percentText(shown.target), sizedFont(14, QFont::Bold), theme.disabled);
            drawLabel(painter, square,
                      shown.state == DraftSlot::State::Waiting  ? QStringLiteral("…")
                      : shown.state == DraftSlot::State::Missed ? Tr::tr("None came near")
                                                                : Tr::tr("Cancelled"),
                      sizedFont(12), theme.muted, Qt::AlignHCenter);
            return;
        }
        drawCard(painter, inset(square, -3), 5, theme.backdrop);
        painter.drawImage(square, shown.picture);
        const auto write = [&](const QString& text, const QFont& font, const QColor& color) {
            drawLabel(painter, line, text, font, color);
            line.setLeft(line.left() + QFontMetricsF(font).horizontalAdvance(text) + 7);
        };
        write(percentText(shown.draft->rate.rate), sizedFont(14, QFont::Bold), theme.text);
        write(draftLimitText(shown.draft->level), sizedFont(12), theme.muted);
        const Skin skin(shown.draft->level, drafting_.source().folder);
        const std::vector<Goal>& goals = skin.level().goals;
        for (auto goal = goals.rbegin(); goal != goals.rend() && line.width() >= kGoalSide; ++goal) {
            skin.drawGoal(painter, *goal, squareAt({line.right() - kGoalSide / 2.0, line.center().y()}, kGoalSide));
            line.setRight(line.right() - kGoalSide - 1);
        }
    }

private:
    static constexpr int kPadding = 8;
    static constexpr int kGoalSide = 20;

    const DraftSlot& slot() const { return drafting_.places()[place_]; }

    void follow() {
        if (place_ >= drafting_.places().size()) return;
        const DraftSlot& shown = slot();
        const bool isTaken = shown.state == DraftSlot::State::Taken;
        keep_->setText(isTaken ? Tr::tr("Kept") : Tr::tr("Keep"));
        keep_->setChecked(shown.isKept || isTaken);
        keep_->setEnabled(shown.state == DraftSlot::State::Ready);
        edit_->setEnabled(shown.state == DraftSlot::State::Ready);
        reroll_->setEnabled(shown.state != DraftSlot::State::Waiting);
        setAccessibleDescription(shown.draft ? draftDescription(*shown.draft) : QString());
        setToolTip(shown.draft ? plainToolTip(accessibleDescription()) : QString());
        update();
    }

    Drafting& drafting_;
    std::size_t place_;
    QCheckBox* keep_;
    QToolButton* reroll_ = nullptr;
    QToolButton* edit_ = nullptr;
};

}  // namespace

QWidget* draftCard(Drafting& drafting, std::size_t place, std::function<void()> reroll, std::function<void()> edit) {
    return new DraftCard(drafting, place, std::move(reroll), std::move(edit));
}

}  // namespace mw
