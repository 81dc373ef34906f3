#include "app/panels/difficulty/headline.h"

#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"

namespace mw {
namespace {

constexpr QSize kHeadlineSize(236, 48);
constexpr qreal kHeadlineRow = 15;

QString marginText(const Report& report) {
    const Interval interval = report.interval();
    const double margin = std::max(interval.high - report.winRate(), report.winRate() - interval.low);
    return Tr::tr("± %1").arg(QLocale().toString(margin * 100, 'f', margin < 0.01 ? 1 : 0));
}

QString attemptsText(const Figures& figures) {
    // A bot repeats itself there, so its attempts say nothing of a player's.
    if (figures.level->deal == Dealing::Fixed) return Tr::tr("On one fixed deal");
    const std::optional<double> attempts = figures.report.attemptsPerWin();
    return attempts ? Tr::tr("%1 attempts per win").arg(tenthsText(*attempts)) : Tr::tr("No game won");
}

QString targetText(const Level& level) {
    return level.targetWinRate ? Tr::tr("Target %1%").arg(*level.targetWinRate) : QString();
}

QString changeText(double change) {
    return (change > 0 ? Tr::tr("▲ %1 points easier") : Tr::tr("▼ %1 points harder"))
        .arg(std::max(1, qRound(std::abs(change) * 100)));
}

}  // namespace

Headline::Headline(Workspace& workspace, Playtester& playtester, std::function<void()> showDetails)
    : FigureView("difficulty.headline", Tr::tr("The bot's win rate"), workspace, playtester),
      showDetails_(std::move(showDetails)) {
    setFixedSize(kHeadlineSize);
    setCursor(Qt::PointingHandCursor);
    // The target changes no figure, so the playtester says nothing of it.
    workspace.watch(this, Aspect::Level, [this, &playtester](Document&) {
        if (playtester.isFresh()) setAccessibleDescription(describe(*playtester.figures()));
    });
    setToolTip(
        Tr::tr("<p>How often the bot wins, with the 95% interval. The mark on the bar is the level's target.</p>"
               "<p>Players differ from bots: use the figure to compare levels. Click for the details.</p>"));
}

QString Headline::describe(const Figures& figures) const {
    QStringList parts{percentText(figures.report.winRate()) + ' ' + marginText(figures.report), attemptsText(figures)};
    if (const QString target = targetText(workspace().current()->level()); !target.isEmpty()) parts << target;
    if (const std::optional<double> change = playtester().change()) parts << changeText(*change);
    return parts.join(", ");
}

void Headline::drawWithoutFigures(QPainter& painter, const Theme& theme) {
    const Level& level = workspace().current()->level();
    const bool winnable = hasWinCondition(level);
    const bool needsEnemies = hasCombat(level.mode);
    const QString title =
        winnable ? (playtester().isRunning() ? Tr::tr("Playing…") : Tr::tr("Paused")) : Tr::tr("Nothing to win yet");
    const QString advice = winnable       ? Tr::tr("A bot plays the level after every edit.")
                           : needsEnemies ? Tr::tr("Place an enemy, and a bot will fight it.")
                                          : Tr::tr("Add a goal, and a bot will play for it.");
    const QRectF room = textRect();
    drawLabel(painter, {room.left(), room.top(), room.width(), kHeadlineRow + 2}, title, sizedFont(13, QFont::DemiBold),
              theme.text, Qt::AlignRight);
    drawLabel(painter, {room.left(), room.top() + kHeadlineRow + 2, room.width(), kHeadlineRow}, advice, sizedFont(11),
              theme.muted, Qt::AlignRight);
}

QRectF Headline::textRect() const {
    return {0, 8, width() - 14.0, 2 * kHeadlineRow};
}

void Headline::draw(QPainter& painter, const Figures& figures, const Theme& theme) {
    if (!hasWinCondition(*figures.level)) return drawWithoutFigures(painter, currentTheme());
    const Report& report = figures.report;
    const QString rate = percentText(report.winRate());
    const QFont large = sizedFont(rate.size() > 3 ? 24 : 28, QFont::Bold);
    drawLabel(painter, textRect(), rate, large, theme.text);

    QRectF row = textRect().adjusted(QFontMetricsF(large).horizontalAdvance(rate) + 7, 0, 0, -kHeadlineRow);
    drawLabel(painter, row, Tr::tr("won %1").arg(marginText(report)), sizedFont(11), theme.muted);
    drawLabel(painter, row, targetText(workspace().current()->level()), sizedFont(11, QFont::DemiBold), theme.text,
              Qt::AlignRight);
    row.translate(0, kHeadlineRow);
    if (const std::optional<double> change = playtester().change())
        drawLabel(painter, row, changeText(*change), sizedFont(12, QFont::DemiBold),
                  *change > 0 ? theme.good : theme.warning);
    else
        drawLabel(painter, row, attemptsText(figures), sizedFont(11), theme.muted);
    drawGauge(painter, report, theme);
}

void Headline::drawGauge(QPainter& painter, const Report& report, const Theme& theme) const {
    const QRectF track(0, textRect().bottom() + 3, textRect().width(), 4);
    const auto upTo = [&](double share) {
        return QRectF(track.topLeft(), QSizeF(track.width() * share, track.height()));
    };
    drawCard(painter, track, 2, theme.hover);
    drawCard(painter, upTo(report.interval().high), 2, faded(theme.accentText, 0.4));
    drawCard(painter, upTo(report.interval().low), 2, theme.accentText);
    if (const std::optional<int> target = workspace().current()->level().targetWinRate) {
        const qreal x = std::clamp(track.width() * *target / 100, 2.0, track.width() - 2);
        drawCard(painter, {x - 2, track.top() - 3, 4, track.height() + 6}, 2, theme.text, QPen(theme.backdrop, 1));
    }
}

}  // namespace mw
