#pragma once

#include "app/pack/model/pack_desk.h"
#include "app/widgets/commands.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"

namespace mw {

/// A form for work on many levels. Its first row asks which: the selected, the shown or all.
class BulkDialog : public FormDialog {
public:
    BulkDialog(QWidget& parent, PackDesk& desk, const QString& title, const QString& goAhead);

    /// In the pack's order, with the broken ones.
    QStringList paths() const;
    /// As they are now, without the broken ones.
    std::vector<PackLevel> levels() const;
    QComboBox& scope() const { return *scope_; }

private:
    PackDesk& desk_;
    QComboBox* scope_;
};

/// Adds a command that needs an open pack with levels and no batch under way.
void addBulkCommand(Commands& commands, PackDesk& desk, Command command, std::function<void()> run);

}  // namespace mw
