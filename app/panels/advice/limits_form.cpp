#include "app/panels/advice/limits_form.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>

#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "core/advice/copies.h"
#include "core/advice/setting_dials.h"

namespace mw {
namespace {

class LimitsForm : public QWidget {
public:
    LimitsForm(TuneLimits start, const Level* level, std::function<void(const TuneLimits&)> changed)
        : allowed_(std::move(start)), changed_(std::move(changed)), grid_(new QGridLayout(this)) {
        setObjectName("limits");
        grid_->setContentsMargins({});
        grid_->setHorizontalSpacing(18);
        grid_->setVerticalSpacing(6);
        grid_->setColumnStretch(1, 1);
        const std::vector<Dial> dials = level != nullptr
                                            ? settingDials(*level, {.leastColors = 1, .mostColors = limits::kColors})
                                            : std::vector<Dial>();
        const auto has = [&](Dial::Kind kind) {
            return level == nullptr ||
                   std::any_of(dials.begin(), dials.end(), [&](const Dial& dial) { return dial.kind == kind; });
        };
        const bool isTimed = level != nullptr && level->moves == 0 && level->seconds > 0;
        const QString byUpTo = Tr::tr("by up to");
        const QString percent = Tr::tr("%");
        const QString moves = Tr::tr(" moves");
        if (!isTimed) addRange("moves", Tr::tr("Moves"), &TuneLimits::leastMoves, &TuneLimits::mostMoves);
        if (isTimed || level == nullptr) addMost("time", Tr::tr("Time limit"), byUpTo, &TuneLimits::time, percent);
        if (has(Dial::Kind::GoalCount))
            addMost("goalCounts", Tr::tr("Goal counts"), byUpTo, &TuneLimits::goalCounts, percent);
        if (has(Dial::Kind::Enemies))
            addMost("enemies", Tr::tr("Enemies' strength"), byUpTo, &TuneLimits::enemies, percent);
        if (level == nullptr || !copiesIn(*level).empty())
            addMost("hits", Tr::tr("Obstacles' hits"), Tr::tr("at most"), &TuneLimits::mostHits, {});
        if (has(Dial::Kind::Timers)) addMost("timers", Tr::tr("Timers"), byUpTo, &TuneLimits::timers, moves);
        if (has(Dial::Kind::Quota)) addMost("quotas", Tr::tr("Quotas"), byUpTo, &TuneLimits::quotas, moves);
        if (has(Dial::Kind::Colors))
            addRange("colors", Tr::tr("Colours"), &TuneLimits::leastColors, &TuneLimits::mostColors);
        if (has(Dial::Kind::ColorWeights))
            addMost("colorWeights", Tr::tr("One colour rarer"), byUpTo, &TuneLimits::colorWeights, percent);
    }

private:
    using Member = int TuneLimits::*;

    NumberField* field(const QString& id, const QString& name, Member member) {
        auto* number = new NumberField("limits." + id, name, 1, 1);
        Fields<TuneLimits>::visit([&](const Field<TuneLimits>& declared, Member other) {
            if (other == member) number->setMaximum(static_cast<double>(declared.range.most));
        });
        number->setValue(allowed_.*member > 0 ? allowed_.*member : TuneLimits().*member);
        number->setFixedWidth(64);
        return number;
    }

    /// A line that is not ticked stands for 0, and keeps its numbers for when it is ticked again.
    void addLine(const QString& id, const QString& name, QWidget* range,
                 const std::vector<std::pair<Member, NumberField*>>& fields) {
        auto* box = new QCheckBox(name);
        box->setObjectName("limits." + id);
        box->setChecked(allowed_.*fields.back().first > 0);
        range->setEnabled(box->isChecked());
        const auto take = [this, box, range, fields] {
            range->setEnabled(box->isChecked());
            for (const auto& [member, number] : fields)
                allowed_.*member = box->isChecked() ? qRound(number->value()) : 0;
            int& least = allowed_.*fields.front().first;
            int& most = allowed_.*fields.back().first;
            if (least > most) std::swap(least, most);
            changed_(allowed_);
        };
        connect(box, &QCheckBox::toggled, this, take);
        for (const auto& each : fields) connect(each.second, &QDoubleSpinBox::valueChanged, this, take);
        const int row = grid_->rowCount();
        grid_->addWidget(box, row, 0);
        grid_->addWidget(range, row, 1);
        setTabOrder(box, fields.front().second);
    }

    static QLabel* lead(const QString& words) {
        QLabel* label = mutedLabel(words);
        label->setMinimumWidth(std::max(54, label->sizeHint().width()));
        return label;
    }

    void addMost(const QString& id, const QString& name, const QString& words, Member member, const QString& unit) {
        NumberField* most = field(id + ".most", name + ' ' + words, member);
        most->setSuffix(unit);
        if (unit.size() > 1) most->setFixedWidth(92);
        addLine(id, name, rowOf({lead(words), most, nullptr}, 8), {{member, most}});
    }

    void addRange(const QString& id, const QString& name, Member from, Member to) {
        NumberField* least = field(id + ".least", Tr::tr("%1, at least").arg(name), from);
        NumberField* most = field(id + ".most", Tr::tr("%1, at most").arg(name), to);
        addLine(id, name, rowOf({lead(Tr::tr("from")), least, mutedLabel(Tr::tr("to")), most, nullptr}, 8),
                {{from, least}, {to, most}});
    }

    TuneLimits allowed_;
    std::function<void(const TuneLimits&)> changed_;
    QGridLayout* grid_;
};

}  // namespace

QWidget* limitsForm(const TuneLimits& start, const Level* level,
                    const std::function<void(const TuneLimits&)>& changed) {
    return new LimitsForm(start, level, changed);
}

std::optional<LimitsAnswer> askForLimits(QWidget& parent, TuneLimits allowed, const Level& level, int percent) {
    FormDialog dialog(&parent, Tr::tr("Tune Within Limits"), Tr::tr("Make this %1%").arg(percent));
    dialog.addRow({}, headingLabel(Tr::tr("What may change")));
    dialog.addRow({}, limitsForm(allowed, &level, [&allowed](const TuneLimits& now) { allowed = now; }));
    QLabel* how = mutedLabel(
        Tr::tr("Tuning makes the smallest change that gets there, and keeps the board's "
               "symmetry. Suggestions keep to these limits too. A pack holds its usual ones in its settings."));
    how->setWordWrap(true);
    dialog.addRow({}, how);
    bool wantsSuggestions = false;
    QPushButton* suggest =
        dialog.findChild<QDialogButtonBox*>()->addButton(Tr::tr("Suggest Edits"), QDialogButtonBox::ActionRole);
    QObject::connect(suggest, &QPushButton::clicked, &dialog, [&] {
        wantsSuggestions = true;
        dialog.accept();
    });
    if (!dialog.confirmed()) return std::nullopt;
    return LimitsAnswer{allowed, wantsSuggestions};
}

}  // namespace mw
