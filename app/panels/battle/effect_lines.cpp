#include "app/panels/battle/effect_lines.h"

#include <map>

#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

Token emblemOf(const std::string& element) {
    return {.kind = Token::Kind::Element, .hits = 1, .element = element};
}

/// What a step leaves on the cells that it changes. It is empty in the outline of a turn.
QString arrivalsIn(const Step& step, const Level& level) {
    QStringList names;
    for (const Change& change : step.changes)
        if (const Token& now = *change.after; !now.isEmpty())
            names << (now.element.empty() ? tokenName(now, level) : targetName(now.element, level)).toLower();
    names.removeDuplicates();
    return names.join(", ");
}

LogLine actLine(const Step& step, const Act& act, const Level& level) {
    const QString name = targetName(act.element, level);
    const QString arrivals = arrivalsIn(step, level);
    LogLine line{.piece = emblemOf(act.element)};
    switch (act.deed) {
    case Deed::Hit:
        line.text =
            Tr::tr("%1 hits %2").arg(name, counted(std::ssize(act.cells), Tr::tr("%1 cell"), Tr::tr("%1 cells")));
        break;
    case Deed::Place:
        line.text = Tr::tr("%1 places %2").arg(name, arrivals.isEmpty() ? Tr::tr("pieces") : arrivals);
        break;
    case Deed::Become:
        line.text =
            arrivals.isEmpty() ? Tr::tr("%1 changes").arg(name) : Tr::tr("%1 turns into %2").arg(name, arrivals);
        break;
    case Deed::Recolor: line.text = Tr::tr("%1 changes colour").arg(name); break;
    case Deed::Collect: line.text = Tr::tr("%1 collects").arg(name); break;
    case Deed::AddMoves: line.text = Tr::tr("%1 gives moves").arg(name); break;
    case Deed::Lose: line.text = Tr::tr("%1 ends the game").arg(name); break;
    }
    if (const qint64 gain = act.count > 0 ? act.count : step.score; gain > 0) line.figure = '+' + numberText(gain);
    line.tone = act.deed == Deed::Lose ? -1 : act.count > 0 ? 1 : 0;
    return line;
}

/// A line for each kind of element, with its lowest timer.
std::vector<LogLine> timerLines(const Step& step, const Level& level) {
    std::map<std::string, int> lowest;
    for (const Change& change : step.changes) {
        const int left = change.before->countdown() - 1;
        int& least = lowest.try_emplace(change.before->element, left).first->second;
        least = std::min(least, left);
    }
    if (lowest.empty()) return {{.text = Tr::tr("Timers count down")}};
    std::vector<LogLine> lines;
    lines.reserve(lowest.size());
    for (const auto& [element, left] : lowest)
        lines.push_back({.text = Tr::tr("%1 counts down").arg(targetName(element, level)),
                         .figure = Tr::tr("%1 left").arg(left),
                         .piece = emblemOf(element)});
    return lines;
}

}  // namespace

std::vector<LogLine> effectLinesOf(const Step& step, const Level& level) {
    if (step.act) return {actLine(step, *step.act, level)};
    return step.kind == StepKind::Timer ? timerLines(step, level) : std::vector<LogLine>();
}

}  // namespace mw
