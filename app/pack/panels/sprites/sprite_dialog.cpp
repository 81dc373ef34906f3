#include "app/pack/panels/sprites/sprite_dialog.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "app/io/files.h"
#include "app/render/art.h"
#include "app/render/element_marks.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/form_list.h"

namespace mw {
namespace {

constexpr int kSlotColumns = 9;
constexpr std::array kSlotSpecials{Special::Row, Special::Column, Special::Bomb, Special::Flyer, Special::Rainbow};

qsizetype countLinkLevels(const OpenPack& pack) {
    return std::count_if(pack.levels().begin(), pack.levels().end(),
                         [](const PackLevel& it) { return it.level && linksPairs(it.level->settings().mode); });
}

/// A level with every element of the pack and of its levels. It is a link level if they all are.
Level spriteModel(const OpenPack& pack) {
    const bool links = !pack.levels().empty() && countLinkLevels(pack) == std::ssize(pack.levels());
    Level model = blankLevel(links ? Mode::Link : Mode::Swap, 1, 1, pack.file().pack);
    for (const PackLevel& entry : pack.levels()) {
        if (!entry.level) continue;
        for (const Element& element : entry.level->settings().elements)
            if (findElement(model, element.name) == nullptr) model.elements.push_back(element);
    }
    return model;
}

bool isColoredSpecial(const PictureSlot& slot) {
    return slot.type == Subject::Special && slot.token.color != 0;
}

/// Specials of each colour have places only where a level can have them, or where one already has a picture.
std::vector<PictureSlot> offeredSlots(const OpenPack& pack, const Level& model) {
    std::vector<PictureSlot> places = pictureSlots(model, countLinkLevels(pack) > 0, pack.folder());
    const auto colorsSpecials = [](const Level& level) { return !hasColorlessSpecials(level.mode, level.rules); };
    const bool inPlay = pack.levels().empty()
                            ? colorsSpecials(model)
                            : std::any_of(pack.levels().begin(), pack.levels().end(), [&](const PackLevel& it) {
                                  return it.level && colorsSpecials(it.level->settings());
                              });
    const bool pictured = std::any_of(places.begin(), places.end(),
                                      [](const PictureSlot& it) { return isColoredSpecial(it) && !it.file.isEmpty(); });
    if (!inPlay && !pictured) std::erase_if(places, isColoredSpecial);
    return places;
}

/// The pack's copy of a file has its name, with a number if that was taken.
bool isNamedAfter(const QString& copy, const QString& source) {
    static const QRegularExpression number(R"(-\d+(?=\.[^.]+$))");
    const QString wanted = QFileInfo(source).fileName();
    QString name = QFileInfo(copy).fileName();
    return name == wanted || name.remove(number) == wanted;
}

bool isCopyOf(const QString& copy, const QString& source) {
    if (!isNamedAfter(copy, source)) return false;
    const Result<QByteArray> copied = readFile(copy);
    const Result<QByteArray> original = readFile(source);
    return copied && original && *copied == *original;
}

bool isPlaced(const std::vector<PictureSlot>& places, const QString& file) {
    return std::any_of(places.begin(), places.end(), [&](const PictureSlot& it) { return it.file == file; });
}

/// A file that its name did not place goes where its copy was put by hand.
void placeAsBefore(std::vector<PictureSlot>& places, const QStringList& files) {
    for (PictureSlot& slot : places) {
        if (slot.file.isEmpty() || files.contains(slot.file)) continue;
        const auto source = std::find_if(files.begin(), files.end(), [&](const QString& it) {
            return !isPlaced(places, it) && isCopyOf(slot.file, it);
        });
        if (source != files.end()) slot.file = *source;
    }
}

}  // namespace

SpriteDialog::SpriteDialog(QWidget& parent, const OpenPack& pack, const Sprites& sprites)
    : FormDialog(&parent, Tr::tr("Pictures for “%1”").arg(pack.title()), Tr::tr("Use These Pictures")),
      folder_(pack.folder()),
      model_(spriteModel(pack)),
      places_(offeredSlots(pack, model_)),
      tray_(new SpriteTray([this](const QString& file) { place(file, nullptr); })),
      summary_(plainLabel()) {
    QStringList unreadable;
    for (const QString& file : sprites.files) {
        if (hasArt(file))
            files_ << file;
        else
            unreadable << QFileInfo(file).fileName();
    }
    if (unreadable.size() > 3) unreadable = unreadable.mid(0, 3) << Tr::tr("and %1 more").arg(unreadable.size() - 3);
    if (!unreadable.isEmpty()) remarks_ += ' ' + Tr::tr("Left out as unreadable: %1.").arg(unreadable.join(", "));
    if (sprites.isCutShort) remarks_ += ' ' + Tr::tr("The folder is too large to be searched to its end.");
    QStringList own;
    for (const PictureSlot& slot : places_)
        if (!slot.file.isEmpty()) own << slot.file;
    matchSprites(places_, files_);
    placeAsBefore(places_, files_);
    // An earlier copy of a file that came again is no picture to find a place for.
    own.removeIf([this](const QString& copy) {
        return !isPlaced(places_, copy) &&
               std::any_of(files_.cbegin(), files_.cend(), [&](const QString& it) { return isNamedAfter(copy, it); });
    });
    all_ = files_ + own;
    all_.removeDuplicates();

    summary_->setObjectName("spriteSummary");
    summary_->setWordWrap(true);
    QWidget* side = columnOf({headingLabel(Tr::tr("Not placed")), tray_}, 6);
    side->setFixedWidth(230);
    addRow({}, columnOf({summary_, noteLabel(Tr::tr(
                                       "Drag a picture to its place, or choose it and click there. A click on a placed "
                                       "one takes it out. What is placed is copied into the pack."))},
                        3));
    QWidget* body = rowOf({scrolling(makeGrid()), side}, 14);
    body->setContentsMargins(0, 10, 0, 0);
    body->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    addRow({}, body);
    refresh();
    resize(880, 660);
}

QWidget* SpriteDialog::makeGrid() {
    auto* content = new QWidget;
    grid_ = new QGridLayout(content);
    grid_->setContentsMargins(0, 0, 6, 0);
    grid_->setSpacing(4);
    const auto eachOf = [](int first, int last, const auto& target) {
        std::vector<std::string> targets;
        for (int number = first; number <= last; ++number) targets.push_back(target(number));
        return targets;
    };
    const auto plainly = [](int number) { return std::to_string(number); };
    const int colors = maxColors(Mode::Swap);
    QStringList columns;
    for (int color = 1; color <= colors; ++color) columns << colorName(color, Mode::Swap);
    const bool isColored = std::any_of(places_.begin(), places_.end(), isColoredSpecial);
    if (isColored) columns << Tr::tr("Any");
    addHeading(Tr::tr("Tiles"), columns);
    addSlotRow(Tr::tr("Plain"), Subject::Color, eachOf(1, colors, plainly));
    if (isColored) {
        for (const Special special : kSlotSpecials) {
            std::vector<std::string> targets =
                eachOf(1, colors, [=](int it) { return coloredSpecialTarget(it, special); });
            targets.emplace_back(nameOf(special));
            addSlotRow(specialName(special), Subject::Special, targets);
        }
    } else {
        std::vector<std::string> targets;
        columns.clear();
        for (const Special special : kSlotSpecials) {
            targets.emplace_back(nameOf(special));
            columns << capitalized(targets.back());
        }
        addHeading(Tr::tr("Specials"), columns);
        addSlotRow(Tr::tr("No colour"), Subject::Special, targets);
    }
    addHeading(Tr::tr("Board"));
    addSlotRow(Tr::tr("Cells"), Subject::Element, {std::string(kCellTargets[0]), std::string(kCellTargets[1])});
    columns.clear();
    for (int hits = 1; hits <= kPicturedHits; ++hits) columns << counted(hits, Tr::tr("%1 hit"), Tr::tr("%1 hits"));
    addHeading(Tr::tr("Elements"), columns);
    hitsRow_ = grid_->rowCount() - 1;
    for (const Element* element : availableElements(model_))
        addSlotRow(capitalized(element->name), Subject::Element,
                   eachOf(1, kPicturedHits, [=](int hits) { return hitsTarget(element->name, hits); }));
    if (std::any_of(places_.begin(), places_.end(), [](const PictureSlot& it) { return it.type == Subject::Kind; })) {
        addHeading(Tr::tr("Link kinds"));
        for (int first = 1; first <= limits::kLinkKinds; first += colors)
            addSlotRow(Tr::tr("%1 to %2").arg(first).arg(first + colors - 1), Subject::Kind,
                       eachOf(first, first + colors - 1, plainly));
    }
    grid_->setColumnStretch(kSlotColumns + 1, 1);
    grid_->setRowStretch(grid_->rowCount(), 1);
    return content;
}

void SpriteDialog::addHeading(const QString& text, const QStringList& columns) {
    const int row = grid_->rowCount();
    grid_->setRowMinimumHeight(row, row > 1 ? 28 : 0);
    grid_->addWidget(headingLabel(text), row, 0, Qt::AlignBottom);
    for (int column = 0; column < columns.size(); ++column)
        grid_->addWidget(mutedLabel(columns[column]), row, column + 1, Qt::AlignHCenter | Qt::AlignBottom);
}

void SpriteDialog::addSlotRow(const QString& label, Subject type, const std::vector<std::string>& targets) {
    const int row = grid_->rowCount();
    grid_->addWidget(plainLabel(label), row, 0);
    for (PictureSlot& slot : places_)
        if (const auto at = std::find(targets.begin(), targets.end(), slot.target);
            slot.type == type && at != targets.end())
            grid_->addWidget(makeButton(slot), row, static_cast<int>(at - targets.begin()) + 1, Qt::AlignHCenter);
}

SlotButton* SpriteDialog::makeButton(PictureSlot& slot) {
    // It shows how the thing looks without any picture of the game's.
    Level plain = blankLevel(slot.type == Subject::Kind ? Mode::Link : Mode::Swap, 1, 1);
    if (const Element* element = findElement(model_, slot.token.element)) plain.elements = {*element};
    auto* button = new SlotButton(
        slot,
        [this, plain, &slot](QPainter& painter, const QRectF& square) {
            Skin(plain, folder_).drawSwatch(painter, slot.token, square);
        },
        [this, &slot](const QString& file) { place(file, &slot); });
    connect(button, &QAbstractButton::clicked, this, [this, &slot] {
        if (const QString chosen = tray_->chosen(); !chosen.isEmpty())
            place(chosen, &slot);
        else if (!slot.file.isEmpty())
            place(slot.file, nullptr);
    });
    buttons_.emplace_back(&slot, button);
    return button;
}

void SpriteDialog::place(QString file, PictureSlot* slot) {
    for (PictureSlot& other : places_)
        if (other.file == file) other.file.clear();
    if (slot != nullptr) slot->file = std::move(file);
    refresh();
}

void SpriteDialog::refresh() {
    QStringList left = all_;
    // An element offers one slot more than it has pictures for.
    QHash<QString, int> mostHits;
    for (const PictureSlot& slot : places_) {
        left.removeOne(slot.file);
        if (!slot.file.isEmpty()) mostHits[QString::fromStdString(slot.token.element)] = slot.token.hits;
    }
    int widest = 0;
    for (const auto& [slot, button] : buttons_) {
        const int offered =
            std::max(kCountedAtAGlance, mostHits.value(QString::fromStdString(slot->token.element)) + 1);
        button->setVisible(slot->token.hits <= offered);
        button->refresh();
        widest = std::max(widest, offered);
    }
    for (int hits = 1; hits <= kPicturedHits; ++hits)
        grid_->itemAtPosition(hitsRow_, hits)->widget()->setVisible(hits <= widest);
    tray_->list(left);
    const auto placed =
        std::count_if(files_.begin(), files_.end(), [&](const QString& it) { return !left.contains(it); });
    summary_->setText(
        Tr::tr("Placed %1 of %2.")
            .arg(numberText(placed), counted(files_.size(), Tr::tr("%1 picture"), Tr::tr("%1 pictures"))) +
        remarks_);
}

}  // namespace mw
