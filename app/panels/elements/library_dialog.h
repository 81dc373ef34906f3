#pragma once

#include <QDialog>

#include "app/widgets/controls.h"
#include "core/edit/library.h"

namespace mw {

/// The library's pictures by family. A click on one accepts the dialog.
class LibraryDialog : public QDialog {
public:
    /// With `mayShare` it offers the pack as well as the level, and prefers it.
    LibraryDialog(QWidget* parent, Mode mode, bool mayShare);

    /// Null if the designer would rather make a new element.
    const LibraryEntry* chosen() const { return chosen_; }
    bool isForPack() const { return !owner_->isHidden() && owner_->currentIndex() == 0; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Card {
        const LibraryEntry* entry;
        QToolButton* button;
    };
    struct Family {
        QWidget* section;
        QGridLayout* grid;
        std::vector<Card> cards;
    };

    QWidget* makeFamilies(Mode mode);
    Card makeCard(const LibraryEntry& entry, QWidget* parent);
    void filter();
    void explain(const LibraryEntry* entry);
    void choose(const LibraryEntry* entry);

    QLineEdit* search_;
    QComboBox* owner_;
    QLabel* sentence_;
    std::vector<Family> families_;
    const LibraryEntry* bestFound_ = nullptr;  ///< What Return in the search field takes.
    const LibraryEntry* chosen_ = nullptr;
};

}  // namespace mw
