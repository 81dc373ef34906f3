#include "app/pack/panels/settings/pages.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "core/edit/presets.h"
#include "core/model/teams.h"

namespace mw {
namespace {

/// Rounded stats miss a strength by a few points. Health is the finest of them, so it makes up the rest.
std::vector<Hero> withTypedStrength(const std::vector<Hero>& heroes, std::int64_t wanted) {
    const std::vector<Hero> scaled = withStrength(heroes, wanted);
    const int sign = strengthOf(scaled) < wanted ? 1 : -1;
    const auto sharing = [&](std::int64_t points) {
        std::vector<Hero> team = scaled;
        for (Hero& hero : team)
            hero.health = static_cast<int>(
                std::clamp<std::int64_t>(hero.health + sign * (points++ / std::ssize(team)), 1, limits::kCount));
        return team;
    };
    std::int64_t fewest = 0;
    for (std::int64_t most = std::ssize(scaled) * limits::kCount; fewest < most;) {
        const std::int64_t middle = (fewest + most) / 2;
        if (sign * (wanted - strengthOf(sharing(middle))) > 0)
            fewest = middle + 1;
        else
            most = middle;
    }
    return sharing(fewest);
}

/// One of the pack's named teams at a time.
class TeamsPage : public QWidget {
public:
    explicit TeamsPage(Pack& draft) : draft_(draft) {
        QToolButton* remove = iconButton("teams.remove", "trash", Tr::tr("Remove this team"), [this] {
            const int index = choice_->currentIndex();
            relist(index, [&] { draft_.teams.erase(draft_.teams.begin() + index); });
        });
        strength_->setKeyboardTracking(false);
        strength_->setSingleStep(50);
        strength_->setFixedWidth(90);
        strength_->setToolTip(Tr::tr("<p>Another number scales every hero's health, attack and defence.</p>"));
        choice_->setMinimumWidth(150);
        fields_ = rowOf({mutedLabel(Tr::tr("Name")), name_, mutedLabel(Tr::tr("Strength")), strength_, remove}, 6);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(
            noteLabel(Tr::tr("The Difficulty panel plays every battle with each of these teams, such as "
                             "a weak, a typical and a strong one, and can tune for one of them.")));
        layout->addWidget(rowOf({choice_, add_, nullptr}));
        layout->addWidget(fields_);
        layout->addWidget(holder_, 1);
        connect(choice_, &QComboBox::activated, this, [this](int index) { relist(index); });
        connect(name_, &QLineEdit::textEdited, this, &TeamsPage::rename);
        connect(strength_, &QDoubleSpinBox::valueChanged, this, &TeamsPage::scaleTo);
        relist(0);
    }
    /// It hands over a value as it loses the focus.
    ~TeamsPage() override { strength_->disconnect(this); }

private:
    Team& team() { return draft_.teams[choice_->currentIndex()]; }

    /// `own` may keep its name.
    std::string freeName(const QString& wanted, const Team* own) const {
        const auto isTaken = [&](const QString& name) {
            return std::any_of(draft_.teams.begin(), draft_.teams.end(),
                               [&](const Team& other) { return &other != own && other.name == name.toStdString(); });
        };
        QString name = wanted;
        for (int number = 2; isTaken(name); ++number) name = wanted + ' ' + QString::number(number);
        return name.toStdString();
    }

    /// A copy of the one that is shown, or else of the pack's own.
    void addTeam() {
        Team made{freeName(Tr::tr("Team"), nullptr), draft_.teams.empty() ? draft_.heroes : team().heroes};
        if (made.heroes.empty()) made.heroes = presetLevel(Preset::Battle).battle.heroes;
        relist(choice_->count(), [&] { draft_.teams.push_back(made); });
        name_->setFocus();
        name_->selectAll();
    }

    void rename(const QString& text) {
        if (text.simplified().isEmpty()) return;
        team().name = freeName(text.simplified(), &team());
        choice_->setItemText(choice_->currentIndex(), QString::fromStdString(team().name));
    }

    void scaleTo(double wanted) {
        relist(choice_->currentIndex(), [&] { team().heroes = withTypedStrength(team().heroes, qRound64(wanted)); });
    }

    void showStrength() {
        const QSignalBlocker quiet(strength_);
        strength_->setValue(static_cast<double>(strengthOf(team().heroes)));
    }

    /// The roster holds on to a team, so it goes before any `change` to the teams.
    void relist(
        int wanted, const std::function<void()>& change = [] {}) {
        delete std::exchange(roster_, nullptr);
        change();
        choice_->clear();
        for (const Team& each : draft_.teams) choice_->addItem(QString::fromStdString(each.name));
        choice_->setCurrentIndex(std::min(wanted, choice_->count() - 1));
        add_->setEnabled(draft_.teams.size() < limits::kTeams);
        for (QWidget* part : {static_cast<QWidget*>(choice_), fields_}) part->setVisible(!draft_.teams.empty());
        if (draft_.teams.empty()) return;
        name_->setText(choice_->currentText());
        roster_ = teamRoster(draft_, team().heroes, {}, [this] { showStrength(); });
        holder_->layout()->addWidget(roster_);
    }

    Pack& draft_;
    QComboBox* choice_ = choiceField("teams.choice", Tr::tr("Team"));
    QToolButton* add_ = textButton("teams.add", "add", Tr::tr("Add a team"), [this] { addTeam(); });
    QLineEdit* name_ = textField("teams.name", Tr::tr("Name"));
    NumberField* strength_ = new NumberField("teams.strength", Tr::tr("Strength"), 0, 1e10);
    QWidget* fields_ = nullptr;
    QWidget* holder_ = columnOf({});
    QWidget* roster_ = nullptr;
};

}  // namespace

QWidget* packTeamsPage(Pack& draft) {
    return new TeamsPage(draft);
}

}  // namespace mw
