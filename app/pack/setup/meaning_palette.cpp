#include "app/pack/setup/meaning_palette.h"

#include "app/pack/setup/meanings.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "core/edit/library.h"

namespace mw {
namespace {

std::vector<std::string> fixtureWords() {
    std::vector<std::string> words{"@spawner",      "@exit",        "@portal-in:1",
                                   "@portal-out:1", "@portal-in:2", "@portal-out:2"};
    for (const char* kind : {"@wall:", "@gravity:", "@belt:"})
        for (const Direction direction : kDirections) words.push_back(kind + std::string(nameOf(direction)));
    return words;
}

}  // namespace

MeaningPalette::MeaningPalette(std::function<void()> chosen) : chosen_(std::move(chosen)) {
    setObjectName("setup.palette");
    setAccessibleName(Tr::tr("Palette"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setIconSize({26, 26});
    setFixedWidth(kWidth);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* swatch) {
        if (swatch == currentItem()) chosen_();
    });
}

void MeaningPalette::addGroup(const QString& title, const std::vector<std::string>& words,
                              const std::shared_ptr<const Level>& level) {
    if (words.empty()) return;
    auto* heading = new QListWidgetItem(title, this);
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setForeground(currentTheme().muted);
    heading->setSizeHint({kWidth - 22, 24});
    for (const std::string& word : words) {
        const QString name = meaningName(word, *level);
        auto* swatch = new QListWidgetItem(meaningIcon(word, level), {}, this);
        swatch->setData(Qt::UserRole, QString::fromStdString(word));
        swatch->setData(Qt::AccessibleTextRole, name);
        swatch->setToolTip(plainToolTip(name));
        swatch->setSizeHint({32, 32});
    }
}

void MeaningPalette::showFor(const std::shared_ptr<const Level>& level) {
    clear();
    std::vector<std::string> tiles{"", "?", "#", "."};
    for (int color = 1; color <= maxColors(level->mode); ++color) tiles.push_back(std::to_string(color));
    addGroup(Tr::tr("Tiles"), tiles, level);
    if (allows(level->mode, Mechanic::Specials)) {
        const std::string join = hasColorlessSpecials(level->mode, level->rules) ? "" : "+";
        std::vector<std::string> specials{join + "row", join + "column", join + "bomb", "rainbow"};
        if (!tapsGroups(level->mode)) specials.push_back(join + "flyer");
        addGroup(Tr::tr("Specials"), specials, level);
    }
    std::vector<std::string> own;
    std::vector<std::string> library;
    for (const Element* element : availableElements(*level)) {
        const auto entry = std::find_if(elementLibrary().begin(), elementLibrary().end(),
                                        [&](const LibraryEntry& it) { return it.element == *element; });
        const bool isOwn = entry == elementLibrary().end();
        if (isOwn || entry->modes.has(level->mode))
            (isOwn ? own : library).push_back((element->layer == Layer::Rider ? "+" : "") + element->name);
    }
    addGroup(Tr::tr("Elements"), own, level);
    addGroup(Tr::tr("Hits"),
             {"@hits:1", "@hits:2", "@hits:3", "@hits:4", "@hits:5", "@hits:6", "@hits:7", "@floor-hits:1",
              "@floor-hits:2", "@floor-hits:3", "@cover-hits:1", "@cover-hits:2", "@cover-hits:3"},
             level);
    addGroup(Tr::tr("Library"), library, level);
    addGroup(Tr::tr("Fixtures"), fixtureWords(), level);
}

void MeaningPalette::filter(const QString& text) {
    QListWidgetItem* best = nullptr;
    for (int row = count() - 1; row >= 0; --row) {
        const QString name = item(row)->data(Qt::AccessibleTextRole).toString();
        item(row)->setHidden(!name.contains(text, Qt::CaseInsensitive));
        if (!text.isEmpty() && !item(row)->isHidden() &&
            (best == nullptr || name.startsWith(text, Qt::CaseInsensitive)))
            best = item(row);
    }
    setCurrentItem(best);
}

std::optional<std::string> MeaningPalette::word() const {
    if (currentItem() == nullptr || !currentItem()->data(Qt::UserRole).isValid()) return std::nullopt;
    return currentItem()->data(Qt::UserRole).toString().toStdString();
}

void MeaningPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        chosen_();
    else
        QListWidget::keyPressEvent(event);
}

}  // namespace mw
