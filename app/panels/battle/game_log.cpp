#include "app/panels/battle/game_log.h"

#include <map>

#include "app/panels/battle/board_events.h"
#include "app/panels/battle/effect_lines.h"
#include "app/render/battle_words.h"
#include "app/render/skin.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

class LogWriter {
public:
    explicit LogWriter(const Level& level) : level_(level) {}

    std::vector<LogLine> write(const GameRecord& record, int first, int last) {
        if (first > 1) lines_.push_back({first - 1, Tr::tr("Earlier moves…"), {}, {}, true});
        const auto visit = [this](const GameRecord::Visit& at) {
            position_ = at.position;
            before_ = &at.before;
            if (at.opensTurn()) addHeading(at.turn.move);
            if (at.opensTurn() && at.turn.move && at.turn.move->booster() && !at.step.blasts.empty()) {
                // The first blast is the booster's, which the heading has named.
                Step rest = at.step;
                rest.blasts.erase(rest.blasts.begin());
                addStep(rest);
            } else {
                addStep(at.step);
            }
        };
        record.visitSteps(first, last, visit, hasCombat(level_.mode) ? Turn::Detail::Outline : Turn::Detail::Whole);
        if (last < record.lastPosition()) lines_.push_back({last + 1, Tr::tr("Later moves…"), {}, {}, true});
        return std::move(lines_);
    }

private:
    const Standing& before() const { return *before_; }
    QString nameOf(Strike::Who who) const { return fighterName(level_.battle, before().battle.wave, who); }
    void add(const QString& art, const QString& text, const QString& figure = {}, int tone = 0) {
        lines_.push_back({position_, text, figure, art, false, tone});
    }

    void addHeading(const std::optional<Move>& move) {
        const QString title = !move                               ? Tr::tr("Opening")
                              : move->booster()                   ? boosterName(*move->booster())
                              : move->kind == Move::Kind::Timeout ? Tr::tr("Clock")
                              : move->kind == Move::Kind::Skill   ? Tr::tr("Skill")
                                                                  : Tr::tr("Move %1").arg(before().movesPlayed + 1);
        lines_.push_back({position_, title, move ? QString::fromStdString(toText(*move)) : QString(), {}, true});
    }

    void addStep(const Step& step) {
        for (LogLine& line : effectLinesOf(step, level_)) lines_.emplace_back(std::move(line)).position = position_;
        if (step.kind == StepKind::End)
            lines_.push_back(
                {position_, outcomeName(step.after), {}, {}, true, step.after.status == Status::Won ? 1 : -1});
        else if (step.kind == StepKind::Wave)
            lines_.push_back({position_, Tr::tr("%1 enters").arg(stepName(step)), {}, {}, true, 1});
        else if (step.kind == StepKind::Attack)
            addTiles(step);
        else if (step.kind == StepKind::Phase)
            addPhases(step.after.battle);
        else if (!step.strikes.empty())
            addBlows(step);
        else if (step.kind == StepKind::Convey)
            add("terrain/conveyor", Tr::tr("Conveyors moved"));
        else if (step.kind == StepKind::Extra && step.after.movesGained == before().movesGained)
            add("terrain/time", Tr::tr("Time"), gainText(before(), step.after), 1);
        else if (step.kind == StepKind::Extra)
            add("terrain/moves", Tr::tr("Moves"), '+' + numberText(step.after.movesGained - before().movesGained), 1);
        else if (step.kind == StepKind::Shuffle)
            add({}, stepName(step));
        else if (step.score != 0 && !step.act && !hasCombat(level_.mode))
            add("terrain/score", step.round > 1 ? Tr::tr("Cascade, round %1").arg(step.round) : stepName(step),
                healthChangeText(step.score, 0));
        if (!step.strikes.empty()) addDeaths(step.after.battle);
        if (hasCombat(level_.mode)) return;
        for (LogLine& line : boardEventsOf(step, before(), level_))
            lines_.emplace_back(std::move(line)).position = position_;
    }

    /// Tiles of one colour that hit one enemy share a line.
    void addTiles(const Step& step) {
        constexpr int kNobody = limits::kEnemies;
        struct Volley {
            int tiles = 0;
            qint64 damage = 0;
            int advantage = 0;
        };
        if (step.round > 1) add({}, Tr::tr("Cascade, round %1").arg(step.round));
        std::map<std::pair<int, int>, Volley> volleys;
        for (const Strike& strike : step.strikes) {
            Volley& volley = volleys[{strike.target ? strike.target->index : kNobody, strike.color}];
            volley = {volley.tiles + 1, volley.damage + strike.amount, strike.advantage};
        }
        for (const auto& [key, volley] : volleys) {
            const bool misses = key.first == kNobody;
            add("tiles/" + QString::number(key.second),
                Tr::tr("%1 → %2").arg(numberText(volley.tiles), misses ? Tr::tr("nobody") : nameOf({false, key.first})),
                misses ? Tr::tr("2× mana") : healthChangeText(-volley.damage, volley.advantage));
        }
    }

    void addSkill(Strike::Who user) {
        const Skill skill = *fighterIn(level_.battle, before().battle, user).skill;
        add("effects/mana", Tr::tr("%1 uses %2").arg(nameOf(user), skillName(skill)));
        for (const Effect& effect : skill.effects)
            if (effect.type == EffectType::Place && !user.isHero) add(effectArt(effect.type), placementText(effect));
    }

    void addBlows(const Step& step) {
        if (step.kind == StepKind::Skill) addSkill(*step.strikes.front().source);
        if (step.kind == StepKind::Stage) add({}, Tr::tr("Stage rules"));
        for (const Strike& strike : step.strikes) {
            if (!strike.target) continue;
            const qint64 change = healthChange(strike, step.kind);
            const QString target = nameOf(*strike.target);
            const QString other = strikeText(strike, step.kind);
            const bool isCounter = step.kind == StepKind::Counter;
            add(effectArt(isCounter ? EffectType::Counter : strike.type),
                step.kind == StepKind::Enemy || isCounter ? Tr::tr("%1 → %2").arg(nameOf(*strike.source), target)
                                                          : target,
                other.isEmpty() ? healthChangeText(change, strike.advantage) : other,
                !strike.target->isHero || change == 0 ? 0
                : change > 0                          ? 1
                                                      : -1);
        }
    }

    void addPhases(const BattleState& after) {
        for (int index = 0; index < std::ssize(after.enemies); ++index)
            if (after.enemies[index].phase != before().battle.enemies[index].phase)
                add(Skin(level_).faceArt(fighterOf(level_.battle, after.wave, {false, index}), false),
                    nameOf({false, index}), Tr::tr("phase %1").arg(after.enemies[index].phase + 1), -1);
    }

    void addDeaths(const BattleState& after) {
        for (const bool heroes : {false, true}) {
            const auto side = heroes ? &BattleState::heroes : &BattleState::enemies;
            for (int index = 0; index < std::ssize(after.*side); ++index)
                if ((after.*side)[index].health == 0 && (before().battle.*side)[index].health > 0)
                    add(Skin(level_).faceArt(fighterOf(level_.battle, after.wave, {heroes, index}), heroes),
                        nameOf({heroes, index}), Tr::tr("falls"), heroes ? -1 : 1);
        }
    }

    const Level& level_;
    std::vector<LogLine> lines_;
    int position_ = 0;
    const Standing* before_ = nullptr;
};

}  // namespace

std::vector<LogLine> logOf(const GameRecord& record, int first, int last, const Level& level) {
    return LogWriter(level).write(record, first, last);
}

}  // namespace mw
