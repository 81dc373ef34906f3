#include "app/window/start_page.h"

#include <QDir>
#include <QPushButton>

#include "app/io/pack_files.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/widgets/icons.h"
#include "app/window/new_level.h"
#include "app/window/session.h"

namespace mw {

StartPage::StartPage(MainWindow& window) : window_(window) {
    setObjectName("startPage");
    (new QVBoxLayout(this))->setContentsMargins({});
}

void StartPage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) return;
    delete content_;
    QWidget* column = columnOf({nullptr, header(), presets(), samples(), recent(), nullptr, nullptr}, 15);
    column->setContentsMargins(20, 16, 20, 0);
    content_ = scrolling(rowOf({nullptr, column, nullptr}));
    layout()->addWidget(content_);
}

QWidget* StartPage::button(const char* command) {
    QAction* action = window_.commands().action(command);
    auto* made = new QPushButton(action->icon(), ' ' + action->text());
    made->setObjectName(QStringLiteral("start.") + command);
    made->setToolTip(action->toolTip());
    connect(made, &QPushButton::clicked, action, &QAction::trigger);
    return made;
}

QWidget* StartPage::header() {
    QLabel* logo = plainLabel();
    logo->setPixmap(artIcon("logo").pixmap({56, 56}, devicePixelRatioF()));
    QLabel* name = plainLabel(QCoreApplication::applicationName());
    name->setFont(sizedFont(26, QFont::Bold));
    return rowOf({logo, columnOf({nullptr, name, mutedLabel(Tr::tr("A level editor for match puzzle games")), nullptr}),
                  nullptr, button("help.manual"), button("file.import"), button("pack.open"), button("file.open")},
                 12);
}

QWidget* StartPage::presets() {
    QWidget* cards = rowOf({}, 12);
    for (const Preset preset : kPresets) {
        LevelCard* card = presetCard(preset);
        connect(card, &QAbstractButton::clicked, this,
                [this, preset] { addNewLevel(window_.workspace(), presetLevel(preset)); });
        cards->layout()->addWidget(card);
    }
    QLabel* heading = headingLabel(Tr::tr("New level"));
    heading->setAlignment(Qt::AlignBottom);
    return columnOf({rowOf({heading, nullptr, button("pack.new")}), cards}, 8);
}

QWidget* StartPage::samples() {
    auto* cards = new QWidget;
    auto* grid = new QGridLayout(cards);
    grid->setContentsMargins({});
    grid->setSpacing(12);
    grid->setAlignment(Qt::AlignLeft);
    const int columns = static_cast<int>(kPresets.size());
    for (const Level& level : sampleLevels()) {
        const int index = grid->count();
        auto* card = new LevelCard("sample" + QString::number(index), level, QString::fromStdString(level.name),
                                   levelSummary(level));
        connect(card, &QAbstractButton::clicked, this, [this, level] { addNewLevel(window_.workspace(), level); });
        grid->addWidget(card, index / columns, index % columns);
    }
    for (const QString& name : QDir(":/samples").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Result<PackFolder> pack = loadPack(":/samples/" + name);
        if (!pack || !pack->pack || pack->levels.empty() || !pack->levels.back().loaded) continue;
        const int index = grid->count();
        auto* card = new LevelCard("card.pack.sample." + name, pack->levels.back().loaded->level,
                                   QString::fromStdString(pack->pack->name),
                                   Tr::tr("A pack of %1 levels").arg(pack->levels.size()));
        connect(card, &QAbstractButton::clicked, window_.commands().action("pack.sample." + name), &QAction::trigger);
        grid->addWidget(card, index / columns, index % columns);
    }
    return columnOf({headingLabel(Tr::tr("Samples")), cards}, 8);
}

QWidget* StartPage::recent() {
    constexpr qsizetype kShown = 4;
    const QStringList paths = (recentPacks().mid(0, kShown / 2) + recentFiles()).mid(0, kShown);
    QWidget* list = columnOf({}, 0);
    for (const QString& path : paths) {
        const QFileInfo file(path);
        QToolButton* open =
            iconButton("recent" + QString::number(list->layout()->count()), file.isDir() ? "pack" : "open",
                       file.fileName(), [this, path] { window_.openPaths({path}); });
        open->setText(' ' + withoutMnemonics(file.fileName()));
        open->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        open->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        auto* folder = new ElidedLabel({}, QPalette::PlaceholderText);
        folder->setText(QDir::toNativeSeparators(file.path()));
        list->layout()->addWidget(rowOf({open, folder}, 8));
    }
    if (paths.isEmpty())
        list->layout()->addWidget(
            mutedLabel(Tr::tr("Nothing yet. Drop a level or a folder of levels on this window to open it.")));
    return columnOf({headingLabel(Tr::tr("Recent")), list}, 8);
}

}  // namespace mw
