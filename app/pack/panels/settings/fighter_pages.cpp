#include <QListWidget>

#include "app/pack/panels/settings/pages.h"
#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

/// A list of heroes or of enemies, beside the form of the one that is selected.
template <class Kind>
class RosterPage : public StandInPage {
public:
    static constexpr bool kHeroes = !std::is_same_v<Kind, Enemy>;

    RosterPage(
        Pack& draft, std::vector<Kind>& roster, int most, const QString& about, std::function<void()> edited = [] {})
        : StandInPage(draft, about),
          roster_(roster),
          most_(most),
          edited_(std::move(edited)),
          form_(form(buildFighterForm)) {
        list_->setObjectName("roster");
        list_->setAccessibleName(kHeroes ? Tr::tr("Heroes") : Tr::tr("Enemies"));
        list_->setIconSize({32, 32});
        add_ = iconButton("roster.add", "add", Tr::tr("Add"), [this] { insert(starter()); });
        copy_ = iconButton("roster.duplicate", "duplicate", Tr::tr("Duplicate"),
                           [this] { insert(roster_[list_->currentRow()]); });
        up_ = iconButton("roster.up", "up", Tr::tr("Move up"), [this] {
            const int row = list_->currentRow();
            std::swap(roster_[row], roster_[row - 1]);
            relist(row - 1);
        });
        remove_ = iconButton("roster.remove", "trash", Tr::tr("Remove"), [this] {
            const int row = list_->currentRow();
            roster_.erase(roster_.begin() + row);
            relist(row);
        });
        add_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        QWidget* left = columnOf({list_, rowOf({add_, nullptr, copy_, up_, remove_}, 2)}, 4);
        left->setFixedWidth(200);
        add(rowOf({left, scrolling(columnOf({form_, nullptr}))}, 16), 1);
        connect(list_, &QListWidget::currentRowChanged, this, [this] { presentCurrent(); });
        onEdit([this](const Level& level) {
            const int row = list_->currentRow();
            roster_[row] = rosterOf(const_cast<Level&>(level)).front();
            label(row);
            edited_();
        });
        relist(0);
    }

private:
    static std::vector<Kind>& rosterOf(Level& level) {
        if constexpr (kHeroes) {
            return level.battle.heroes;
        } else {
            level.battle.waves.resize(1);
            return level.battle.waves.front().enemies;
        }
    }

    Kind starter() const {
        const int count = static_cast<int>(roster_.size());
        if constexpr (kHeroes)
            return starterHero(count % limits::kColors + 1);
        else
            return starterEnemy(count);
    }

    void insert(Kind fighter) {
        const int row = list_->currentRow() + 1;
        roster_.insert(roster_.begin() + row, std::move(fighter));
        relist(row);
    }

    void label(int row) {
        list_->item(row)->setText(QString::fromStdString(roster_[row].name));
        list_->item(row)->setIcon(artIcon(workspace().current()->skin().faceArt(roster_[row], kHeroes)));
    }

    void relist(int current) {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (int row = 0; row < std::ssize(roster_); ++row) {
            list_->addItem(QString());
            label(row);
        }
        list_->setCurrentRow(std::min(current, list_->count() - 1));
        presentCurrent();
        edited_();
    }

    void presentCurrent() {
        const int row = list_->currentRow();
        add_->setEnabled(list_->count() < most_);
        copy_->setEnabled(row >= 0 && add_->isEnabled());
        up_->setEnabled(row > 0);
        remove_->setEnabled(row >= 0);
        form_->setVisible(row >= 0);
        if (row < 0) return;
        Level level = blank(Mode::Battle);
        level.board = Board(limits::kSide, 3, Token::random());  // Any column is then a place to stand.
        rosterOf(level).push_back(roster_[row]);
        present(std::move(level), Strike::Who{.isHero = kHeroes});
    }

    std::vector<Kind>& roster_;
    int most_;
    std::function<void()> edited_;
    Form* form_;
    QListWidget* list_ = new QListWidget;
    QToolButton* add_ = nullptr;
    QToolButton* copy_ = nullptr;
    QToolButton* up_ = nullptr;
    QToolButton* remove_ = nullptr;
};

}  // namespace

QWidget* teamRoster(Pack& draft, std::vector<Hero>& heroes, const QString& about, std::function<void()> edited) {
    return new RosterPage(draft, heroes, limits::kHeroes, about, std::move(edited));
}

QWidget* packTeamPage(Pack& draft) {
    return new RosterPage(draft, draft.heroes, limits::kHeroes,
                          Tr::tr("These heroes fight each battle that has no team of its own."));
}

QWidget* packHeroesPage(Pack& draft) {
    return new RosterPage(draft, draft.heroTemplates, limits::kTemplates,
                          Tr::tr("The palette of every battle offers these heroes. A level keeps its own copy."));
}

QWidget* packEnemiesPage(Pack& draft) {
    return new RosterPage(draft, draft.enemyTemplates, limits::kTemplates,
                          Tr::tr("The palette of every battle offers these enemies. A level keeps its own copy."));
}

}  // namespace mw
