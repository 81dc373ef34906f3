#include "app/panels/battle/phase_form.h"
#include "app/panels/battle/skill_form.h"
#include "app/panels/battle/stage_form.h"
#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"
#include "core/edit/waves.h"

namespace mw {
namespace {

std::vector<Choice<std::string>> faceChoices(const Document& document) {
    static const QStringList heroes = stockPictures("heroes");
    static const QStringList enemies = stockPictures("enemies");
    const bool isHero = document.view().fighter->isHero;
    std::vector<Choice<std::string>> choices{{"", Tr::tr("By the name")}};
    for (const QString& face : isHero ? heroes : enemies)
        choices.push_back(
            {face.toStdString(), capitalized(face.toStdString()), artIcon((isHero ? "heroes/" : "enemies/") + face)});
    const std::string& own = theFighter().in(document)->picture;
    if (std::none_of(choices.begin(), choices.end(), [&](const auto& choice) { return choice.value == own; }))
        choices.push_back({own, QString::fromStdString(own)});
    return choices;
}

/// Refuses a place where the enemy cannot stand, as dragging it does.
template <class T>
Binding<T> standing(const Binding<T>& place) {
    return {place.get, [place](const Document& document, const T& value) {
                const int wave = document.view().wave;
                const int index = document.view().fighter->index;
                return withEnemyChanged(document.level(), wave, index,
                                        place.with(document, value).battle.waves[wave].enemies[index]);
            }};
}

}  // namespace

void buildFighterForm(Form& form, Workspace& workspace) {
    const LevelPart<Fighter> fighter = theFighter();
    form.add(form.text("fighter.name", Tr::tr("Name"), fighter[&Fighter::name]));
    form.add(form.choice("fighter.color", Tr::tr("Colour"), fighter[&Fighter::color],
                         [&workspace](const Document& document) { return colorChoices(document, workspace); }));
    form.add(form.choice("fighter.picture", Tr::tr("Face"), fighter[&Fighter::picture], faceChoices));
    form.add(form.number("fighter.health", Tr::tr("Health"), fighter[&Fighter::health], 1, limits::kCount));
    form.add(form.number("fighter.attack", Tr::tr("Attack"), fighter[&Fighter::attack], 1, limits::kCount));
    form.add(form.number("fighter.defense", Tr::tr("Defence"), fighter[&Fighter::defense], 1, limits::kCount));

    const LevelPart<Enemy> enemy = theEnemy();
    form.add(form.number("enemy.turns", Tr::tr("Attacks every"), enemy[&Enemy::turns], 1, limits::kCount),
             Tr::tr("The number of moves between its attacks."));
    addSkillRows(form, workspace, fighter.within<std::optional<Skill>>([](Fighter& it) { return &it.skill; }),
                 fighter[&Fighter::mana]);
    form.add(form.choice("enemy.line", Tr::tr("Line"), standing(enemy[&Enemy::line]),
                         choicesOf<Line>({lineName(Line::Near), lineName(Line::Middle), lineName(Line::Far)})));
    form.add(form.number("enemy.column", Tr::tr("Column"), standing(enemy[&Enemy::column]), 0, limits::kSide - 1))
        ->setKeyboardTracking(false);
    form.add(form.number("enemy.width", Tr::tr("Width"), standing(enemy[&Enemy::width]), limits::kEnemyMinWidth,
                         limits::kEnemyMaxWidth));
    addPhaseRows(form, workspace);
}

void buildBattleForm(Form& form, Workspace& workspace) {
    const LevelPart<Battle> battle = theBattle();
    form.add(form.number("tileDamage", Tr::tr("Tile damage"), battle[&Battle::tileDamage], 0, limits::kCount),
             Tr::tr("What a tile deals when its heroes' attack equals the enemy's defence."));
    form.add(form.number("variance", Tr::tr("Variance"), battle[&Battle::variance], 0, 100),
             Tr::tr("How far each blow may differ, either way."))
        ->setSuffix(Tr::tr(" %"));
    form.add(form.number("exponent", Tr::tr("Exponent"), battle[&Battle::exponent], 0, limits::kExponent, 2),
             Tr::tr("Damage grows with attack ÷ defence to this power."));
    form.add(form.number("cascadeBonus", Tr::tr("Cascade bonus"), battle[&Battle::cascadeBonus], 0,
                         limits::kCascadeBonus),
             Tr::tr(
                 "How much more damage each round of a cascade deals than the one before, as a share of the first's."))
        ->setSuffix(Tr::tr(" %"));
    form.add(form.number("tileMana", Tr::tr("Mana a tile"), battle[&Battle::tileMana], 0, limits::kCount),
             Tr::tr("What a tile gives the heroes of its colour, and an enemy that it hits. A tile that hits nobody "
                    "gives double."));
    addStageRows(form, workspace);
}

}  // namespace mw
