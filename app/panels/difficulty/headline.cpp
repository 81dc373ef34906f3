#include "app/panels/difficulty/headline.h"

#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"

namespace mw {
namespace {

constexpr qreal kFigureHeight = 40;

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

QString changeText(double change) {
    return (change > 0 ? Tr::tr("▲ %1 points easier") : Tr::tr("▼ %1 points harder"))
        .arg(std::max(1, qRound(std::abs(change) * 100)));
}

}  // namespace

Headline::Headline(Workspace& workspace, Playtester& playtester)
    : FigureView("difficulty.headline", Tr::tr("The bot's win rate"), workspace, playtester) {
    setFixedHeight(54);
    setToolTip(
        Tr::tr("<p>How often the bot wins, with the 95% interval. The mark on the bar is the level's target.</p>"
               "<p>Players differ from bots: use the figure to compare levels.</p>"));
}

QString Headline::describe(const Figures& figures) const {
    QStringList parts{percentText(figures.report.winRate()) + ' ' + marginText(figures.report), attemptsText(figures)};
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
    drawLabel(painter, QRectF(0, 4, width(), 24), title, sizedFont(17, QFont::DemiBold), theme.text);
    drawLabel(painter, QRectF(0, 28, width(), 20), advice, sizedFont(12), theme.muted);
}

void Headline::draw(QPainter& painter, const Figures& figures, const Theme& theme) {
    if (!hasWinCondition(*figures.level)) return drawWithoutFigures(painter, currentTheme());
    const Report& report = figures.report;
    qreal left = 0;
    const auto write = [&](const QString& text, const QFont& font, const QColor& color) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(QPointF(left, 32), text);
        left += QFontMetricsF(font).horizontalAdvance(text) + 5;
    };
    write(percentText(report.winRate()), sizedFont(percentText(report.winRate()).size() > 3 ? 28 : 34, QFont::Bold),
          theme.text);
    const qreal afterRate = left;
    drawLabel(painter, {afterRate, 4, 40, 16}, Tr::tr("won"), sizedFont(12), theme.muted);
    write(marginText(report), sizedFont(12), theme.muted);

    const QRectF upper(afterRate + 28, 4, width() - afterRate - 28, 16);
    const QRectF lower(left, 20, width() - left, 16);
    drawLabel(painter, upper, attemptsText(figures), sizedFont(12, QFont::Medium), theme.text, Qt::AlignRight);
    if (const std::optional<double> change = playtester().change())
        drawLabel(painter, lower, changeText(*change), sizedFont(12, QFont::DemiBold),
                  *change > 0 ? theme.good : theme.warning, Qt::AlignRight);
    else if (const std::optional<int> target = workspace().current()->level().targetWinRate)
        drawLabel(painter, lower, Tr::tr("Target %1%").arg(*target), sizedFont(12), theme.muted, Qt::AlignRight);
    drawGauge(painter, report, theme);
}

void Headline::drawGauge(QPainter& painter, const Report& report, const Theme& theme) const {
    const QRectF track(0, kFigureHeight + 3, width(), 6);
    const auto upTo = [&](double share) {
        return QRectF(track.topLeft(), QSizeF(track.width() * share, track.height()));
    };
    drawCard(painter, track, 3, theme.hover);
    drawCard(painter, upTo(report.interval().high), 3, faded(theme.accentText, 0.4));
    drawCard(painter, upTo(report.interval().low), 3, theme.accentText);
    if (const std::optional<int> target = workspace().current()->level().targetWinRate) {
        const qreal x = std::clamp(track.width() * *target / 100, 2.0, track.width() - 2);
        drawCard(painter, {x - 2, track.top() - 4, 4, track.height() + 8}, 2, theme.text, QPen(theme.panel, 1));
    }
}

}  // namespace mw
