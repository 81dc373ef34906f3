#include "app/pack/panels/levels_model.h"

#include <QCollator>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "app/pack/panels/pack_questions.h"
#include "app/pack/panels/testers_page.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

const MeasureColumn* measureAt(int column) {
    return column >= LevelsModel::kFirstMeasure ? &measureColumns()[column - LevelsModel::kFirstMeasure] : nullptr;
}

bool holdsNumbers(int column) {
    if (const MeasureColumn* measure = measureAt(column)) return measure->holdsNumbers;
    return column == LevelsModel::Number || (column >= LevelsModel::Colors && column <= LevelsModel::TesterRating);
}

QVariant testersValue(const AttemptTotals& totals, int column) {
    if (column == LevelsModel::TesterWins) return totals.attempts > 0 ? QVariant(totals.winRate()) : QVariant();
    const std::optional<double> rating = totals.meanRating();
    return rating ? QVariant(*rating) : QVariant();
}

QString testersText(const AttemptTotals& totals) {
    return Tr::tr("%1 of %2 · %3")
        .arg(numberText(totals.wins), numberText(totals.attempts), percentText(totals.winRate()));
}

QString problemsText(const Thumbnail* thumbnail) {
    if (thumbnail == nullptr || thumbnail->problems.isEmpty()) return {};
    return thumbnail->errors > 0 ? counted(thumbnail->errors, Tr::tr("%1 error"), Tr::tr("%1 errors"))
                                 : counted(thumbnail->warnings, Tr::tr("%1 warning"), Tr::tr("%1 warnings"));
}

}  // namespace

LevelsModel::LevelsModel(PackDesk& desk, QAbstractItemView& view)
    : QAbstractTableModel(&view), desk_(desk), view_(view) {
    view.setModel(this);
    view.setSelectionMode(QAbstractItemView::ExtendedSelection);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setFrameShape(QFrame::NoFrame);
    const auto repaint = [&view] { view.viewport()->update(); };
    connect(&desk, &PackDesk::listed, this, &LevelsModel::relist);
    connect(&desk, &PackDesk::choiceChanged, this, &LevelsModel::showChoice);
    connect(&desk.winRates, &WinRates::changed, this, repaint);
    connect(&desk.measures, &KnownMeasures::changed, this, repaint);
    const auto rename = [this] { emit headerDataChanged(Qt::Horizontal, Measured, Measured); };
    connect(&desk.winRates, &WinRates::changed, this, rename);
    connect(&desk, &PackDesk::listed, this, rename);
    connect(&desk.thumbnails, &Thumbnails::arrived, this, repaint);
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, &LevelsModel::takeChoice);
    relist();
}

int LevelsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(paths_.size());
}

QVariant LevelsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (holdsNumbers(section) ? Qt::AlignRight : Qt::AlignLeft));
    const MeasureColumn* measure = measureAt(section);
    if (measure != nullptr && role == Qt::ToolTipRole) return measure->tip;
    if (role != Qt::DisplayRole) return {};
    if (measure != nullptr) return measure->title;
    return QStringList{Tr::tr("No."),         Tr::tr("Level"),
                       Tr::tr("Mode"),        Tr::tr("Size"),
                       Tr::tr("Colours"),     Tr::tr("Moves"),
                       Tr::tr("Target"),      desk_.predicts() ? Tr::tr("Predicted") : Tr::tr("Measured"),
                       Tr::tr("Off by"),      Tr::tr("Players"),
                       Tr::tr("Testers won"), Tr::tr("Rating"),
                       Tr::tr("Problems"),    Tr::tr("Tags"),
                       Tr::tr("File")}
        .value(section);
}

const Thumbnail* LevelsModel::thumbnailOf(const PackLevel& entry) const {
    return desk_.thumbnails.of(entry, view_.devicePixelRatioF());
}

QVariant LevelsModel::valueOf(const PackLevel& entry, int column) const {
    if (column == Number) return desk_.pack.indexOf(entry.path) + 1;
    if (column == Name) return entry.title();
    if (column == File) return entry.fileName();
    if (!entry.level) return {};
    if (const MeasureColumn* measure = measureAt(column))
        return measure->valueIn(desk_.measuresOf(entry).value_or(LevelMeasures()));
    const Level& level = entry.level->settings();
    const std::optional<WinRate> measured = desk_.measured(entry);
    switch (column) {
    case Kind: return modeName(level.mode);
    case Size: return entry.level->width() * entry.level->height();
    case Colors: return level.colors;
    case Moves: return level.moves;
    case Target: return level.targetWinRate ? QVariant(*level.targetWinRate) : QVariant();
    case Measured: return measured ? QVariant(100 * measured->rate()) : QVariant();
    case Off: return measured && level.targetWinRate ? measured->pointsOver(*level.targetWinRate) : QVariant();
    case Players: return desk_.realRate(entry) ? QVariant(100 * desk_.realRate(entry)->data.rate()) : QVariant();
    case TesterWins:
    case TesterRating: return testersValue(desk_.attemptsAt(entry), column);
    case Tags: return tagList(level).join(", ");
    default: return {};
    }
}

QString LevelsModel::textOf(const PackLevel& entry, int column) const {
    if (column == Problems) return entry.fault.isEmpty() ? problemsText(thumbnailOf(entry)) : Tr::tr("Broken file");
    const QVariant value = valueOf(entry, column);
    if (value.isNull()) return {};
    if (const MeasureColumn* measure = measureAt(column)) return measure->textIn(*desk_.measuresOf(entry));
    const int whole = qRound(value.toDouble());
    switch (column) {
    case Name: return entry.unsaved ? value.toString() + QStringLiteral(" •") : value.toString();
    case Size: return Tr::tr("%1 × %2").arg(entry.level->width()).arg(entry.level->height());
    case Moves:
        if (whole > 0) return value.toString();
        return entry.level->settings().seconds > 0 ? Tr::tr("%1 s").arg(entry.level->settings().seconds)
                                                   : QStringLiteral("∞");
    case Target:
    case Measured: return Tr::tr("%1%").arg(whole);
    case Players: return (desk_.realRate(entry)->edited ? Tr::tr("%1%, edited") : Tr::tr("%1%")).arg(whole);
    case TesterWins: return testersText(desk_.attemptsAt(entry));
    case TesterRating: return ratingText(value.toDouble());
    // From the rate as it is shown, so that the three columns add up.
    case Off: return signedText(qRound(valueOf(entry, Measured).toDouble()) - valueOf(entry, Target).toInt());
    default: return value.toString();
    }
}

QVariant LevelsModel::colorOf(const PackLevel& entry, int column) const {
    const Theme& theme = currentTheme();
    if (!entry.fault.isEmpty() && (column == Name || column == Problems)) return theme.bad;
    if (column == Number || column == File || column == Tags) return theme.muted;
    if (const Thumbnail* thumbnail = column == Problems ? thumbnailOf(entry) : nullptr)
        return thumbnail->errors > 0 ? theme.bad : theme.warning;
    if (const auto real = column == Players ? desk_.realRate(entry) : std::nullopt) return realColor(*real);
    if (const auto measured = column == Measured || column == Off ? desk_.measured(entry) : std::nullopt)
        return verdictColor(*measured, entry.level->settings().targetWinRate);
    return {};
}

QString LevelsModel::tipOf(const PackLevel& entry) const {
    QStringList lines{entry.fileName()};
    if (!entry.fault.isEmpty()) lines << entry.fault;
    if (const PackLevel* twin = desk_.lookAlikes.of(entry))
        lines << Tr::tr("It is nearly the same as level %1, “%2”, perhaps mirrored or recoloured.")
                     .arg(numberText(desk_.pack.indexOf(twin->path) + 1), twin->title().left(40));
    if (entry.unsaved) lines << Tr::tr("It has unsaved edits.");
    if (entry.level && entry.level->settings().targetWinRate)
        lines << Tr::tr("Target: %1%").arg(*entry.level->settings().targetWinRate);
    if (const std::optional<WinRate> measured = desk_.measured(entry))
        lines << (measured->predicted ? Tr::tr("Predicted: %1% (%2 to %3) from %4 games")
                                      : Tr::tr("Measured: %1% (%2 to %3) in %4 games"))
                     .arg(qRound(100 * measured->rate()))
                     .arg(qRound(100 * measured->interval().low))
                     .arg(qRound(100 * measured->interval().high))
                     .arg(numberText(measured->runs));
    if (const std::optional<RealRate> real = desk_.realRate(entry)) lines << realText(*real);
    if (const AttemptTotals totals = desk_.attemptsAt(entry); totals.attempts > 0)
        lines << Tr::tr("Testers won %1").arg(testersText(totals));
    if (const Thumbnail* thumbnail = thumbnailOf(entry)) lines << thumbnail->problems.mid(0, 5);
    return "<b>" + entry.title().left(200).toHtmlEscaped() + "</b><br>" +
           lines.join('\n').toHtmlEscaped().replace('\n', "<br>");
}

QVariant LevelsModel::data(const QModelIndex& index, int role) const {
    const PackLevel* entry = levelAt(index.row());
    if (entry == nullptr) return {};
    switch (role) {
    case Qt::DisplayRole: return textOf(*entry, index.column());
    case Qt::EditRole: return valueOf(*entry, index.column());
    case Qt::ForegroundRole: return colorOf(*entry, index.column());
    case Qt::ToolTipRole: return tipOf(*entry);
    case Qt::AccessibleDescriptionRole: return entry->fault;
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    default: return {};
    }
}

Qt::ItemFlags LevelsModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    const int column = index.column();
    if (column != Name && column != Tags && (column < Colors || column > Target)) return usual;
    const PackLevel* entry = levelAt(index.row());
    return entry != nullptr && entry->level ? usual | Qt::ItemIsEditable : usual;
}

bool LevelsModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const PackLevel* entry = levelAt(index.row());
    if (entry == nullptr || !entry->level || value == valueOf(*entry, index.column())) return false;
    Level level = entry->level->settings();
    switch (index.column()) {
    case Name: level.name = value.toString().trimmed().toStdString(); break;
    case Colors: level.colors = std::clamp(value.toInt(), 1, maxColors(level.mode)); break;
    case Moves: level.moves = std::clamp(value.toInt(), 0, limits::kMoves); break;
    case Target: level.targetWinRate = value.toInt() < 0 ? std::nullopt : std::optional(value.toInt()); break;
    case Tags: level.tags = tagsIn(value.toString()); break;
    default: return false;
    }
    const QString what = index.column() == Name
                             ? Tr::tr("name")
                             : headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString().toLower();
    // Later, since the edit may move the row whose editor is still closing.
    QTimer::singleShot(0, this, [this, what, edit = LevelEdit{entry->path, level}] {
        confirmAndEdit(view_, desk_.pack, Tr::tr("Change %1").arg(what), {edit});
    });
    return true;
}

void LevelsModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    relist();
}

void LevelsModel::relist() {
    std::vector<std::pair<QVariant, QString>> rows;
    for (const int place : desk_.shown()) {
        const PackLevel& entry = desk_.pack.levels()[place];
        rows.emplace_back(sortColumn_ == Problems ? entry.fault : valueOf(entry, sortColumn_), entry.path);
    }
    QCollator natural;
    natural.setNumericMode(true);
    std::stable_sort(rows.begin(), rows.end(), [&](const auto& first, const auto& second) {
        if (first.first.isNull() || second.first.isNull()) return !first.first.isNull() && second.first.isNull();
        const QVariant& low = (sortOrder_ == Qt::AscendingOrder ? first : second).first;
        const QVariant& high = (sortOrder_ == Qt::AscendingOrder ? second : first).first;
        return low.typeId() == QMetaType::QString ? natural(low.toString(), high.toString())
                                                  : low.toDouble() < high.toDouble();
    });
    QStringList paths;
    for (const auto& row : rows) paths << row.second;
    view_.viewport()->update();
    if (paths == paths_) return;

    const QModelIndex current = view_.currentIndex();
    const QString currentPath = pathAt(current.row());
    const int scrolled = view_.verticalScrollBar()->value();
    const bool wasInSight = view_.visualRect(current).intersects(view_.viewport()->rect());
    beginResetModel();
    paths_ = paths;
    endResetModel();
    view_.doItemsLayout();
    view_.selectionModel()->setCurrentIndex(index(rowOfPath(currentPath), current.column()),
                                            QItemSelectionModel::NoUpdate);
    view_.verticalScrollBar()->setValue(scrolled);
    if (wasInSight) view_.scrollTo(view_.currentIndex());
    showChoice();
}

void LevelsModel::showChoice() {
    if (followingChoice_) return;
    const QScopedValueRollback guard(followingChoice_, true);
    QItemSelection selection;
    for (int row = 0; row < rowCount(); ++row) {
        if (!desk_.isChosen(paths_[row])) continue;
        const int first = row;
        while (row + 1 < rowCount() && desk_.isChosen(paths_[row + 1])) ++row;
        selection.select(index(first, 0), index(row, kColumns - 1));
    }
    view_.selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (selection.isEmpty() || desk_.isChosen(pathAt(view_.currentIndex().row()))) return;
    const QModelIndex first = index(selection.first().top(), Name);
    view_.selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    view_.scrollTo(first);
}

void LevelsModel::takeChoice() {
    if (followingChoice_) return;
    const QScopedValueRollback guard(followingChoice_, true);
    QStringList paths;
    for (const QItemSelectionRange& range : view_.selectionModel()->selection())
        paths += paths_.mid(range.top(), range.height());
    desk_.choose(paths);
}

QColor verdictColor(const WinRate& measured, std::optional<int> target) {
    const Theme& theme = currentTheme();
    return !target ? theme.text : measured.meets(*target) ? theme.good : theme.warning;
}

QColor realColor(const RealRate& real) {
    const Theme& theme = currentTheme();
    return real.edited ? theme.muted : real.surprises ? theme.bad : theme.text;
}

QString realText(const RealRate& real) {
    const QString text = real.edited      ? Tr::tr("Players won %1% of %2 attempts before it was edited")
                         : real.surprises ? Tr::tr("Players won %1% of %2 attempts, a surprise")
                                          : Tr::tr("Players won %1% of %2 attempts");
    return text.arg(qRound(100 * real.data.rate())).arg(numberText(real.data.attempts));
}

void drawThumbnail(QPainter& painter, const QRect& square, const PackLevel& entry, Thumbnails& thumbnails) {
    const PainterScope scope(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (const Thumbnail* thumbnail = thumbnails.of(entry, painter.device()->devicePixelRatioF())) {
        painter.drawImage(square, thumbnail->picture);
        return;
    }
    drawCard(painter, square, 4, faded(entry.level ? currentTheme().muted : currentTheme().bad, 0.14));
    if (!entry.level) themedIcon("error", &Theme::bad).paint(&painter, squareAt(QRectF(square).center(), 18).toRect());
}

}  // namespace mw
