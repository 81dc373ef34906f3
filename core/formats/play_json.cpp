#include "core/formats/play_json.h"

#include "core/formats/codec/level_keys.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

Json cellJson(Cell cell) {
    return Json::arrayOf(std::array{cell.row, cell.column});
}

Json tokenJson(const Token& token, const Level& level) {
    return token.attributes.empty() ? toText(token, level)
                                    : toFileSpelling(toText(token, level), requirementsOf(level));
}

Json actJson(const Act& act) {
    Json json = Json::object().add("element", act.element).add("cell", cellJson(act.place.corner));
    json.add("width", act.place.width).add("height", act.place.height);
    json.add("on", nameOf(act.trigger)).add("do", nameOf(act.deed)).add("cells", cellsJson(act.cells));
    if (act.count != 0) json.add("count", act.count);
    return json;
}

Json groupJson(const Group& group) {
    Json json = Json::object().add("color", group.color).add("shape", nameOf(group.shape));
    json.add("cells", cellsJson(group.cells)).add("score", group.score);
    if (group.leaves != Special::None) json.add("leaves", nameOf(group.leaves));
    return json;
}

Json blastJson(const Blast& blast) {
    Json json = Json::object().add("origin", cellJson(blast.origin)).add("special", nameOf(blast.special));
    if (blast.partner != Special::None) json.add("partner", nameOf(blast.partner));
    json.add("cells", cellsJson(blast.cells));
    return json;
}

Json changeJson(const Change& change, const Level& level) {
    return Json::object()
        .add("cell", cellJson(change.cell))
        .add("layer", nameOf(change.layer))
        .add("before", tokenJson(*change.before, level))
        .add("after", tokenJson(*change.after, level));
}

Json stopJson(const Motion::Stop& stop) {
    Json json = Json::object().add("cell", cellJson(stop.cell)).add("tick", stop.tick);
    if (stop.portal) json.add("portal", true);
    return json;
}

Json motionJson(const Motion& motion, const Level& level) {
    Json json = Json::object().add("piece", tokenJson(*motion.piece, level));
    if (motion.spawned) json.add("spawned", true);
    json.add("path", Json::arrayOf(motion.path, stopJson));
    return json;
}

Json strikeJson(const Strike& strike) {
    const auto who = [](Strike::Who one) -> Json {
        return Json::object().add("side", one.isHero ? "hero" : "enemy").add("index", one.index);
    };
    Json json = Json::object().add("type", nameOf(strike.type)).add("amount", strike.amount);
    if (strike.tile) json.add("tile", cellJson(*strike.tile)).add("color", strike.color);
    if (strike.source) json.add("source", who(*strike.source));
    if (strike.target) json.add("target", who(*strike.target));
    if (strike.advantage != 0) json.add("advantage", strike.advantage);
    return json;
}

Json activeEffectJson(const ActiveEffect& effect) {
    return Json::object().add("type", nameOf(effect.type)).add("amount", effect.amount).add("turns", effect.turns);
}

Json heroJson(const FighterState& fighter) {
    Json json = Json::object().add("health", fighter.health).add("mana", fighter.mana);
    if (!fighter.effects.empty()) json.add("effects", Json::arrayOf(fighter.effects, activeEffectJson));
    return json;
}

Json battleJson(const BattleState& battle) {
    const auto enemyJson = [](const FighterState& enemy) -> Json {
        Json json = heroJson(enemy).add("countdown", enemy.countdown);
        if (enemy.phase > 0) json.add("phase", enemy.phase);
        return json;
    };
    return Json::object()
        .add("wave", battle.wave)
        .add("enemies", Json::arrayOf(battle.enemies, enemyJson))
        .add("heroes", Json::arrayOf(battle.heroes, heroJson));
}

Json progressJson(const GoalProgress& goal) {
    return Json::object().add("remaining", goal.remaining).add("total", goal.total);
}

Json clockJson(const Clock& clock) {
    return Json::object()
        .add("now", clock.now)
        .add("deadline", clock.deadline)
        .add("combo", clock.combo)
        .add("comboEnds", clock.comboEnds);
}

Json stepJson(const Step& step, const Snapshot& after, const Level& level) {
    Json json = Json::object().add("kind", nameOf(step.kind)).add("round", step.round).add("score", step.score);
    const auto addAny = [&](const char* key, const auto& values, const auto& convert) {
        if (!values.empty()) json.add(key, Json::arrayOf(values, convert));
    };
    if (step.act) json.add("behavior", actJson(*step.act));
    addAny("groups", step.groups, groupJson);
    addAny("blasts", step.blasts, blastJson);
    addAny("changes", step.changes, [&](const Change& change) { return changeJson(change, level); });
    addAny("motions", step.motions, [&](const Motion& motion) { return motionJson(motion, level); });
    addAny("path", step.path, cellJson);
    addAny("strikes", step.strikes, strikeJson);
    json.add("after", snapshotJson(after, level));
    return json;
}

}  // namespace

Json boardJson(const Board& board, const Level& level) {
    return codec::writeBoardObject(board, level);
}

Json cellsJson(const std::vector<Cell>& cells) {
    return Json::arrayOf(cells, cellJson);
}

Json movesJson(const std::vector<Move>& moves) {
    return Json::arrayOf(moves, [](const Move& move) { return toText(move); });
}

Json highlightsJson(const Highlights& highlights, Mode mode) {
    if (swapsTiles(mode))
        return Json::object()
            .add("matches", Json::arrayOf(highlights.matches, groupJson))
            .add("moves", movesJson(highlights.moves));
    if (tapsGroups(mode))
        return Json::object()
            .add("groups", Json::arrayOf(highlights.groups, groupJson))
            .add("specials", Json::arrayOf(highlights.specials, groupJson));
    const auto linkJson = [](const LinkPath& path) -> Json { return Json::object().add("path", cellsJson(path)); };
    return Json::object().add("links", Json::arrayOf(highlights.links, linkJson));
}

Json snapshotJson(const Snapshot& snapshot, const Level& level) {
    Json json = Json::object().add("status", nameOf(snapshot.status));
    if (snapshot.status == Status::Lost) json.add("loss", nameOf(snapshot.loss));
    json.add("score", snapshot.score).add("movesPlayed", snapshot.movesPlayed).add("shuffles", snapshot.shuffles);
    if (snapshot.movesGained != 0) json.add("movesGained", snapshot.movesGained);
    if (runsClock(level)) json.add("clock", clockJson(snapshot.clock));
    const auto boosterJson = [&](const Booster& booster) -> Json {
        const int used = snapshot.boostersUsed[static_cast<std::size_t>(booster.type)];
        return Json::object().add("type", nameOf(booster.type)).add("left", booster.count - used);
    };
    if (!level.boosters.empty()) json.add("boosters", Json::arrayOf(level.boosters, boosterJson));
    json.add("goals", Json::arrayOf(snapshot.goals, progressJson)).add("board", boardJson(snapshot.board, level));
    if (hasCombat(level.mode)) json.add("battle", battleJson(snapshot.battle));
    return json;
}

void writeTurn(const Turn& turn, const Level& level, CellForm cells,
               const std::function<void(std::string_view)>& write) {
    Json head = Json::object().add("move", turn.move ? Json(toText(*turn.move)) : Json());
    if (turn.capped) head.add("capped", true);
    write(textBeforeList(head, "steps"));
    Snapshot now = turn.before;
    for (const Step& step : turn.steps) {
        applyStep(step, now);
        Json json = stepJson(step, now, level);
        if (&step != turn.steps.data()) write(",");
        write(compactText(cells == CellForm::Object ? withCellObjects(std::move(json)) : std::move(json)));
    }
    write(kTextAfterList);
}

std::string turnText(const Turn& turn, const Level& level, CellForm cells) {
    std::string text;
    writeTurn(turn, level, cells, [&](std::string_view part) { text += part; });
    return text;
}

std::string textBeforeList(Json object, std::string_view key) {
    const std::string text = compactText(object.add(key, Json::array()));
    return text.substr(0, text.size() - kTextAfterList.size());
}

Json withCellObjects(Json json) {
    // Cells are the only lists of numbers here.
    if (json.kind == Json::Kind::Array && json.items.size() == 2 && json.items.front().kind == Json::Kind::Number) {
        json.kind = Json::Kind::Object;
        json.items.front().key = "row";
        json.items.back().key = "column";
    }
    for (Json& item : json.items) item = withCellObjects(std::move(item));
    return json;
}

}  // namespace mw
