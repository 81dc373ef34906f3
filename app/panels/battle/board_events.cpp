#include "app/panels/battle/board_events.h"

#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

/// Events of one wording share a line.
class EventTally {
public:
    void count(const QString& text, const Token& piece) {
        const auto same =
            std::find_if(events_.begin(), events_.end(), [&](const Event& it) { return it.text == text; });
        if (same != events_.end())
            ++same->times;
        else
            events_.push_back({text, piece, 1});
    }

    std::vector<LogLine> lines() const {
        std::vector<LogLine> all;
        all.reserve(events_.size());
        for (const Event& event : events_)
            all.push_back({.text = event.text,
                           .figure = event.times > 1 ? Tr::tr("× %1").arg(event.times) : QString(),
                           .piece = event.piece});
        return all;
    }

private:
    struct Event {
        QString text;
        Token piece;
        int times;
    };

    std::vector<Event> events_;
};

QString specialText(Special special, const Level& level) {
    return tokenName(Token::colorless(special), level);
}

void countBlast(EventTally& tally, const Blast& blast, const Level& level) {
    const QString name = specialText(blast.special, level);
    tally.count(blast.partner == Special::None
                    ? Tr::tr("%1 fired").arg(name)
                    : Tr::tr("%1 + %2 fired").arg(name, specialText(blast.partner, level).toLower()),
                Token::colorless(blast.special));
}

void countChange(EventTally& tally, const Change& change, StepKind kind, const Level& level) {
    const Token& was = *change.before;
    const Token& now = *change.after;
    const auto countElement = [&](const QString& text, const Token& token) {
        // Without its hits, whose badge would hide so small a picture.
        tally.count(text.arg(targetName(token.element, level)),
                    {.kind = Token::Kind::Element, .hits = 1, .element = token.element});
    };
    const bool stays = was.element == now.element;
    if (was.hasRider() ? !stays : was.isElement() && was.isCorner())
        countElement(stays                    ? Tr::tr("%1 hit")
                     : kind == StepKind::Exit ? Tr::tr("%1 reached an exit")
                                              : Tr::tr("%1 cleared"),
                     was);
    if (!now.element.empty() && now.isCorner() && !stays)
        countElement(kind == StepKind::Spread ? Tr::tr("%1 spread") : Tr::tr("%1 appeared"), now);
    if (now.special != Special::None) tally.count(Tr::tr("%1 made").arg(specialText(now.special, level)), now);
}

}  // namespace

std::vector<LogLine> boardEventsOf(const Step& step, const Standing& before, const Level& level) {
    EventTally tally;
    for (const Blast& blast : step.blasts) countBlast(tally, blast, level);
    // A behaviour's own line tells all that it changes, unless it hits.
    if (step.kind != StepKind::Timer && (!step.act || step.act->deed == Deed::Hit))
        for (const Change& change : step.changes) countChange(tally, change, step.kind, level);
    std::vector<LogLine> lines = tally.lines();
    for (std::size_t index = 0; index < std::min(before.goals.size(), step.after.goals.size()); ++index) {
        const Goal& goal = level.goals[index];
        const std::int64_t left = step.after.goals[index].remaining;
        const bool isScore = goal.type == GoalType::Score;
        // Every step scores, and its own line says so.
        if (left == before.goals[index].remaining || (isScore && left > 0)) continue;
        lines.push_back({.text = Tr::tr("Goal: %1").arg(isScore ? Tr::tr("Score") : targetName(goal.target, level)),
                         .figure = left == 0 ? Tr::tr("met") : Tr::tr("%1 left").arg(numberText(left)),
                         .tone = left < before.goals[index].remaining ? 1 : -1,
                         .goal = goal});
    }
    return lines;
}

}  // namespace mw
