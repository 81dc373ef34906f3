#include "app/window/new_level.h"

#include <QButtonGroup>
#include <QDir>

#include "app/io/files.h"
#include "app/io/level_files.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/dialogs.h"

namespace mw {

Document& addNewLevel(Workspace& workspace, Level level) {
    level.id = newLevelId();
    return workspace.add(std::move(level));
}

QString levelSummary(const Level& level) {
    return Tr::tr("%1 · %2 × %3").arg(modeName(level.mode)).arg(level.board.width()).arg(level.board.height());
}

LevelCard* presetCard(Preset preset) {
    const QStringList titles{Tr::tr("Match-3"), Tr::tr("Blast"), Tr::tr("SameGame"), Tr::tr("Battle"), Tr::tr("Link")};
    const int index = static_cast<int>(preset);
    const Level level = presetLevel(preset);
    return new LevelCard("preset" + QString::number(index), level, titles[index], levelSummary(level));
}

std::vector<Level> sampleLevels() {
    std::vector<Level> levels;
    for (const QFileInfo& file : QDir(":/samples").entryInfoList(QDir::Files, QDir::Name))
        if (const Result<QByteArray> bytes = readFile(file.filePath()))
            if (Result<LoadedLevel> loaded = readLevel(bytes->toStdString()))
                levels.push_back(std::move(loaded->level));
    std::stable_sort(levels.begin(), levels.end(),
                     [](const Level& one, const Level& other) { return one.mode < other.mode; });
    return levels;
}

std::optional<Level> askForLevel(QWidget& parent, Mode offered) {
    FormDialog dialog(&parent, Tr::tr("New Level"), Tr::tr("Create"));
    auto* width = new NumberField("newWidth", Tr::tr("Width"), 1, limits::kSide);
    auto* height = new NumberField("newHeight", Tr::tr("Height"), 1, limits::kSide);
    QButtonGroup presets;
    QWidget* cards = rowOf({}, 10);
    for (const Preset preset : kPresets) {
        LevelCard* card = presetCard(preset);
        card->setCheckable(true);
        presets.addButton(card, static_cast<int>(preset));
        cards->layout()->addWidget(card);
        QObject::connect(card, &QAbstractButton::toggled, card, [=](bool chosen) {
            if (!chosen) return;
            const Board board = presetLevel(preset).board;
            width->setValue(board.width());
            height->setValue(board.height());
        });
    }
    const auto first =
        std::find_if(kPresets.begin(), kPresets.end(), [&](Preset it) { return presetLevel(it).mode == offered; });
    presets.button(static_cast<int>(*first))->setChecked(true);
    cards->setFocusProxy(presets.checkedButton());
    cards->setContentsMargins(0, 0, 0, 8);
    dialog.addRow({}, cards);
    QLineEdit* name = dialog.add(textField("newName", Tr::tr("Name")));
    name->setPlaceholderText(Tr::tr("Untitled"));
    name->setMaximumWidth(300);
    name->setFocus();
    QObject::connect(&presets, &QButtonGroup::idClicked, name, [name] { name->setFocus(); });
    for (NumberField* side : {width, height}) side->setFixedWidth(70);
    dialog.addRow(Tr::tr("Size"), rowOf({width, mutedLabel(QStringLiteral("×")), height, nullptr}, 6));
    if (!dialog.confirmed()) return std::nullopt;

    Level level = resized(presetLevel(static_cast<Preset>(presets.checkedId())), static_cast<int>(width->value()),
                          static_cast<int>(height->value()));
    if (hasCombat(level.mode)) level.battle = starterBattle(level.board.width());
    level.name = name->text().toStdString();
    return level;
}

void askForNewLevel(MainWindow& window) {
    if (std::optional<Level> level = askForLevel(window)) addNewLevel(window.workspace(), std::move(*level));
}

}  // namespace mw
