#include <QCheckBox>

#include "app/pack/commands/bulk_dialog.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/curve_chart.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "core/edit/convert.h"
#include "core/edit/target_curve.h"

namespace mw {
namespace {

/// A row that leaves a number alone, sets it, or adds to it.
class NumberChange : public QWidget {
public:
    NumberChange(const QString& id, const QString& name, int least, int most, int usual)
        : how_(choiceField(id + ".how", name)), amount_(new NumberField(id, name, least, most)), least_(least) {
        setAccessibleName(name);
        how_->addItems({Tr::tr("Leave"), Tr::tr("Set to"), Tr::tr("Raise by"), Tr::tr("Lower by")});
        amount_->setValue(usual);
        amount_->setEnabled(false);
        connect(how_, &QComboBox::currentIndexChanged, this, [this, usual](int how) {
            amount_->setEnabled(how != Leave);
            amount_->setValue(how == Set ? usual : 1);
        });
        (new QHBoxLayout(this))->setContentsMargins({});
        layout()->addWidget(rowOf({how_, amount_}, 6));
    }

    /// A limit of 0 means none, which adding neither makes nor ends.
    int appliedTo(int value, int most) const {
        const int amount = static_cast<int>(amount_->value());
        const int how = how_->currentIndex();
        if (how == Set) return std::clamp(amount, least_, most);
        return how == Leave || value == 0 ? value : std::clamp(value + (how == Raise ? amount : -amount), 1, most);
    }

private:
    enum How : std::uint8_t { Leave, Set, Raise };

    QComboBox* how_;
    NumberField* amount_;
    int least_;
};

/// `then` follows unless the user stops the edit.
void applyEdits(MainWindow& window, PackDesk& desk, const QString& text, std::vector<LevelEdit> edits,
                const std::function<void()>& then = {}) {
    std::erase_if(edits, [&](const LevelEdit& edit) { return !changesAnything(desk.pack, edit); });
    const auto finished = [&window, then, unsaved = unsavedRemark(desk.pack, edits)](int changed, bool cancelled) {
        const QString outcome = cancelled ? Tr::tr("Stopped after changing %1.") : Tr::tr("Changed %1.");
        emit window.workspace().notice(outcome.arg(levelCount(changed)) + unsaved);
        if (then && !cancelled) then();
    };
    confirmAndEdit(window, desk.pack, text, edits, finished);
}

void askToEditLevels(MainWindow& window, PackDesk& desk) {
    BulkDialog dialog(window, desk, Tr::tr("Edit Levels"), Tr::tr("Change"));
    const auto* moves = dialog.add(new NumberChange("bulk.moves", Tr::tr("Moves"), 0, limits::kMoves, 25));
    const auto* seconds = dialog.add(new NumberChange("bulk.seconds", Tr::tr("Seconds"), 0, limits::kSeconds, 90));
    const auto* colors = dialog.add(new NumberChange("bulk.colors", Tr::tr("Colours"), 1, limits::kLinkKinds, 5));
    QComboBox* deal = dialog.add(choiceField("bulk.deal", Tr::tr("Players get")));
    deal->addItems({Tr::tr("Leave"), Tr::tr("A new deal each"), Tr::tr("The seed's deal")});
    QLineEdit* added = dialog.add(textField("bulk.addTags", Tr::tr("Add tags")));
    added->setPlaceholderText(Tr::tr("With commas between them"));
    const QLineEdit* removed = dialog.add(textField("bulk.removeTags", Tr::tr("Remove tags")));
    auto* clears = new QCheckBox(Tr::tr("Remove their targets"));
    clears->setObjectName("bulk.clearTargets");
    dialog.addRow(" ", clears);
    if (!dialog.confirmed()) return;

    std::vector<LevelEdit> edits;
    for (const PackLevel& entry : dialog.levels()) {
        Level level = entry.level->settings();
        level.moves = moves->appliedTo(level.moves, limits::kMoves);
        level = withTimeLimit(level, seconds->appliedTo(level.seconds, limits::kSeconds));
        level.colors = colors->appliedTo(level.colors, maxColors(level.mode));
        if (deal->currentIndex() > 0) level.deal = static_cast<Dealing>(deal->currentIndex() - 1);
        for (const std::string& tag : tagsIn(removed->text())) std::erase(level.tags, tag);
        for (const std::string& tag : tagsIn(added->text()))
            if (std::find(level.tags.begin(), level.tags.end(), tag) == level.tags.end()) level.tags.push_back(tag);
        if (clears->isChecked()) level.targetWinRate.reset();
        edits.emplace_back(entry.path, level);
    }
    applyEdits(window, desk, Tr::tr("Edit levels"), std::move(edits));
}

class TargetsDialog : public BulkDialog {
public:
    TargetsDialog(QWidget& parent, PackDesk& desk)
        : BulkDialog(parent, desk, Tr::tr("Set Targets"), Tr::tr("Set Targets")), desk_(desk) {
        const TargetCurve usual;
        first_ = percentField("targets.first", Tr::tr("First level"), 0, usual.first);
        last_ = percentField("targets.last", Tr::tr("Last level"), 0, usual.last);
        bend_->addItems({Tr::tr("Evenly"), Tr::tr("Mostly early"), Tr::tr("Mostly late")});
        addRow(Tr::tr("Win rate"),
               rowOf({mutedLabel(Tr::tr("from")), first_, mutedLabel(Tr::tr("to")), last_, bend_}, 8));
        rhythm_->addItems({Tr::tr("None"), Tr::tr("An easier level"), Tr::tr("A harder level")});
        period_->setValue(5);
        period_->setSuffix(Tr::tr(" levels"));
        swing_ = percentField("targets.swing", Tr::tr("By how much"), 1, usual.swing);
        swing_->setSuffix(Tr::tr(" points"));
        addRow(Tr::tr("Rhythm"),
               rowOf({rhythm_, mutedLabel(Tr::tr("every")), period_, mutedLabel(Tr::tr("by")), swing_}, 8));
        rhythm_->setMinimumWidth(140);
        chart_->setMinimumSize(560, 210);
        addRow({}, chart_);
        tunes_->setObjectName("targets.tune");
        addRow({}, tunes_);
        for (NumberField* field : {first_, last_, period_, swing_})
            connect(field, &QDoubleSpinBox::valueChanged, this, &TargetsDialog::follow);
        for (QComboBox* field : {&scope(), bend_, rhythm_})
            connect(field, &QComboBox::currentIndexChanged, this, &TargetsDialog::follow);
        if (const std::vector<PackLevel> now = levels(); !now.empty()) {
            first_->setValue(now.front().level->settings().targetWinRate.value_or(usual.first));
            last_->setValue(now.back().level->settings().targetWinRate.value_or(usual.last));
        }
        follow();
        first_->setFocus();
        first_->selectAll();
    }

    std::vector<int> targets(std::size_t count) const {
        const int rhythm = rhythm_->currentIndex();
        return targetsAlong({.first = qRound(first_->value()),
                             .last = qRound(last_->value()),
                             .bend = static_cast<TargetCurve::Bend>(bend_->currentIndex()),
                             .period = rhythm == 0 ? 0 : qRound(period_->value()),
                             .swing = qRound(swing_->value()) * (rhythm == 1 ? 1 : -1)},
                            static_cast<int>(count));
    }
    bool tunes() const { return tunes_->isChecked(); }

private:
    static NumberField* percentField(const QString& id, const QString& name, int least, int value) {
        auto* field = new NumberField(id, name, least, 100);
        field->setSuffix(Tr::tr(" %"));
        field->setValue(value);
        return field;
    }

    void follow() {
        for (NumberField* field : {period_, swing_}) field->setEnabled(rhythm_->currentIndex() > 0);
        const std::vector<PackLevel> now = levels();
        std::vector<CurvePoint> points;
        for (const int target : targets(now.size())) {
            const PackLevel& entry = now[points.size()];
            points.push_back({desk_.pack.indexOf(entry.path) + 1, entry.title(), target, desk_.measured(entry)});
        }
        chart_->setPoints(std::move(points));
    }

    PackDesk& desk_;
    NumberField* first_ = nullptr;
    NumberField* last_ = nullptr;
    NumberField* swing_ = nullptr;
    NumberField* period_ = new NumberField("targets.period", Tr::tr("How often"), 2, 100);
    QComboBox* bend_ = choiceField("targets.bend", Tr::tr("Where it changes"));
    QComboBox* rhythm_ = choiceField("targets.rhythm", Tr::tr("Rhythm"));
    CurveChart* chart_ = new CurveChart;
    QCheckBox* tunes_ = new QCheckBox(Tr::tr("Then tune the levels to these targets"));
};

void askForTargets(MainWindow& window, PackDesk& desk) {
    TargetsDialog dialog(window, desk);
    if (!dialog.confirmed()) return;
    const std::vector<PackLevel> levels = dialog.levels();
    std::vector<LevelEdit> edits;
    for (const int target : dialog.targets(levels.size())) {
        const PackLevel& entry = levels[edits.size()];
        Level level = entry.level->settings();
        level.targetWinRate = target;
        edits.emplace_back(entry.path, level);
    }
    applyEdits(window, desk, Tr::tr("Set targets"), std::move(edits),
               [&window, &desk, tunes = dialog.tunes(), paths = dialog.paths()] {
                   if (tunes) tuneLevels(window, desk, paths, false, desk.pack.tuneLimits());
               });
}

}  // namespace

void addBulkEditCommands(MainWindow& window, PackDesk& desk) {
    addBulkCommand(window.commands(), desk, {"pack.edit", Tr::tr("&Edit Levels…"), "pack/bulk", "edit"},
                   [&] { askToEditLevels(window, desk); });
    addBulkCommand(window.commands(), desk, {"pack.targets", Tr::tr("Set Tar&gets…"), "pack/bulk", "chart"},
                   [&] { askForTargets(window, desk); });
}

}  // namespace mw
