#include "app/pack/commands/bulk_dialog.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/commands/player_data_dialog.h"
#include "app/pack/model/pack_file_edits.h"
#include "app/pack/panels/pack_questions.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/tr.h"

namespace mw {
namespace {

/// One undo step. False if the pack file stays as it was.
bool storeCalibration(MainWindow& window, OpenPack& pack, std::optional<Calibration> calibration) {
    pack.refreshSoon();
    if (!mayReplacePackFile(window, pack, PackRef(pack.file().pack))) return false;
    Pack settings = pack.file().pack ? *pack.file().pack : Pack();
    const QString step = calibration ? Tr::tr("Calibrate") : Tr::tr("Remove the calibration");
    settings.calibration = std::move(calibration);
    const std::optional<Error> error = changePackFile(pack, settings, step);
    if (error) showError(&window, Tr::tr("The pack file was not changed."), *error);
    return !error;
}

void showNoFit(MainWindow& window, const Error& error) {
    showError(&window, Tr::tr("The pack was not calibrated."), {sentenceOf(error.message).toStdString()});
}

void finishCalibrating(MainWindow& window, PackDesk& desk, const Result<Calibrated>& fit) {
    if (!fit) return showNoFit(window, fit.error());
    if (!storeCalibration(window, desk.pack, fit->calibration)) return;
    desk.winRates.setBot(BotKind::Player);
    Account account;
    account.note({}, Tr::tr("Win rates, targets and tuning are now the players', as predicted. Taking every level to "
                            "be average would be off by %1 points.")
                         .arg(tenthsText(100 * fit->averageError)));
    for (const std::string& note : fit->notes) account.note({}, sentenceOf(note));
    for (const PackLevel& entry : desk.pack.levels())
        if (const std::optional<RealRate> real = desk.realRate(entry); real && real->surprises)
            account.note(
                Tr::tr("%1 (%2 won, %3 predicted)")
                    .arg(entry.title().left(40), percentText(real->data.rate()), percentText(real->data.predicted)),
                real->data.rate() < real->data.predicted
                    ? Tr::tr("A surprise: players found it much harder than predicted.")
                    : Tr::tr("A surprise: players found it much easier than predicted."));
    account.tell(window, window.workspace(), calibrationText(fit->calibration, fit->levels));
}

void askForPlayerData(MainWindow& window, PackDesk& desk) {
    desk.pack.refresh();
    PlayerDataDialog dialog(window, desk.pack, desk.attempts());
    const int answer = dialog.exec();
    if (answer == QDialog::Accepted) calibratePack(window, desk, dialog.playedLevels());
    if (answer == PlayerDataDialog::kRemove && storeCalibration(window, desk.pack, std::nullopt))
        emit window.workspace().notice(Tr::tr("Removed the calibration: win rates are the bot's again."));
}

}  // namespace

void calibratePack(MainWindow& window, PackDesk& desk, std::vector<PlayedLevel> levels) {
    Result<Calibrator> created = Calibrator::create(std::move(levels));
    if (!created) return showNoFit(window, created.error());
    const auto calibrator = std::make_shared<Calibrator>(std::move(*created));
    const auto fit = std::make_shared<Result<Calibrated>>(Error{});
    std::vector<Batch::Task> tasks;
    for (std::size_t step = 1; step <= calibrator->steps(); ++step)
        tasks.emplace_back([calibrator, fit, step](const Batch::Stop& stop) -> Batch::Delivery {
            if (calibrator->step(stop) && step == calibrator->steps()) *fit = calibrator->finish();
            return {};
        });
    desk.batch.start(Tr::tr("Calibrating"), std::move(tasks), [&window, &desk, fit](bool cancelled) {
        if (cancelled)
            emit window.workspace().notice(Tr::tr("Stopped calibrating, and changed nothing."));
        else
            finishCalibrating(window, desk, *fit);
    });
}

void addPlayerDataCommand(MainWindow& window, PackDesk& desk) {
    addBulkCommand(window.commands(), desk, {"pack.playerData", Tr::tr("Pla&yer Data…"), "pack/bulk", "chart"},
                   [&] { askForPlayerData(window, desk); });
}

}  // namespace mw
