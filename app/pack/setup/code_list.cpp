#include "app/pack/setup/code_list.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QStyledItemDelegate>

#include "app/pack/setup/meanings.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

enum CodeColumn : std::uint8_t { kCodeColumn, kCountColumn, kMeaningColumn };
constexpr int kUnknownRole = Qt::UserRole;
constexpr std::size_t kMostCodeRows = 2'000;

/// A long code differs from the others at either end, but a meaning is told by its start.
class CutAtTheEnd : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideRight;
    }
};

}  // namespace

QString pathName(const FilePath& path) {
    static const QRegularExpression byName(R"(\[name=(.*?)\])");
    static const QRegularExpression marks(R"(\{[^}]*\}|\[\*\]|@below:|@|^properties\.|\\)");
    QString text = QString::fromStdString(path);
    if (const QRegularExpressionMatch match = byName.match(text); match.hasMatch())
        text = match.captured(1) + text.mid(match.capturedEnd()).remove(".data").remove(".value");
    text.remove(marks);
    return text.isEmpty() ? Tr::tr("The whole file") : text;
}

QString tableName(const CodeTable& table, const Profile& profile) {
    if (table.kind == CodeTable::Kind::Targets) return Tr::tr("Goal targets");
    if (table.kind == CodeTable::Kind::Colors) return Tr::tr("Colours");
    const GridSpec& grid = profile.grids[table.grid];
    QStringList names;
    if (profile.grids.size() > 1) names << pathName(grid.path);
    const CellPart& part = grid.parts[table.part];
    QStringList fields;
    for (const FilePath& field : part.fields) fields << pathName(field);
    if (fields.size() > 1 && !part.stack)
        names << fields.join(" | ");
    else if (!part.name.empty())
        names << QString::fromStdString(part.name);
    return names.isEmpty() ? Tr::tr("Cells") : names.join(QStringLiteral(" · "));
}

CodeList::CodeList(std::function<void(const QString&)> typed, std::function<void()> forgotten)
    : typed_(std::move(typed)), forgotten_(std::move(forgotten)) {
    setObjectName("setup.codes");
    setAccessibleName(Tr::tr("Codes"));
    setHeaderLabels({Tr::tr("Code"), Tr::tr("Count"), Tr::tr("Means")});
    setSelectionMode(ExtendedSelection);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(0);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegateForColumn(kMeaningColumn, new CutAtTheEnd(this));
    setIconSize({22, 22});
    setFixedWidth(310);
    setColumnWidth(kCodeColumn, 104);
    setColumnWidth(kCountColumn, 58);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionsMovable(false);
}

void CodeList::showCodes(const std::vector<CountedCode>& codes, const Profile& profile) {
    rows_.clear();
    headings_.clear();
    clear();
    mergeCodes(codes, profile);
}

void CodeList::mergeCodes(const std::vector<CountedCode>& codes, const Profile& profile) {
    for (const CountedCode& code : codes) {
        auto row = std::find_if(rows_.begin(), rows_.end(), [&](const Row& it) {
            return it.code.table == code.table && lowered(it.code.code) == lowered(code.code);
        });
        if (row == rows_.end() && rows_.size() == kMostCodeRows) break;
        if (row == rows_.end()) {
            QTreeWidgetItem*& heading = headings_[code.table];
            if (heading == nullptr) {
                heading = new QTreeWidgetItem(this, {tableName(code.table, profile)});
                heading->setFlags(Qt::ItemIsEnabled);
                heading->setForeground(0, currentTheme().muted);
                heading->setSizeHint(0, {10, 26});
                heading->setFirstColumnSpanned(true);
                heading->setExpanded(true);
            }
            QString text = code.code.empty() ? Tr::tr("(none)") : QString::fromStdString(code.code).simplified();
            if (!code.name.empty()) text += ' ' + QString::fromStdString(code.name);
            row = rows_.insert(row, {code, new QTreeWidgetItem(heading, {text})});
            row->item->setToolTip(kCodeColumn, plainToolTip(text));
            row->item->setSizeHint(kCodeColumn, {10, 26});
            row->item->setTextAlignment(kCountColumn, Qt::AlignRight | Qt::AlignVCenter);
            row->item->setForeground(kCountColumn, currentTheme().muted);
        }
        row->item->setText(kCountColumn, locale().toString(code.count));
    }
}

int CodeList::showMeanings(const Profile& profile, const std::shared_ptr<const Level>& level) {
    int unknown = 0;
    for (const Row& row : rows_) {
        const std::optional<std::string> meaning = meaningOf(profile, row.code.table, row.code.code);
        unknown += meaning ? 0 : 1;
        const bool isTarget = row.code.table.kind != CodeTable::Kind::Cells && meaning && !meaning->empty();
        const QString name = !meaning   ? Tr::tr("Unknown")
                             : isTarget ? targetName(*meaning, *level)
                                        : meaningName(*meaning, *level);
        row.item->setData(kCodeColumn, kUnknownRole, !meaning);
        row.item->setText(kMeaningColumn, name);
        row.item->setToolTip(kMeaningColumn, plainToolTip(name));
        row.item->setIcon(kMeaningColumn, meaning ? meaningIcon(*meaning, level) : themedIcon("help", &Theme::warning));
    }
    return unknown;
}

std::vector<CountedCode> CodeList::chosen() const {
    std::vector<CountedCode> codes;
    for (const Row& row : rows_)
        if (row.item->isSelected()) codes.push_back(row.code);
    return codes;
}

std::vector<CodeTable> CodeList::twinsOf(const CountedCode& code) const {
    std::vector<CodeTable> twins;
    for (const Row& row : rows_)
        if (row.code.table.kind != CodeTable::Kind::Cells && row.code.table != code.table &&
            equalIgnoringCase(row.code.code, code.code))
            twins.push_back(row.code.table);
    return twins;
}

void CodeList::chooseNext() {
    QTreeWidgetItem* next = nullptr;
    for (QTreeWidgetItem* row = currentItem() != nullptr ? itemBelow(currentItem()) : topLevelItem(0); row != nullptr;
         row = itemBelow(row)) {
        const bool isUnknown = row->data(kCodeColumn, kUnknownRole).toBool();
        if (row->parent() != nullptr && (next == nullptr || isUnknown)) next = row;
        if (isUnknown) break;
    }
    if (next != nullptr) setCurrentItem(next);
}

void CodeList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        forgotten_();
    else if (!event->text().isEmpty() && event->text()[0].isLetter())
        typed_(event->text());
    else
        QTreeWidget::keyPressEvent(event);
}

}  // namespace mw
