#pragma once

#include "app/pack/model/open_pack.h"

namespace mw {

/// Tries each level of a pack under other settings. It is made on the pack's thread, and runs on any.
class SettingsCheck {
public:
    SettingsCheck(const OpenPack& pack, const Pack& settings);
    /// For a pack file of these bytes, or for none. `refits` counts on specials getting their colours. The files in
    /// `proven` are passed over while they have those stamps and no tab.
    SettingsCheck(const OpenPack& pack, const std::optional<QByteArray>& bytes, bool refits,
                  const QHash<QString, FileStamp>& proven = {});

    int steps() const { return static_cast<int>(trials_.size()); }
    /// Why the pack cannot have them. `step` is called before each level, which is passed over if it returns false.
    std::optional<Error> fault(const std::function<bool()>& step = {});

private:
    struct Trial {
        QString name;
        std::shared_ptr<const StoredLevel> level;
        bool isRefitted = false;
        std::optional<Error> fault;
    };

    PackRef wanted_;
    std::optional<Error> unreadable_;
    std::vector<Trial> trials_;
};

/// Writes the pack file, as one step in the pack's history, unless some level could then not be read. Levels that lose
/// the rule for their colourless specials get coloured ones in the same step.
std::optional<Error> changePackFile(OpenPack& pack, const Pack& settings, const QString& text = {});
/// The same for settings that have just passed their check.
void writeCheckedSettings(OpenPack& pack, const Pack& settings, const QString& text = {});

}  // namespace mw
