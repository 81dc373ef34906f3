#include "app/panels/scoreboard.h"

#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/modes/engine.h"

namespace mw {
namespace {

constexpr qreal kStarSide = 20;

QFont outcomeFont() {
    return sizedFont(14, QFont::Bold);
}

/// The game as it starts, from the deal that is shown. Empty while a link deal is under way.
std::optional<Snapshot> dealtGame(const Document& document) {
    const Level& level = document.level();
    if (!linksPairs(level.mode)) return Game(level, previewSeed(level)).start();
    if (!document.isAnalyzed()) return std::nullopt;
    Level dealt = level;
    dealt.board = document.analysis().deal.board;
    const auto game = Engine::create(dealt);
    game->deal(previewSeed(level));
    return game->snapshot();
}

/// A goal for all of something counts what the level's own seed deals.
QString goalAmount(const Document& document, std::size_t index, std::optional<Snapshot>& dealt) {
    const Goal& goal = document.level().goals[index];
    if (goal.type != GoalType::Clear && goal.type != GoalType::Cover && (goal.type != GoalType::Drop || goal.count > 0))
        return numberText(goal.count);
    if (!dealt) dealt = dealtGame(document);
    return dealt ? numberText(dealt->goals[index].total) : QStringLiteral("…");
}

QString minutesText(int seconds) {
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

}  // namespace

Scoreboard::Scoreboard(Workspace& workspace) : workspace_(workspace) {
    setObjectName("scoreboard");
    setAccessibleName(Tr::tr("Moves, goals and score"));
    setFixedHeight(48);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    workspace.watch(this, Aspect::Level | Aspect::Analysis | Aspect::Play, [this](const Document& it) { follow(it); });
    workspace.watch(this, Aspect::Time, [this](const Document& it) {
        if (it.play() != nullptr && figuresOf(it) != figures_) follow(it);
    });
}

void Scoreboard::follow(const Document& document) {
    std::vector<Figure> figures = figuresOf(document);
    if (figures == figures_ && document.inGesture()) return;
    figures_ = std::move(figures);
    outcome_ = outcomeOf(document);
    // Many waves must not squeeze it out.
    setMinimumWidth(std::min(160, 80 * static_cast<int>(figures_.size())));
    QStringList lines;
    if (!outcome_.name.isEmpty()) lines << gameText(document.play()->shown());
    if (outcome_.stars) lines << counted(*outcome_.stars, Tr::tr("%1 star"), Tr::tr("%1 stars"));
    for (const Figure& figure : figures_) lines << Tr::tr("%1: %2").arg(figure.name, figure.value);
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainToolTip(lines.join('\n')));
    update();
}

Scoreboard::Outcome Scoreboard::outcomeOf(const Document& document) {
    if (document.play() == nullptr) return {};
    const Snapshot& now = document.play()->shown();
    Outcome outcome{outcomeName(now), now.status == Status::Won};
    if (outcome.won && document.level().stars != std::array<int, 3>{})
        outcome.stars = starsFor(document.level(), now.score);
    return outcome;
}

qreal Scoreboard::outcomeWidth() const {
    return QFontMetricsF(outcomeFont()).horizontalAdvance(outcome_.name) + 24 +
           (outcome_.stars ? 3 * kStarSide + 4 : 0);
}

void Scoreboard::paintOutcome(QPainter& painter, const QRectF& card) const {
    const QColor color = outcome_.won ? darkTheme().good : darkTheme().bad;
    drawCard(painter, inset(card, 1), 9, blended(currentTheme().frame, color, 0.25), QPen(color, 2));
    drawLabel(painter, card.adjusted(12, 0, 0, 0), outcome_.name, outcomeFont(), Qt::white);
    for (int star = 0; outcome_.stars && star < 3; ++star)
        drawArt(painter, star < *outcome_.stars ? "terrain/star" : "terrain/star-empty",
                squareAt({card.right() - 9 - (2.5 - star) * kStarSide, card.center().y()}, kStarSide));
}

void Scoreboard::addClock(std::vector<Figure>& figures, const Clock& clock) {
    const bool countsDown = clock.deadline > 0;
    // Rounded up, so that 0:00 means lost.
    const int seconds = (countsDown ? std::max(0, clock.deadline - clock.now) + kSecond - 1 : clock.now) / kSecond;
    figures.push_back({.art = "terrain/time",
                       .name = countsDown ? Tr::tr("Time left") : Tr::tr("Time"),
                       .value = minutesText(seconds)});
    if (clock.combo > 0)
        figures.push_back({.art = "terrain/star",
                           .name = Tr::tr("Combo"),
                           .value = Tr::tr("×%1").arg(clock.now < clock.comboEnds ? clock.combo : 1)});
}

std::vector<Scoreboard::Figure> Scoreboard::figuresOf(const Document& document) {
    const Level& level = document.level();
    const Snapshot* now = document.play() != nullptr ? &document.play()->shown() : nullptr;
    std::vector<Figure> figures;
    const int budget = moveBudget(level);
    const int played = now != nullptr ? now->movesPlayed : 0;
    const int spent = now != nullptr ? played - now->movesGained : 0;
    if (budget > 0)
        figures.push_back({.art = "terrain/moves", .name = Tr::tr("Moves left"), .value = numberText(budget - spent)});
    else if (now != nullptr && !runsClock(level))
        figures.push_back({.art = "terrain/moves", .name = Tr::tr("Moves made"), .value = numberText(played)});
    if (runsClock(level) && now != nullptr)
        addClock(figures, document.play()->clock());
    else if (level.seconds > 0)
        figures.push_back({.art = "terrain/time",
                           .name = Tr::tr("Time left"),
                           .value = minutesText(std::max(0, level.seconds - spent * level.rules.secondsPerMove))});
    bool scored = false;
    std::optional<Snapshot> dealt;
    for (std::size_t index = 0; index < level.goals.size(); ++index) {
        const Goal& goal = level.goals[index];
        Figure figure{.goal = goal, .name = goalName(goal, level)};
        scored = scored || goal.type == GoalType::Score;
        if (now == nullptr)
            figure.value = goalAmount(document, index, dealt);
        else if (goal.type == GoalType::Score)
            figure.value = Tr::tr("%1 / %2").arg(numberText(now->score), numberText(goal.count));
        else
            figure.value = numberText(now->goals[index].remaining);
        figure.met = now != nullptr && now->goals[index].remaining == 0;
        figures.push_back(std::move(figure));
    }
    if (now != nullptr && !scored)
        figures.push_back({.art = "terrain/score", .name = Tr::tr("Score"), .value = numberText(now->score)});
    return figures;
}

void Scoreboard::paintEvent(QPaintEvent* /*event*/) {
    if (workspace_.current() == nullptr) return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const Theme& theme = currentTheme();
    const QFont font = sizedFont(14, QFont::DemiBold);
    const auto widthOf = [&](const Figure& figure) {
        return 46 + QFontMetricsF(font).horizontalAdvance(figure.value) + (figure.met ? 18 : 0);
    };
    constexpr qreal kGap = 6;
    qreal total = outcome_.name.isEmpty() ? -kGap : outcomeWidth();
    for (const Figure& figure : figures_) total += widthOf(figure) + kGap;
    // It is centred over the board as far as its neighbours allow, and many goals shrink to fit.
    const qreal room = std::max(1, width() - 16);
    const qreal slack = std::max(0.0, room - total) / 2;
    const qreal middle = parentWidget()->width() / 2.0 - x();
    painter.translate(std::round(std::clamp(middle, width() / 2.0 - slack, width() / 2.0 + slack)), 26);
    if (total > room) painter.scale(room / total, room / total);
    QRectF card(std::round(-total / 2), -16, outcomeWidth(), 32);
    if (!outcome_.name.isEmpty()) {
        paintOutcome(painter, card);
        card.translate(card.width() + kGap, 0);
    }
    for (const Figure& figure : figures_) {
        card.setWidth(widthOf(figure));
        drawCard(painter, card, 9, theme.frame);
        const QRectF picture(card.left() + 6, card.top() + 4, 24, 24);
        if (figure.art.isEmpty())
            workspace_.current()->skin().drawGoal(painter, figure.goal, picture);
        else
            drawArt(painter, figure.art, picture);
        drawLabel(painter, card.adjusted(35, 0, 0, 0), figure.value, font, figure.met ? darkTheme().good : Qt::white);
        if (figure.met)
            themedIcon("check", &Theme::onAccent).paint(&painter, QRectF(card.right() - 24, -8, 16, 16).toRect());
        card.translate(card.width() + kGap, 0);
    }
}

}  // namespace mw
