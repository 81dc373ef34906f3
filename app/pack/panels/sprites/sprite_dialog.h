#pragma once

#include <QGridLayout>
#include <QLabel>

#include "app/pack/model/open_pack.h"
#include "app/pack/model/sprite_matching.h"
#include "app/pack/panels/sprites/sprite_widgets.h"
#include "app/widgets/dialogs.h"

namespace mw {

/// Shows which picture file went where, beside the pack's present ones, and lets any be moved. It changes nothing.
class SpriteDialog : public FormDialog {
public:
    SpriteDialog(QWidget& parent, const OpenPack& pack, const Sprites& sprites);

    const std::vector<PictureSlot>& places() const { return places_; }

private:
    QWidget* makeGrid();
    void addHeading(const QString& text, const QStringList& columns = {});
    void addSlotRow(const QString& label, Subject type, const std::vector<std::string>& targets);
    SlotButton* makeButton(PictureSlot& slot);
    /// Takes the file from where it is. Without a slot it goes back to the tray.
    void place(QString file, PictureSlot* slot);
    void refresh();

    QString folder_;
    Level model_;
    std::vector<PictureSlot> places_;
    QStringList files_;  ///< The new ones that can be read.
    QStringList all_;    ///< Those, and the pack's own.
    QString remarks_;
    QGridLayout* grid_ = nullptr;
    int hitsRow_ = 0;
    std::vector<std::pair<const PictureSlot*, SlotButton*>> buttons_;
    SpriteTray* tray_;
    QLabel* summary_;
};

}  // namespace mw
