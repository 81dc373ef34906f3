#include "app/cli/team_measures.h"

#include <cmath>

#include "app/cli/bot_options.h"
#include "app/cli/wording.h"
#include "app/render/battle_words.h"
#include "core/analysis/sums.h"

namespace mw::cli {
namespace {

Json trialJson(const TeamTrials::Trial& trial) {
    Json json = Json::object();
    if (!trial.name.empty()) json.add("name", trial.name);
    json.add("strength", trial.strength).add("runs", trial.games.runs).add("winRate", fraction(trial.games.rate(), 4));
    return json;
}

std::string shownName(const Measures& measures, int wave, Strike::Who who) {
    return fighterName(measures.level.battle, wave, who).toStdString();
}

std::string teamLines(const TeamTrials& trials, const Level& level) {
    const std::optional<std::int64_t> strength = trials.strengthFor(recommendingRate(level));
    const std::string rate = percent(recommendingRate(level));
    std::string text =
        labelled("Team strength", std::to_string(trials.own.strength)) +
        labelled("Recommended", strength ? std::to_string(*strength) + ", to win " + rate : "none wins " + rate);
    for (const TeamTrials::Trial& team : trials.teams)
        text += labelled("Team", team.name + ", of strength " + std::to_string(team.strength) + ", wins " +
                                     percent(team.games.rate()));
    std::vector<std::string> points;
    points.reserve(trials.curve.size());
    for (const TeamTrials::Trial& point : trials.curve)
        points.push_back(percent(point.games.rate()) + " at " + std::to_string(point.strength));
    return text + labelled("By strength", joined(points, ", "));
}

}  // namespace

void addFighters(Json& json, const Measures& measures) {
    const Course& course = measures.report.course;
    const Battle& battle = measures.level.battle;
    Json heroes = Json::array();
    for (std::size_t index = 0; index < course.heroes.size(); ++index) {
        const Course::HeroCount& hero = course.heroes[index];
        heroes.items.push_back(
            Json::object()
                .add("name", battle.heroes[index].name)
                .add("meanDamage", fraction(ratio(hero.damage, course.games), 2))
                .add("fallRate", fraction(ratio(hero.falls, course.games), 4))
                .add("meanFallMove", hero.falls > 0 ? fraction(ratio(hero.fallMoves, hero.falls), 2) : Json()));
    }
    Json enemies = Json::array();
    for (int wave = 0; wave < std::ssize(course.enemyDamage); ++wave)
        for (std::size_t index = 0; index < course.enemyDamage[wave].size(); ++index)
            enemies.items.push_back(
                Json::object()
                    .add("name", battle.waves[wave].enemies[index].name)
                    .add("wave", wave)
                    .add("meanDamage", fraction(ratio(course.enemyDamage[wave][index], course.games), 2)));
    json.add("heroes", std::move(heroes)).add("enemies", std::move(enemies));
}

/// Every level has every key, so that a table's rows line up.
void addTeams(Json& json, const Measures& measures) {
    const TeamTrials trials = measures.teams.value_or(TeamTrials());
    const std::optional<std::int64_t> recommended = trials.strengthFor(recommendingRate(measures.level));
    json.add("strength", measures.teams ? Json(trials.own.strength) : Json())
        .add("recommendedStrength", recommended ? Json(*recommended) : Json())
        .add("teams", Json::arrayOf(trials.teams, trialJson))
        .add("winRateByStrength", Json::arrayOf(trials.curve, trialJson));
}

std::string battleLines(const Measures& measures) {
    const Course& course = measures.report.course;
    const auto deals = [&](std::int64_t damage) {
        return " deals " + std::to_string(std::llround(ratio(damage, course.games))) + " a game";
    };
    std::string text;
    for (int index = 0; index < std::ssize(course.heroes); ++index) {
        const Course::HeroCount& hero = course.heroes[index];
        std::string line = shownName(measures, 0, {true, index}) + deals(hero.damage);
        if (hero.falls > 0)
            line += ", and falls in " + percent(ratio(hero.falls, course.games)) + ", around move " +
                    std::to_string(std::llround(ratio(hero.fallMoves, hero.falls)));
        text += labelled("Hero", line);
    }
    for (int wave = 0; wave < std::ssize(course.enemyDamage); ++wave)
        for (int index = 0; index < std::ssize(course.enemyDamage[wave]); ++index)
            text += labelled("Enemy, wave " + std::to_string(wave + 1),
                             shownName(measures, wave, {false, index}) + deals(course.enemyDamage[wave][index]));
    return measures.teams ? text + teamLines(*measures.teams, measures.level) : text;
}

}  // namespace mw::cli
