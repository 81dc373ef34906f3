#pragma once

#include <QDialog>
#include <QPushButton>
#include <QStackedWidget>
#include <QTextBrowser>
#include <QTimer>

#include "app/pack/setup/code_list.h"
#include "app/pack/setup/example_view.h"
#include "app/pack/setup/guess_form.h"
#include "app/pack/setup/meaning_palette.h"

namespace mw {

/// Makes or changes the profile of a game's folder by looking at its files. Accepting it writes the profile.
class SetupDialog : public QDialog {
public:
    /// `picked` is a folder, some of its files, or nothing.
    SetupDialog(QWidget& parent, const QStringList& picked);

    QString folder() const { return game_->path; }

    void accept() override;
    /// Asks first, if that would lose choices.
    void reject() override;

protected:
    /// Enter gives a code its meaning, and never ends the dialog by accident.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* sourceRow();
    QWidget* workPage();
    bool mayDropChoices();
    void study(const QStringList& picked);
    void showGame(Result<StudiedFolder> studied);
    void listCodes();
    /// Gives the chosen codes the palette's current swatch.
    void assign();
    void forget();
    void showOwnMeanings();
    void showProfile();
    void check();
    void showCheck(const FolderCheck& checked);

    std::optional<StudiedFolder> game_;
    std::shared_ptr<const Level> level_;  ///< Draws and names the meanings.
    bool isChanged_ = false;
    bool areMeaningsGuessed_ = false;  ///< All of them, so that they may follow another mode or grid.
    QStackedWidget* pages_ = new QStackedWidget;
    ElidedLabel* source_ = new ElidedLabel("setup.source");
    QLabel* welcome_ = mutedLabel();
    GuessForm* form_;
    ExampleView* example_ = new ExampleView;
    CodeList* codes_;
    QLineEdit* search_;
    MeaningPalette* palette_;
    ElidedLabel* verdict_ = new ElidedLabel("setup.verdict");
    ElidedLabel* unknown_ = new ElidedLabel("setup.unknown", QPalette::PlaceholderText);
    QTextBrowser* faults_ = new QTextBrowser;
    QPushButton* done_ = nullptr;
    QTimer checkDue_;
    Job studying_;
    Job checking_;
};

}  // namespace mw
