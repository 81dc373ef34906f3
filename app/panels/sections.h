#pragma once

#include "app/panels/inspector.h"

/// The inspector's forms, from the top.
namespace mw {

/// The hero or the enemy that is chosen on the board.
void buildFighterForm(Form& form, Workspace& workspace);
void buildLevelForm(Form& form, Workspace& workspace);
void buildGoalsForm(Form& form, Workspace& workspace);
void buildBattleForm(Form& form, Workspace& workspace);
void buildDealForm(Form& form, Workspace& workspace, QAction* rankSeeds);
void buildBoostersForm(Form& form, Workspace& workspace);
void buildQuotasForm(Form& form, Workspace& workspace);
void buildRulesForm(Form& form, Workspace& workspace);
void buildSpecialsForm(Form& form, Workspace& workspace);
void buildFiringForm(Form& form, Workspace& workspace);
void buildScoringForm(Form& form, Workspace& workspace);
/// The elements that the level defines.
void buildElementsForm(Form& form, Workspace& workspace);
/// The spawner under the cell cursor.
void buildSpawnerForm(Form& form, Workspace& workspace);
void buildNotesForm(Form& form, Workspace& workspace);

/// The rows for the rules of one topic, each shown where it matters and `shown` holds.
void addRuleRows(Form& form, Topic topic, const Condition& shown = {});

/// The number of colours, and their weights when those are asked for.
void addColorRows(Form& form, Workspace& workspace);
/// Shows while a drop goal asks for more items than the level has.
void addItemOffer(Form& form, Workspace& workspace);

/// What goals and quotas name, with their pictures.
std::vector<Choice<std::string>> targetChoices(Workspace& workspace, const Level& level,
                                               const std::vector<std::string>& targets);
/// The colours or link kinds of the level's mode, with their pictures.
std::vector<Choice<qint64>> colorChoices(const Document& document, Workspace& workspace);
/// These pieces, and `current` if it is not among them.
std::vector<Choice<Token>> pieceChoices(Workspace& workspace, std::vector<Token> pieces, const Token& current);
/// Drawn by the skin of whichever level is current.
QIcon tokenIcon(Workspace& workspace, const Token& token);

/// Gives the level a seed that it has not had, or the next of its pool, as an undo step.
void dealAnew(Document& document);

}  // namespace mw
