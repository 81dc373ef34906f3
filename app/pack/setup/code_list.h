#pragma once

#include <QTreeWidget>

#include "app/pack/setup/pairing_view.h"
#include "core/formats/guess/codes.h"

namespace mw {

/// Each code with its count and its meaning, table by table.
class CodeList : public PairingView<QTreeWidget> {
public:
    /// `typed` gets what is typed while the list has the focus, and `forgotten` is called for Delete.
    CodeList(std::function<void(const QString&)> typed, std::function<void()> forgotten);

    void showCodes(const std::vector<CountedCode>& codes, const Profile& profile);
    /// Takes the counts, and adds the codes that are missing.
    void mergeCodes(const std::vector<CountedCode>& codes, const Profile& profile);
    /// Returns how many codes have none.
    int showMeanings(const Profile& profile, const std::shared_ptr<const Level>& level);

    std::vector<CountedCode> chosen() const;
    /// The other tables of goals and colours that list the same code.
    std::vector<CodeTable> twinsOf(const CountedCode& code) const;
    /// The next one without a meaning, or else simply the next.
    void chooseNext();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        CountedCode code;
        QTreeWidgetItem* item = nullptr;
    };

    std::function<void(const QString&)> typed_;
    std::function<void()> forgotten_;
    std::vector<Row> rows_;
    std::map<CodeTable, QTreeWidgetItem*> headings_;
};

/// "Goal targets", or the name of a layer or a field.
QString tableName(const CodeTable& table, const Profile& profile);
/// A path as a designer reads it: `ice` for `layers[name=ice].data{,}`.
QString pathName(const FilePath& path);

}  // namespace mw
