#pragma once

#include "app/pack/model/open_pack.h"
#include "app/widgets/form.h"

/// The pages of the pack's settings. Each changes `draft` as it is edited.
namespace mw {

/// A page that runs the inspector's own forms, on a level that stands in for the pack.
class StandInPage : public QWidget {
public:
    StandInPage(const Pack& draft, const QString& about);

    Workspace& workspace() { return workspace_; }
    void add(QWidget* widget, int stretch = 0) { static_cast<QBoxLayout*>(layout())->addWidget(widget, stretch); }
    Form* form(const std::function<void(Form&, Workspace&)>& build);

    /// With the draft's elements, names and rules, and nothing on its board.
    Level blank(Mode mode) const;
    void present(Level level, std::optional<Strike::Who> fighter = {});
    /// Gets the level after each edit in a form.
    void onEdit(const std::function<void(const Level&)>& take);

private:
    const Pack& draft_;
    Workspace workspace_;
    bool presenting_ = false;
};

/// A list of a team's heroes beside the form of one. `edited` follows every change.
QWidget* teamRoster(Pack& draft, std::vector<Hero>& heroes, const QString& about, std::function<void()> edited);

QWidget* packRulesPage(Pack& draft, Mode first);
QWidget* packElementsPage(Pack& draft);
QWidget* packNamesPage(Pack& draft, const OpenPack& pack);
QWidget* packTeamPage(Pack& draft);
QWidget* packTeamsPage(Pack& draft);
QWidget* packHeroesPage(Pack& draft);
QWidget* packEnemiesPage(Pack& draft);

}  // namespace mw
