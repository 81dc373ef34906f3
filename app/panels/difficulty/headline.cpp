#include "app/panels/difficulty/headline.h"

#include <QFileInfo>

#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "core/model/replay.h"

namespace mw {
namespace {

constexpr QSize kHeadlineSize(236, 48);
constexpr qreal kHeadlineRow = 15;

QString marginText(const CountedRate& counted) {
    const double margin = std::max(counted.interval.high - counted.rate, counted.rate - counted.interval.low);
    return Tr::tr("± %1").arg(QLocale().toString(margin * 100, 'f', margin < 0.01 ? 1 : 0));
}

QString attemptsText(const Figures& figures) {
    if (figures.predicts())
        return Tr::tr("%1 attempts per win").arg(tenthsText(1 / std::max(0.001, figures.counted().rate)));
    // A bot repeats itself there, so its attempts say nothing of a player's.
    if (figures.level->deal == Dealing::Fixed) return Tr::tr("On one fixed deal");
    const std::optional<double> attempts = figures.report.attemptsPerWin();
    return attempts ? Tr::tr("%1 attempts per win").arg(tenthsText(*attempts)) : Tr::tr("No game won");
}

/// Null unless the figures are a prediction, and players have played this level.
const PlayerData* playerDataOf(const Figures& figures, const Document& document) {
    if (!figures.predicts()) return nullptr;
    return calibrationOf(*figures.level)->find(QFileInfo(document.file().path()).fileName().toStdString());
}

bool isEditedSince(const PlayerData& data, const Figures& figures) {
    return data.fingerprint != fingerprint(*figures.level);
}

bool isSurprise(const PlayerData& data, const Figures& figures) {
    return surprises(*calibrationOf(*figures.level), data);
}

QString playersText(const PlayerData& data, const Figures& figures) {
    const QString text = isEditedSince(data, figures) ? Tr::tr("Edited since players won %1")
                         : isSurprise(data, figures)  ? Tr::tr("Players won %1, a surprise")
                                                      : Tr::tr("Players won %1");
    return text.arg(percentText(data.rate()));
}

QString targetText(const Level& level) {
    return level.targetWinRate ? Tr::tr("Target %1%").arg(*level.targetWinRate) : QString();
}

QString changeText(double change) {
    return (change > 0 ? Tr::tr("▲ %1 easier") : Tr::tr("▼ %1 harder"))
        .arg(counted(std::max(1, qRound(std::abs(change) * 100)), Tr::tr("%1 point"), Tr::tr("%1 points")));
}

}  // namespace

Headline::Headline(Workspace& workspace, Playtester& playtester, std::function<void()> showDetails)
    : FigureView("difficulty.headline", Tr::tr("Win rate"), workspace, playtester),
      showDetails_(std::move(showDetails)) {
    setFixedSize(kHeadlineSize);
    setCursor(Qt::PointingHandCursor);
    // The target changes no figure, so the playtester says nothing of it.
    workspace.watch(this, Aspect::Level, [this, &playtester](Document&) {
        if (playtester.isFresh()) setAccessibleDescription(describe(*playtester.figures()));
    });
    setToolTip(
        Tr::tr("<p>How often the bot wins, with the 95% interval. The mark on the bar is the level's target.</p>"
               "<p>Players differ from bots. Once Pack &gt; Player Data has calibrated the pack, the figure is their "
               "predicted rate, and the interval includes the error of the fit. Click for the details.</p>"));
}

QString Headline::describe(const Figures& figures) const {
    const CountedRate counted = figures.counted();
    const QString rate = counted.isPredicted ? Tr::tr("%1 predicted %2") : QStringLiteral("%1 %2");
    QStringList parts{rate.arg(percentText(counted.rate), marginText(counted)), attemptsText(figures)};
    if (const PlayerData* players = playerDataOf(figures, *workspace().current()))
        parts << playersText(*players, figures);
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
    const CountedRate counted = figures.counted();
    const QString rate = percentText(counted.rate);
    const QFont large = sizedFont(rate.size() > 3 ? 24 : 28, QFont::Bold);
    drawLabel(painter, textRect(), rate, large, theme.text);

    QRectF row = textRect().adjusted(QFontMetricsF(large).horizontalAdvance(rate) + 7, 0, 0, -kHeadlineRow);
    drawLabel(painter, row, (counted.isPredicted ? Tr::tr("predicted %1") : Tr::tr("won %1")).arg(marginText(counted)),
              sizedFont(11), theme.muted);
    drawLabel(painter, row, targetText(workspace().current()->level()), sizedFont(11, QFont::DemiBold), theme.text,
              Qt::AlignRight);
    row.translate(0, kHeadlineRow);
    if (const std::optional<double> change = playtester().change())
        drawLabel(painter, row, changeText(*change), sizedFont(12, QFont::DemiBold),
                  *change > 0 ? theme.good : theme.warning);
    else if (const PlayerData* players = playerDataOf(figures, *workspace().current()))
        drawFittedLabel(painter, row, playersText(*players, figures), sizedFont(11),
                        isEditedSince(*players, figures) ? theme.warning
                        : isSurprise(*players, figures)  ? theme.bad
                                                         : theme.muted);
    else
        drawLabel(painter, row, attemptsText(figures), sizedFont(11), theme.muted);
    drawGauge(painter, counted, theme);
}

void Headline::drawGauge(QPainter& painter, const CountedRate& counted, const Theme& theme) const {
    const QRectF track(0, textRect().bottom() + 3, textRect().width(), 4);
    const auto upTo = [&](double share) {
        return QRectF(track.topLeft(), QSizeF(track.width() * share, track.height()));
    };
    drawCard(painter, track, 2, theme.border);
    drawCard(painter, upTo(counted.interval.high), 2, faded(theme.accentText, 0.4));
    drawCard(painter, upTo(counted.interval.low), 2, theme.accentText);
    if (const std::optional<int> target = workspace().current()->level().targetWinRate) {
        const qreal x = std::clamp(track.width() * *target / 100, 2.0, track.width() - 2);
        drawCard(painter, {x - 2, track.top() - 3, 4, track.height() + 6}, 2, theme.text, QPen(theme.backdrop, 1));
    }
}

}  // namespace mw
