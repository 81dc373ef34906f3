#include "app/panels/difficulty/team_figures.h"

#include "app/panels/difficulty/figure_rows.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/battle_words.h"
#include "app/render/tr.h"

namespace mw {
namespace {

void addTeamRates(std::vector<FigureRow>& rows, const Level& level, const Comparer& comparer) {
    const QString recommended = Tr::tr("Recommended strength");
    const TeamTrials* trials = comparer.teams();
    if (trials == nullptr)
        return rows.push_back({.name = recommended, .value = QStringLiteral("…"), .tone = FigureRow::Tone::Faint});
    const auto tone = comparer.areTeamsFresh() ? FigureRow::Tone::Plain : FigureRow::Tone::Stale;
    const QString rate = percentText(recommendingRate(level));
    const std::optional<std::int64_t> strength = trials->strengthFor(recommendingRate(level));
    rows.push_back(
        {.name = recommended,
         .value = strength ? Tr::tr("%1, for %2").arg(numberText(*strength), rate) : Tr::tr("none wins %1").arg(rate),
         .tone = tone});
    rows.push_back(FigureRow::heading(Tr::tr("Teams"), Tr::tr("strength · win rate")));
    const auto add = [&](const QString& name, const TeamTrials::Trial& trial) {
        rows.push_back({.name = name,
                        .value = Tr::tr("%1 · %2").arg(numberText(trial.strength), percentText(trial.games.rate())),
                        .bar = trial.games.rate(),
                        .tone = tone});
    };
    add(Tr::tr("This level's"), trials->own);
    if (trials->teams.empty()) rows.back().note = Tr::tr("Name others in the pack's settings.");
    for (const TeamTrials::Trial& team : trials->teams) add(QString::fromStdString(team.name), team);
}

QString damageAGame(std::int64_t damage, const Course& course) {
    return numberText(qRound64(shareOf(damage, course.games)));
}

void addHeroDamage(std::vector<FigureRow>& rows, const Battle& battle, const Course& course) {
    rows.push_back(FigureRow::heading(Tr::tr("Damage by hero"), Tr::tr("in the average game")));
    for (int index = 0; index < std::ssize(course.heroes); ++index) {
        const Course::HeroCount& hero = course.heroes[index];
        rows.push_back({.name = fighterName(battle, 0, {true, index}),
                        .value = damageAGame(hero.damage, course),
                        .note = hero.falls == 0 ? Tr::tr("Never falls")
                                                : Tr::tr("Falls in %1 of games, around move %2")
                                                      .arg(percentText(shareOf(hero.falls, course.games)),
                                                           numberText(qRound(shareOf(hero.fallMoves, hero.falls)))),
                        .bar = shareOf(hero.damage, course.damageByHeroes())});
    }
}

void addEnemyDamage(std::vector<FigureRow>& rows, const Battle& battle, const Course& course) {
    constexpr std::size_t kMostShown = 6;
    const std::int64_t all = course.damageByEnemies();
    std::vector<FigureRow> enemies;
    for (int wave = 0; wave < std::ssize(course.enemyDamage); ++wave)
        for (int index = 0; index < std::ssize(course.enemyDamage[wave]); ++index) {
            const std::int64_t damage = course.enemyDamage[wave][index];
            const QString value = damageAGame(damage, course);
            enemies.push_back(
                {.name = fighterName(battle, wave, {false, index}),
                 .value = battle.waves.size() > 1 ? Tr::tr("wave %1 · %2").arg(wave + 1).arg(value) : value,
                 .bar = shareOf(damage, all)});
        }
    std::stable_sort(enemies.begin(), enemies.end(),
                     [](const FigureRow& a, const FigureRow& b) { return a.bar > b.bar; });
    rows.push_back(FigureRow::heading(Tr::tr("Damage by enemy"),
                                      enemies.size() > kMostShown ? Tr::tr("the top %1").arg(kMostShown) : QString()));
    enemies.resize(std::min(enemies.size(), kMostShown));
    rows.insert(rows.end(), enemies.begin(), enemies.end());
}

}  // namespace

QWidget* teamFigures(Workspace& workspace, Playtester& playtester, const Comparer& comparer) {
    const auto source = [&workspace, &comparer](const Figures& figures) {
        std::vector<FigureRow> rows;
        if (!hasTeamTrials(*figures.level) || workspace.current() == nullptr) return rows;
        addTeamRates(rows, workspace.current()->level(), comparer);
        return rows;
    };
    auto* view = new FigureRows("difficulty.teamFigures", Tr::tr("How teams fare"), workspace, playtester, source,
                                {80, 0, 98, 0});
    QObject::connect(&comparer, &Comparer::changed, view, &FigureRows::refresh);
    return view;
}

QWidget* damageFigures(Workspace& workspace, Playtester& playtester) {
    const auto source = [](const Figures& figures) {
        std::vector<FigureRow> rows;
        if (!hasTeamTrials(*figures.level)) return rows;
        addHeroDamage(rows, figures.level->battle, figures.report.course);
        addEnemyDamage(rows, figures.level->battle, figures.report.course);
        return rows;
    };
    return new FigureRows("difficulty.damageFigures", Tr::tr("Who deals the damage"), workspace, playtester, source,
                          {80, 0, 98, 0});
}

}  // namespace mw
