#include "app/exchange/page/page_level.h"

#include <QFileInfo>

#include "app/exchange/page/looks.h"
#include "app/exchange/pictures.h"
#include "app/render/art.h"
#include "app/render/battle_painter.h"
#include "app/render/battle_words.h"
#include "app/render/board_painter.h"
#include "app/render/flow_painter.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "core/formats/game_export.h"
#include "core/model/replay.h"

namespace mw {
namespace {

constexpr QRectF kPageSquare(0, 0, kPageCell, kPageCell);

/// What a designer writes for colleagues is not for testers, and changes neither play nor the fingerprint.
Level withoutRemarks(Level level) {
    level.notes.clear();
    level.comments.clear();
    return level;
}

class LevelSketcher {
public:
    LevelSketcher(const Skin& skin, Sketchbook& book)
        : skin_(skin),
          level_(skin.level()),
          book_(book),
          layout_{{}, kPageCell, level_.board.width(), level_.board.height()} {}

    int ground() {
        return book_.record(kPageCell, [this](QPainter& painter) {
            paintGround(painter, level_.board, layout_, skin_, darkTheme());
            for (const Conveyor& conveyor : level_.board.conveyors) paintBelt(painter, conveyor, layout_);
            if (hasCombat(level_.mode)) paintLanes(painter, layout_, darkTheme());
        });
    }

    int fixtures() {
        return book_.record(kPageCell,
                            [this](QPainter& painter) { paintFixtures(painter, level_.board, layout_, level_); });
    }

    /// The board with its rim, a link's way round it, and the fighters.
    Json bounds() const {
        const qreal margin = kPageCell * (linksPairs(level_.mode) && level_.rules.outsidePaths ? 0.42 : 0.2);
        QRectF all = layout_.boardRect().adjusted(-margin, -margin, margin, margin);
        if (!hasCombat(level_.mode)) return placeJson(all, kPageCell);
        all |= layout_.laneRect(Line::Far).translated(0, -margin);
        for (const Wave& wave : level_.battle.waves)
            for (int index = 0; index < std::ssize(wave.enemies); ++index) all |= layout_.enemyRect(wave, index);
        for (int index = 0; index < heroCount(); ++index) all |= layout_.heroRect(index, heroCount());
        return placeJson(all, kPageCell);
    }

    Json goal(const Goal& goal) {
        return Json::object()
            .add("type", nameOf(goal.type))
            .add("target", goal.target)
            .add("name", goalName(goal, level_).toStdString())
            .add("look",
                 book_.record(kPageCell, [&](QPainter& painter) { skin_.drawGoal(painter, goal, kPageSquare); }));
    }

    Json battle() {
        Json heroes = Json::array();
        for (int index = 0; index < heroCount(); ++index) heroes.items.push_back(hero(index));
        Json waves = Json::array();
        for (int wave = 0; wave < std::ssize(level_.battle.waves); ++wave) {
            Json& enemies = waves.items.emplace_back(Json::array());
            for (int index = 0; index < std::ssize(level_.battle.waves[wave].enemies); ++index)
                enemies.items.push_back(enemy(wave, index));
        }
        Json effects = Json::object();
        for (std::size_t index = 0; index < EnumNames<EffectType>::names.size(); ++index) {
            const auto type = static_cast<EffectType>(index);
            effects.add(nameOf(type), Json::object()
                                          .add("name", effectName(type).toStdString())
                                          .add("look", picture(effectArt(type), kPageCell / 2)));
        }
        return Json::object().add("heroes", heroes).add("waves", waves).add("effects", effects);
    }

private:
    int heroCount() const { return static_cast<int>(level_.battle.heroes.size()); }

    int picture(const QString& art, qreal side) {
        return book_.record(side, [&](QPainter& painter) { drawArt(painter, art, {0, 0, side, side}); });
    }

    Json stage(const Fighter& fighter, bool isHero, int below) {
        Json json = Json::object().add("below", below).add("color", fighter.color);
        json.add("badge", book_.record(kPageCell, [&](QPainter& painter) {
            skin_.drawToken(painter, Token::tile(fighter.color), kPageSquare);
        }));
        if (!fighter.skill) return json;
        constexpr std::array kAims{"nobody", "opponent", "ally"};
        return json.add("skill", Json::object()
                                     .add("name", skillName(*fighter.skill).toStdString())
                                     .add("text", skillLines(*fighter.skill, isHero).join(". ").toStdString())
                                     .add("mana", fighter.mana)
                                     .add("aim", kAims[static_cast<std::size_t>(fighter.skill->aim())]));
    }

    Json fighter(int wave, Strike::Who who, const QRectF& card) {
        const Fighter& one = fighterOf(level_.battle, wave, who);
        return Json::object()
            .add("name", fighterName(level_.battle, wave, who).toStdString())
            .add("health", one.health)
            .add("face", picture(skin_.faceArt(one, who.isHero), kPageCell * 1.25))
            .add("place", placeJson(card, kPageCell));
    }

    Json hero(int index) {
        const std::array stages{stage(level_.battle.heroes[index], true, 100)};
        return fighter(0, {true, index}, layout_.heroRect(index, heroCount()))
            .add("isBoss", false)
            .add("phases", Json::arrayOf(stages));
    }

    Json enemy(int wave, int index) {
        const Enemy& one = level_.battle.waves[wave].enemies[index];
        std::vector stages{stage(one, false, 100)};
        for (int phase = 0; phase < std::ssize(one.phases); ++phase)
            stages.push_back(stage(inPhase(one, phase + 1), false, one.phases[phase].below));
        return fighter(wave, {false, index}, layout_.enemyRect(level_.battle.waves[wave], index))
            .add("isBoss", isBoss(one))
            .add("phases", Json::arrayOf(stages));
    }

    const Skin& skin_;
    const Level& level_;
    Sketchbook& book_;
    SceneLayout layout_;
};

}  // namespace

QString pageTitleOf(const ExportSource& source) {
    const QString name = QString::fromStdString(source.level.name).simplified();
    const QString title = name.isEmpty() ? QFileInfo(source.path).completeBaseName() : name;
    return title.isEmpty() ? Tr::tr("Untitled") : title;
}

Json pageLevelJson(const ExportSource& source, Sketchbook& book) {
    const Level& level = source.level;
    const Skin skin = skinOf(source);
    LevelSketcher sketcher(skin, book);
    const auto boosterJson = [](const Booster& booster) -> Json {
        return Json::object()
            .add("type", nameOf(booster.type))
            .add("name", boosterName(booster.type).toStdString())
            .add("moves", booster.moves);
    };
    Json json = Json::object().add("number", source.number).add("name", pageTitleOf(source).toStdString());
    json.add("export", writeGameExport(withoutRemarks(level))).add("fingerprint", fingerprint(level));
    json.add("gesture", swapsTiles(level.mode) ? "swap" : tapsGroups(level.mode) ? "tap" : "link");
    json.add("columns", level.board.width()).add("rows", level.board.height());
    json.add("moves", moveBudget(level)).add("hasStars", level.stars != std::array<int, 3>{});
    json.add("goals", Json::arrayOf(level.goals, [&](const Goal& goal) { return sketcher.goal(goal); }));
    json.add("boosters", Json::arrayOf(level.boosters, boosterJson)).add("bounds", sketcher.bounds());
    json.add("ground", sketcher.ground());
    json.add("fixtures", sketcher.fixtures());
    json.add("looks", tokenLooks(skin, book));
    if (hasCombat(level.mode)) json.add("battle", sketcher.battle());
    return json;
}

}  // namespace mw
