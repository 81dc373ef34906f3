#include "app/pack/commands/import_dialog.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QKeyEvent>
#include <QPushButton>

#include "app/io/level_files.h"
#include "app/jobs/for_each.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/picture.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"
#include "app/window/new_level.h"
#include "core/modes/game.h"

namespace mw {
namespace {

constexpr QSize kImportPicture(330, 250);

/// Each file gets only the entries for its own tiles, so that it does not report the others as unused.
void readSource(ImportDialog::Source& source, ImportOptions options) {
    std::erase_if(options.tiles, [&](const auto& entry) {
        return std::none_of(source.tiles.begin(), source.tiles.end(),
                            [&](const ImportedTile& tile) { return tile.key == entry.first; });
    });
    source.loaded = importLevelAt(source.path, options);
    if (source.loaded) {
        source.tiles = source.loaded->tiles;
    } else if (source.tiles.empty()) {
        // Link has the most colours, so it can list the tiles of a file that needs a mapping.
        const ImportOptions listing{.mode = Mode::Link, .into = options.into, .onlyListsTiles = true};
        if (const Result<LoadedLevel> asLink = importLevelAt(source.path, listing)) source.tiles = asLink->tiles;
    }
}

}  // namespace

ImportDialog::ImportDialog(QWidget& parent, const OpenPack& pack, const QStringList& paths)
    : QDialog(&parent),
      pack_(pack),
      mode_(choiceField("import.mode", Tr::tr("Mode"))),
      into_(choiceField("import.into", Tr::tr("Into"))),
      mapping_(new TileMapping([this] { readAll(); })) {
    setWindowTitle(Tr::tr("Import"));
    for (const QString& path : paths) {
        sources_.push_back({path});
        files_->addItem(QFileInfo(path).fileName());
        files_->item(files_->count() - 1)->setSizeHint({10, 26});
    }
    files_->setObjectName("import.files");
    files_->setAccessibleName(Tr::tr("Files"));
    files_->setFixedWidth(200);
    files_->setCurrentRow(0);
    if (paths.size() == 1) files_->hide();
    picture_->setMinimumSize(kImportPicture);
    picture_->setAlignment(Qt::AlignCenter);
    summary_->setAlignment(Qt::AlignHCenter);
    remarks_->setObjectName("import.remarks");
    remarks_->setAccessibleName(Tr::tr("Remarks"));
    remarks_->document()->setDocumentMargin(8);
    remarks_->setFixedHeight(130);
    mappingBox_ = columnOf({headingLabel(Tr::tr("Each tile becomes")), mapping_}, 8);
    mappingBox_->setFixedWidth(240);
    mode_->addItems({Tr::tr("As each file suggests"), modeName(Mode::Swap), modeName(Mode::Blast),
                     modeName(Mode::Battle), modeName(Mode::Link)});
    mode_->setToolTip(Tr::tr("For files that name no mode, such as bare grids"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    goAhead_ = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(10);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout->addRow(rowOf({files_, columnOf({picture_, summary_, remarks_}, 8), mappingBox_}, 14));
    layout->addRow(mutedLabel(Tr::tr("Mode")), mode_);
    layout->addRow(mutedLabel(Tr::tr("Into")), destinationRow(paths));
    layout->addRow(buttons);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    connect(files_, &QListWidget::currentRowChanged, this, &ImportDialog::showCurrent);
    for (QComboBox* field : {mode_, into_})
        connect(field, &QComboBox::currentIndexChanged, this, &ImportDialog::readAll);
    readAll();
}

QWidget* ImportDialog::destinationRow(const QStringList& paths) {
    const auto offer = [this](const QString& text, Into into) { into_->addItem(text, static_cast<int>(into)); };
    offer(paths.size() == 1 ? Tr::tr("A new tab") : Tr::tr("New tabs"), Into::Tabs);
    if (pack_.isOpen()) offer(Tr::tr("The pack “%1”").arg(pack_.title().left(30)), Into::ThisPack);
    offer(Tr::tr("A new pack"), Into::NewPack);
    if (paths.size() > 1) into_->setCurrentIndex(into_->count() - 1);
    into_->setMinimumWidth(170);
    folder_ = new FolderField("import.folder", Tr::tr("Folder"), QFileInfo(paths.first()).absolutePath() + "-pack");
    return rowOf({into_, folder_}, 8);
}

void ImportDialog::readAll() {
    ImportOptions options{.tiles = mapping_->chosen()};
    if (mode_->currentIndex() > 0) options.mode = static_cast<Mode>(mode_->currentIndex() - 1);
    if (into() != Into::Tabs) options.into = into() == Into::ThisPack ? pack_.file().pack : PackRef();
    forEachInParallel(sources_, [&options](Source& source) { readSource(source, options); });
    int readable = 0;
    for (int row = 0; row < files_->count(); ++row) {
        const Result<LoadedLevel>& loaded = sources_[row].loaded;
        readable += loaded ? 1 : 0;
        files_->item(row)->setIcon(!loaded                 ? themedIcon("error", &Theme::bad)
                                   : loaded->notes.empty() ? themedIcon("check", &Theme::good)
                                                           : themedIcon("info", &Theme::warning));
    }
    goAhead_->setText(readable > 0 && sources_.size() > 1 ? Tr::tr("Import %1").arg(levelCount(readable))
                                                          : Tr::tr("Import"));
    goAhead_->setEnabled(readable > 0);
    folder_->setEnabled(into() == Into::NewPack);
    mappingBox_->setVisible(
        std::any_of(sources_.begin(), sources_.end(), [](const Source& it) { return !it.tiles.empty(); }));
    showCurrent();
}

void ImportDialog::showCurrent() {
    const Source& source = sources_[std::max(0, files_->currentRow())];
    Account account;
    if (!source.loaded) {
        picture_->setPixmap(themedIcon("error", &Theme::bad).pixmap({48, 48}, devicePixelRatioF()));
        summary_->setText(Tr::tr("This file cannot be imported"));
        account.fail({}, causeOf(source.loaded.error(), source.path));
        mapping_->showTiles(source.tiles, blankLevel(static_cast<Mode>(std::max(0, mode_->currentIndex() - 1)), 1, 1));
    } else {
        const Level& level = source.loaded->level;
        QImage image = levelPicture(Skin(level, QFileInfo(source.path).path()), deal(level, previewSeed(level)).board,
                                    kImportPicture * devicePixelRatioF());
        image.setDevicePixelRatio(devicePixelRatioF());
        picture_->setPixmap(QPixmap::fromImage(std::move(image)));
        summary_->setText(capitalized(source.loaded->format) + QStringLiteral(" · ") + levelSummary(level));
        account.note({}, source.loaded->notes);
        if (source.loaded->hadComments) account.note({}, Tr::tr("Its comments are dropped."));
        if (account.isEmpty()) account.note({}, Tr::tr("Nothing is dropped or unknown."));
        mapping_->showTiles(source.tiles, level);
    }
    remarks_->setHtml(account.html());
}

void ImportDialog::keyPressEvent(QKeyEvent* event) {
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enters || !mapping_->isAncestorOf(focusWidget())) QDialog::keyPressEvent(event);
}

}  // namespace mw
