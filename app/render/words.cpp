#include "app/render/words.h"

#include "app/render/tr.h"
#include "core/base/text.h"

namespace mw {
namespace {

template <class Enum>
QString wordFor(Enum value, const QStringList& words) {
    return words.value(static_cast<qsizetype>(value));
}

QString gameNameOr(const GameName* given, const QString& usual) {
    return given != nullptr && !given->name.empty() ? QString::fromStdString(given->name).simplified() : usual;
}

QString nameOfSpecial(Special special, const Level& level) {
    return gameNameOr(findGameName(level, Subject::Special, nameOf(special)), specialName(special));
}

QString nameOfElement(const std::string& element, const Level& level) {
    return gameNameOr(findGameName(level, Subject::Element, element), capitalized(element));
}

}  // namespace

QString capitalized(const std::string& name) {
    const QString text = QString::fromStdString(name).replace('_', ' ');
    return text.left(1).toUpper() + text.mid(1);
}

QString signedText(int number) {
    return QString(number > 0 ? "+" : number < 0 ? "−" : "") + QString::number(std::abs(number));
}

QString modeName(Mode mode) {
    return wordFor(mode, {Tr::tr("Swap"), Tr::tr("Blast"), Tr::tr("Battle"), Tr::tr("Link")});
}

QString layerName(Layer layer) {
    return wordFor(layer, {Tr::tr("Pieces"), Tr::tr("Floor"), Tr::tr("Cover"), Tr::tr("Rider")});
}

QString lineName(Line line) {
    return wordFor(line, {Tr::tr("Near"), Tr::tr("Middle"), Tr::tr("Far")});
}

QString specialName(Special special) {
    return wordFor(
        special,
        {{}, Tr::tr("Row special"), Tr::tr("Column special"), Tr::tr("Bomb"), Tr::tr("Rainbow"), Tr::tr("Flyer")});
}

QString boosterName(BoosterType type) {
    return wordFor(type, {Tr::tr("Hammer"), Tr::tr("Clear a row"), Tr::tr("Clear a column"), Tr::tr("Switch"),
                          Tr::tr("Shuffle"), Tr::tr("Extra moves"), Tr::tr("Hint")});
}

QString shapeName(Shape shape) {
    return wordFor(shape, {Tr::tr("Line 3"), Tr::tr("Line 4"), Tr::tr("L"), Tr::tr("T"), Tr::tr("Cross"),
                           Tr::tr("Line 5"), Tr::tr("Square"), Tr::tr("Group"), Tr::tr("Specials")});
}

QString colorName(int color, Mode mode) {
    if (linksPairs(mode)) return Tr::tr("Kind %1").arg(color);
    return wordFor(color - 1, {Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue"), Tr::tr("Yellow"), Tr::tr("Purple"),
                               Tr::tr("Orange"), Tr::tr("Cyan"), Tr::tr("Pink")});
}

QString colorName(int color, const Level& level) {
    return gameNameOr(findGameName(level, Token::tile(color)), colorName(color, level.mode));
}

QString tokenName(const Token& token, const Level& level) {
    QStringList parts;
    switch (token.kind) {
    case Token::Kind::Empty: return Tr::tr("Empty");
    case Token::Kind::Part: return Tr::tr("Part of a large element");
    case Token::Kind::Hole: return Tr::tr("Hole");
    case Token::Kind::Special: return nameOfSpecial(token.special, level);
    case Token::Kind::Random: parts << Tr::tr("Random tile"); break;
    case Token::Kind::Tile: parts << colorName(token.color, level); break;
    case Token::Kind::Element:
        parts << nameOfElement(token.element, level);
        if (token.hits > 1) parts << Tr::tr("%1 hits").arg(token.hits);
        if (token.color != 0) parts << Tr::tr("%1 only").arg(colorName(token.color, level).toLower());
        break;
    }
    if (token.special != Special::None) parts << nameOfSpecial(token.special, level).toLower();
    if (token.hasRider()) parts << nameOfElement(token.element, level).toLower();
    if (token.isLarge()) parts << Tr::tr("%1 × %2").arg(token.width).arg(token.height);
    if (token.timer > 0) parts << Tr::tr("timer at %1").arg(token.countdown());
    return parts.join(", ");
}

QString targetName(const std::string& target, const Level& level) {
    if (target.empty()) return Tr::tr("Any item");
    const int color = parseDigits(target).value_or(0);
    const Special special = named<Special>(target).value_or(Special::None);
    if (color >= 1 && color <= maxColors(level.mode)) return colorName(color, level);
    if (special != Special::None) return nameOfSpecial(special, level);
    if (specialTargetOf(target) && findElement(level, target) == nullptr) {
        QStringList names;
        for (const QString& name : QString::fromStdString(target).split('+'))
            names << (name == kAnyLine ? Tr::tr("Line") : targetName(name.toStdString(), level));
        return names.join(" + ");
    }
    return target == kAllTiles ? Tr::tr("All tiles") : nameOfElement(target, level);
}

QString goalName(const Goal& goal, const Level& level) {
    const QString target = targetName(goal.target, level).toLower();
    switch (goal.type) {
    case GoalType::Score: return Tr::tr("Score %1").arg(numberText(goal.count));
    case GoalType::Collect: return Tr::tr("Collect %1 × %2").arg(numberText(goal.count), target);
    case GoalType::Clear: return Tr::tr("Clear: %1").arg(target);
    case GoalType::Cover: return Tr::tr("Cover the board: %1").arg(target);
    case GoalType::Drop: break;
    }
    return Tr::tr("Drop to an exit: %1").arg(target);
}

QString moveName(const Move& move, Mode mode) {
    const QString from = QString::fromStdString(toText(move.from));
    const QString to = QString::fromStdString(toText(move.to));
    if (move.kind == Move::Kind::Skill) return Tr::tr("Use the skill of hero %1").arg(move.hero + 1);
    if (move.kind == Move::Kind::Timeout) return Tr::tr("Let the time run out");
    if (const std::optional<BoosterType> booster = move.booster())
        return wordFor(*booster, {Tr::tr("Hammer %1").arg(from), Tr::tr("Clear row %1").arg(move.from.row),
                                  Tr::tr("Clear column %1").arg(move.from.column),
                                  Tr::tr("Switch %1 and %2").arg(from, to), Tr::tr("Shuffle the board"),
                                  Tr::tr("Extra moves: %1").arg(move.moves), Tr::tr("Ask for a hint")});
    if (move.kind == Move::Kind::Tap) return Tr::tr("Tap %1").arg(from);
    return (linksPairs(mode) ? Tr::tr("Link %1 and %2") : Tr::tr("Swap %1 and %2")).arg(from, to);
}

QString stepName(const Step& step) {
    if (step.kind == StepKind::End) return step.after.status == Status::Won ? Tr::tr("Won") : Tr::tr("Lost");
    if (step.act)
        return wordFor(step.act->deed,
                       {Tr::tr("%1 hits"), Tr::tr("%1 places"), Tr::tr("%1 changes"), Tr::tr("%1 recolours"),
                        Tr::tr("%1 collects"), Tr::tr("%1 gives moves"), Tr::tr("%1 ends the game")})
            .arg(capitalized(step.act->element));
    if (step.kind == StepKind::Wave) return Tr::tr("Wave %1").arg(step.after.battle.wave + 1);
    return wordFor(step.kind, {Tr::tr("Swap"),
                               Tr::tr("Link"),
                               Tr::tr("Clear"),
                               Tr::tr("Fall"),
                               Tr::tr("Refill"),
                               Tr::tr("Exit"),
                               Tr::tr("Spread"),
                               Tr::tr("Shuffle"),
                               Tr::tr("Attack"),
                               Tr::tr("Skill"),
                               Tr::tr("Enemies"),
                               Tr::tr("Effects"),
                               {},
                               {},
                               Tr::tr("Behaviour"),
                               Tr::tr("Timers"),
                               Tr::tr("Convey"),
                               Tr::tr("Extra moves"),
                               Tr::tr("Hint"),
                               Tr::tr("Counter"),
                               Tr::tr("Stage"),
                               Tr::tr("Phase"),
                               Tr::tr("Place")});
}

QString outcomeName(const Standing& standing) {
    if (standing.status == Status::Playing) return {};
    if (standing.status == Status::Won) return Tr::tr("Level won");
    return wordFor(standing.loss, {Tr::tr("Level lost"), Tr::tr("Out of moves"), Tr::tr("No move left"),
                                   Tr::tr("The heroes fell"), Tr::tr("A timer ran out"), Tr::tr("Out of time")});
}

QString gainText(const Standing& before, const Standing& after) {
    if (const int moves = after.movesGained - before.movesGained; moves != 0)
        return counted(moves, Tr::tr("+%1 move"), Tr::tr("+%1 moves"));
    return Tr::tr("+%1 s").arg(
        numberText((after.clock.deadline - after.clock.now - before.clock.deadline + before.clock.now) / kSecond));
}

QString gameText(const Snapshot& snapshot) {
    return Tr::tr("%1 after %2, with %3.")
        .arg(snapshot.status == Status::Playing ? Tr::tr("Unfinished") : outcomeName(snapshot),
             counted(snapshot.movesPlayed, Tr::tr("%1 move"), Tr::tr("%1 moves")),
             counted(snapshot.score, Tr::tr("%1 point"), Tr::tr("%1 points")));
}

QString compactText(std::int64_t number) {
    const auto in = [number](double unit) { return QLocale().toString(static_cast<double>(number) / unit, 'g', 3); };
    if (std::abs(number) < 10'000) return numberText(number);
    if (std::abs(number) < 999'500) return Tr::tr("%1k").arg(in(1e3));
    return std::abs(number) < 999'500'000 ? Tr::tr("%1M").arg(in(1e6)) : Tr::tr("%1G").arg(in(1e9));
}

QStringList tagList(const Level& level) {
    QStringList tags;
    for (const std::string& tag : level.tags) tags << QString::fromStdString(tag);
    return tags;
}

std::vector<std::string> tagsIn(const QString& text) {
    std::vector<std::string> tags;
    for (const QString& part : text.split(','))
        if (const std::string tag = part.trimmed().toStdString();
            !tag.empty() && std::find(tags.begin(), tags.end(), tag) == tags.end())
            tags.push_back(tag);
    return tags;
}

}  // namespace mw
