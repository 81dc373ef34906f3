#pragma once

#include "app/io/game_levels.h"
#include "app/pack/model/open_pack.h"

namespace mw {

/// Changes one level of the pack, in its file and in its tab, or changes it back. It keeps the file as it was, and so
/// is about as large as that.
class LevelChange {
public:
    using Change = std::function<Level(const Level&, Way)>;

    LevelChange(OpenPack& pack, QString text, QString path, Change change)
        : pack_(pack), text_(std::move(text)), path_(std::move(path)), changed_(std::move(change)) {}

    std::optional<Error> run(Way way);
    /// Safe on any thread.
    std::optional<Error> changeFile(Way way, const PackFile& settings);

private:
    OpenPack& pack_;
    QString text_;
    QString path_;
    Change changed_;
    std::weak_ptr<const Level> shown_;  ///< What it made of the level's tab.
    LevelBytes original_;
    QByteArray written_;  ///< The digest of what it made of the file.
};

}  // namespace mw
