#include <QCheckBox>

#include "app/io/held_edits.h"
#include "app/pack/commands/bulk_dialog.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/overview_page.h"
#include "app/pack/panels/pack_questions.h"
#include "app/panels/advice/adviser.h"
#include "app/panels/advice/limits_form.h"
#include "app/render/tr.h"
#include "core/analysis/tune.h"
#include "core/model/replay.h"

namespace mw {
namespace {

QCheckBox* addTickedBox(FormDialog& dialog, const QString& id, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(id);
    box->setChecked(true);
    dialog.addRow(" ", box);
    return box;
}

void askToSimulate(MainWindow& window, PackDesk& desk) {
    BulkDialog dialog(window, desk, Tr::tr("Simulate Levels"), Tr::tr("Simulate"));
    const QComboBox* botField = dialog.add(packBotField("bulk.bot", desk.winRates.bot()));
    auto* runsField = dialog.add(new NumberField("bulk.runs", Tr::tr("Games each"), 10, 1'000'000));
    runsField->setValue(static_cast<double>(PlaytestOptions().runs));
    runsField->setSingleStep(100);
    const QCheckBox* spares = addTickedBox(dialog, "bulk.skip", Tr::tr("Skip those that are already measured"));
    QCheckBox* compares =
        addTickedBox(dialog, "bulk.compare", Tr::tr("Compare players and boosters, which takes longer"));
    compares->setChecked(false);
    if (!dialog.confirmed()) return;

    const auto bot = static_cast<BotKind>(botField->currentIndex());
    const auto runs = static_cast<qint64>(runsField->value());
    desk.winRates.setBot(bot);
    const auto done = std::make_shared<int>(0);
    std::vector<Batch::Task> tasks;
    for (const PackLevel& entry : dialog.levels()) {
        const bool wantsComparison = compares->isChecked();
        const LevelMeasures known = desk.measuresOf(entry).value_or(LevelMeasures());
        if (spares->isChecked() && desk.measured(entry).value_or(WinRate()).runs >= runs && known.runs >= runs &&
            (known.isCompared() || !wantsComparison))
            continue;
        tasks.emplace_back([&desk, entry, bot, runs, wantsComparison,
                            done](const Batch::Stop& stop) -> Batch::Delivery {
            const Level level = entry.level->whole();
            const PlaytestOptions options = countingOptions(
                level, {.bot = bot, .runs = runs, .seed = level.seed, .overtime = Report::kBoughtMoves, .stop = stop});
            const Report report = playtest(level, options);
            if (report.runs < runs) return {};
            const std::optional<Comparison> comparison =
                wantsComparison ? compare(level, options, report) : std::nullopt;
            return [&desk, key = measuredKey(entry.fingerprint, level, bot), bot, done,
                    rate = WinRate::of(report, countedRate(level, options, report)),
                    measures = LevelMeasures::of(level, report, comparison ? &*comparison : nullptr)] {
                desk.winRates.record(key, bot, rate);
                desk.measures.record(key, bot, measures);
                ++*done;
            };
        });
    }
    desk.batch.start(Tr::tr("Simulating"), std::move(tasks), [&window, done](bool cancelled) {
        emit window.workspace().notice(cancelled    ? Tr::tr("Stopped after %1.").arg(levelCount(*done))
                                       : *done == 0 ? Tr::tr("No level needed measuring.")
                                                    : Tr::tr("Measured %1.").arg(levelCount(*done)));
    });
}

struct TuningRun {
    struct Tuned {
        PackLevel before;
        EditableValues after;
        WinRate rate;
        QString changes;  ///< These two are empty unless it was changed within limits.
        std::shared_ptr<const StoredLevel> whole;
    };
    std::vector<Tuned> tuned;
    Account account;
};

void finishTuning(MainWindow& window, PackDesk& desk, TuningRun& run, bool cancelled) {
    desk.pack.refresh();
    std::vector<LevelEdit> edits;
    for (const TuningRun::Tuned& it : run.tuned) {
        const PackLevel* now = desk.pack.find(it.before.path);
        if (now == nullptr || now->fingerprint != it.before.fingerprint) {
            run.account.fail(it.before.title(), Tr::tr("It was edited meanwhile, and stays as edited."));
            continue;
        }
        edits.emplace_back(
            now->path, withEditCarried(now->level->settings(), editableValues(it.before.level->settings()), it.after));
        edits.back().tuned = it.whole;
        if (it.whole)
            run.account.note(Tr::tr("%1 (%2%)").arg(now->title().left(40), numberText(qRound(100 * it.rate.rate()))),
                             it.changes);
        const int target = *it.before.level->settings().targetWinRate;
        if (!it.rate.meets(target))
            run.account.note(
                Tr::tr("%1 (%2% for %3%)").arg(now->title().left(40)).arg(qRound(100 * it.rate.rate())).arg(target),
                Tr::tr("No setting comes within %1 points of the target, so it has the nearest.")
                    .arg(WinRate::kOnTarget));
    }
    const auto tell = [&window, account = run.account, tuned = std::ssize(edits), cancelled,
                       unsaved = unsavedRemark(desk.pack, edits)](int changed, bool stoppedWriting) {
        const QString outcome = cancelled || stoppedWriting ? Tr::tr("Stopped after tuning %1.") : Tr::tr("Tuned %1.");
        account.tell(window, window.workspace(), outcome.arg(levelCount(stoppedWriting ? changed : tuned)) + unsaved);
    };
    confirmAndEdit(window, desk.pack, Tr::tr("Tune %1").arg(levelCount(std::ssize(edits))), edits, tell);
}

/// Empty if it was stopped.
std::optional<Retuning> tunedInPack(const Level& level, const QString& path, const std::optional<TuneLimits>& allowed,
                                    BotKind bot, const Batch::Stop& stop) {
    const double target = *level.targetWinRate / 100.0;
    if (allowed)
        return tuneWithin(level, *allowed, target, keptToFile({.bot = bot, .seed = level.seed, .stop = stop}, path));
    const std::optional<Tuning> tuning = tune(level, {.target = target, .bot = bot, .seed = level.seed, .stop = stop});
    if (!tuning) return std::nullopt;
    return Retuning{.level = tuning->level, .confirmation = {tuning->confirmation, tuning->rate}};
}

void askToTuneLevels(MainWindow& window, PackDesk& desk) {
    BulkDialog dialog(window, desk, Tr::tr("Tune Levels"), Tr::tr("Tune"));
    const QComboBox* bot = dialog.add(packBotField("bulk.bot", desk.winRates.bot()));
    const QCheckBox* spares = addTickedBox(
        dialog, "bulk.skip", Tr::tr("Skip those measured within %1 points of their target").arg(WinRate::kOnTarget));
    TuneLimits allowed = desk.pack.tuneLimits().value_or(TuneLimits());
    QCheckBox* isLimited = addTickedBox(dialog, "bulk.limits", Tr::tr("Choose what may change, and how far"));
    isLimited->setChecked(desk.pack.tuneLimits().has_value());
    QWidget* ranges = limitsForm(allowed, nullptr, [&allowed](const TuneLimits& now) { allowed = now; });
    QLabel* how =
        mutedLabel(Tr::tr("Each level is brought to its own target: by its limit, its enemies' strength or "
                          "its link difficulty. One Undo takes it all back."));
    how->setWordWrap(true);
    dialog.addRow({}, columnOf({ranges, how}));
    dialog.layout()->setSizeConstraint(QLayout::SetFixedSize);
    const auto follow = [ranges, how](bool limited) {
        ranges->setVisible(limited);
        how->setVisible(!limited);
    };
    follow(isLimited->isChecked());
    QObject::connect(isLimited, &QCheckBox::toggled, &dialog, follow);
    if (!dialog.confirmed()) return;
    desk.winRates.setBot(static_cast<BotKind>(bot->currentIndex()));
    tuneLevels(window, desk, dialog.paths(), spares->isChecked(),
               isLimited->isChecked() ? std::optional(allowed) : std::nullopt);
}

}  // namespace

void tuneLevels(MainWindow& window, PackDesk& desk, const QStringList& paths, bool sparesThoseOnTarget,
                const std::optional<TuneLimits>& allowed) {
    const auto run = std::make_shared<TuningRun>();
    const BotKind bot = desk.winRates.bot();
    std::vector<Batch::Task> tasks;
    for (const QString& path : paths) {
        if (desk.pack.find(path) == nullptr) continue;
        const PackLevel& entry = *desk.pack.find(path);
        if (!entry.level || !entry.level->settings().targetWinRate) {
            run->account.note(entry.title(), entry.level ? Tr::tr("Skipped, since it has no target.")
                                                         : Tr::tr("Skipped, since its file is broken."));
            continue;
        }
        const int target = *entry.level->settings().targetWinRate;
        if (const auto rate = desk.measured(entry); sparesThoseOnTarget && rate && rate->meets(target)) continue;
        tasks.emplace_back([&desk, entry, bot, allowed, run](const Batch::Stop& stop) -> Batch::Delivery {
            const std::optional<Retuning> tuning = tunedInPack(entry.level->whole(), entry.path, allowed, bot, stop);
            if (!tuning) return {};
            const Level& level = tuning->level;
            TuningRun::Tuned tuned{entry, editableValues(level),
                                   WinRate::of(tuning->confirmation.report, tuning->confirmation.counted)};
            if (!tuning->changes.empty()) {
                tuned.changes = changesText(*tuning);
                tuned.whole = std::make_shared<const StoredLevel>(level);
            }
            return [&desk, bot, run, tuned, key = measuredKey(fingerprint(level), level, bot)] {
                desk.winRates.record(key, bot, tuned.rate);
                run->tuned.push_back(tuned);
            };
        });
    }
    desk.batch.start(Tr::tr("Tuning"), std::move(tasks),
                     [&window, &desk, run](bool cancelled) { finishTuning(window, desk, *run, cancelled); });
}

void addBulkPlaytestCommands(MainWindow& window, PackDesk& desk) {
    addBulkCommand(window.commands(), desk, {"pack.simulate", Tr::tr("S&imulate Levels…"), "pack/bulk", "bot"},
                   [&] { askToSimulate(window, desk); });
    addBulkCommand(window.commands(), desk, {"pack.tune", Tr::tr("&Tune Levels…"), "pack/bulk", "tune"},
                   [&] { askToTuneLevels(window, desk); });
}

}  // namespace mw
