#pragma once

#include <QWidget>

#include "app/pack/model/pack_edits.h"

/// What the user is asked and told around work on many levels.
namespace mw {

/// Asks, if these edits would save a file that has comments.
bool mayDropComments(QWidget& parent, const OpenPack& pack, const std::vector<LevelEdit>& edits);
/// editLevels, after asking if that would drop comments.
void confirmAndEdit(QWidget& parent, OpenPack& pack, const QString& text, const std::vector<LevelEdit>& edits,
                    PackSteps::Finished finished = {});

/// Asks if writing the pack file would lose something. `start` is what it held when the edit began.
bool mayReplacePackFile(QWidget& parent, OpenPack& pack, const PackRef& start);

/// Waits for the SettingsCheck, and says `failure` and why if they cannot be written.
bool passesCheck(QWidget& parent, const OpenPack& pack, const Pack& settings, const QString& failure);

/// A sentence to append if some of these levels have unsaved edits, which the change will join. Otherwise empty.
QString unsavedRemark(const OpenPack& pack, const std::vector<LevelEdit>& edits);

/// Remarks about levels. One that holds for many is said once, over their names.
class Account {
public:
    void note(const QString& level, const QString& remark) { add(notes_, level, remark); }
    void note(const QString& level, const std::vector<std::string>& remarks);
    void fail(const QString& level, const QString& cause) { add(failures_, level, cause); }
    bool isEmpty() const { return notes_.empty() && failures_.empty(); }

    /// The failures first.
    QString html() const;
    /// In a dialog, or as a passing message if there are no remarks.
    void tell(QWidget& parent, Workspace& workspace, const QString& headline) const;

private:
    using Remarks = std::vector<std::pair<QString, QStringList>>;
    static void add(Remarks& remarks, const QString& level, const QString& remark);

    Remarks notes_;
    Remarks failures_;
};

/// "1 level", "2,000 levels".
QString levelCount(qint64 count);

}  // namespace mw
