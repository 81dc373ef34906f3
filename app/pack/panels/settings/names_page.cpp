#include <QFileDialog>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>
#include <map>

#include "app/io/picture_paths.h"
#include "app/pack/panels/settings/pages.h"
#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

/// Something that a game may have its own name for.
struct Nameable {
    std::string target;
    QString usualName;
    std::function<void(QPainter&, const QRectF&, const Skin&)> draw;
};

Nameable nameableToken(std::string target, QString name, const Token& token) {
    return {std::move(target), std::move(name), [token](QPainter& painter, const QRectF& square, const Skin& skin) {
                skin.drawToken(painter, token, square);
            }};
}

std::vector<Nameable> nameableFighters(const Pack& draft, const OpenPack& pack, bool heroes) {
    std::map<std::string, Fighter> byName;
    const auto meet = [&byName](const auto& fighters) {
        for (const Fighter& fighter : fighters)
            if (!fighter.name.empty()) byName.try_emplace(lowered(fighter.name), Fighter{.name = fighter.name});
    };
    if (heroes) meet(draft.heroes);
    heroes ? meet(draft.heroTemplates) : meet(draft.enemyTemplates);
    for (const PackLevel& entry : pack.levels()) {
        if (!entry.level) continue;
        if (heroes) meet(entry.level->settings().battle.heroes);
        for (const Wave& wave : entry.level->settings().battle.waves)
            if (!heroes) meet(wave.enemies);
    }
    for (const GameName& name : draft.names)
        if (name.type == (heroes ? Subject::TeamHero : Subject::Enemy))
            byName.try_emplace(name.target, Fighter{.name = name.target});
    std::vector<Nameable> things;
    things.reserve(byName.size());
    for (const auto& entry : byName)
        things.push_back({entry.first, QString::fromStdString(entry.second.name),
                          [fighter = entry.second, heroes](QPainter& painter, const QRectF& square, const Skin& skin) {
                              drawArt(painter, skin.faceArt(fighter, heroes), square);
                          }});
    return things;
}

class NamesPage : public StandInPage {
public:
    NamesPage(Pack& draft, const OpenPack& pack)
        : StandInPage(draft, Tr::tr("The editor shows your game's names and pictures, and exports carry its keys.")),
          draft_(draft),
          pack_(pack),
          rows_(static_cast<QScrollArea*>(scrolling(new QWidget))) {
        subjects_->setObjectName("names.subject");
        subjects_->setAccessibleName(Tr::tr("What to name"));
        subjects_->setExpanding(false);
        for (const QString& title : {Tr::tr("Colours"), Tr::tr("Link kinds"), Tr::tr("Specials"), Tr::tr("Elements"),
                                     Tr::tr("Enemies"), Tr::tr("Heroes")})
            subjects_->addTab(title);
        add(subjects_);
        add(rows_, 1);
        connect(subjects_, &QTabBar::currentChanged, this, [this] { relist(); });
        relist();
    }

private:
    Subject subject() const { return static_cast<Subject>(subjects_->currentIndex()); }
    Level model() const { return blank(subject() == Subject::Kind ? Mode::Link : Mode::Blast); }

    std::vector<Nameable> things() const {
        if (subject() == Subject::Enemy || subject() == Subject::TeamHero)
            return nameableFighters(draft_, pack_, subject() == Subject::TeamHero);
        const Level level = model();
        std::vector<Nameable> all;
        if (subject() == Subject::Element) {
            for (const Element* element : availableElements(level))
                all.push_back(nameableToken(element->name, capitalized(element->name), element->token()));
        } else if (subject() == Subject::Special) {
            for (const Special it : {Special::Row, Special::Column, Special::Bomb, Special::Rainbow, Special::Flyer})
                all.push_back(nameableToken(std::string(nameOf(it)), specialName(it),
                                            {.kind = Token::Kind::Special, .special = it}));
        } else {
            for (int color = 1; color <= maxColors(level.mode); ++color)
                all.push_back(nameableToken(std::to_string(color), colorName(color, level.mode), Token::tile(color)));
        }
        return all;
    }

    void relist() {
        auto* content = new QWidget;
        auto* grid = new QGridLayout(content);
        grid->setContentsMargins(0, 0, 6, 0);
        grid->setVerticalSpacing(4);
        grid->addWidget(headingLabel(Tr::tr("Picture")), 0, 0, 1, 2);
        grid->addWidget(headingLabel(Tr::tr("Name")), 0, 2);
        grid->addWidget(headingLabel(Tr::tr("Export key")), 0, 3);
        const std::vector<Nameable> all = things();
        for (const Nameable& thing : all) {
            const int row = grid->rowCount();
            grid->addWidget(pictureButton(thing), row, 0);
            grid->addWidget(mutedLabel(fontMetrics().elidedText(thing.usualName, Qt::ElideRight, 130)), row, 1);
            grid->addWidget(field(thing, "name.", Tr::tr("Name of %1"), &GameName::name), row, 2);
            grid->addWidget(field(thing, "key.", Tr::tr("Export key of %1"), &GameName::key), row, 3);
        }
        if (all.empty()) grid->addWidget(mutedLabel(Tr::tr("No level or template has one yet.")), 1, 0, 1, 4);
        grid->setColumnMinimumWidth(1, 100);
        grid->setRowStretch(grid->rowCount(), 1);
        rows_->setWidget(content);
    }

    std::vector<GameName>::iterator entryOf(const std::string& target) {
        return std::find_if(draft_.names.begin(), draft_.names.end(),
                            [&](const GameName& name) { return name.type == subject() && name.target == target; });
    }

    void change(const std::string& target, std::string GameName::*part, const std::string& value) {
        const GameName empty{subject(), target};
        auto entry = entryOf(target);
        if (entry == draft_.names.end()) entry = draft_.names.insert(entry, empty);
        (*entry).*part = value;
        if (*entry == empty) draft_.names.erase(entry);
    }

    QLineEdit* field(const Nameable& thing, const QString& id, const QString& name, std::string GameName::*part) {
        QLineEdit* text = textField(id + QString::fromStdString(thing.target), name.arg(thing.usualName));
        if (const auto entry = entryOf(thing.target); entry != draft_.names.end())
            text->setText(QString::fromStdString((*entry).*part));
        connect(text, &QLineEdit::textEdited, this, [this, target = thing.target, part](const QString& value) {
            change(target, part, value.trimmed().toStdString());
        });
        return text;
    }

    QToolButton* pictureButton(const Nameable& thing) {
        QToolButton* button = iconButton("picture." + QString::fromStdString(thing.target), "open",
                                         Tr::tr("Choose a picture for %1").arg(thing.usualName.toHtmlEscaped()),
                                         [this, target = thing.target] { askForPicture(target); });
        button->setAutoRaise(false);
        button->setIconSize({30, 30});
        button->setIcon(drawnIcon([this, draw = thing.draw](QPainter& painter, const QRectF& square) {
            const Level level = model();
            drawCard(painter, square, 5, currentTheme().cell);
            draw(painter, square, Skin(level, pack_.folder()));
        }));
        return button;
    }

    void askForPicture(const std::string& target) {
        if (const auto entry = entryOf(target); entry != draft_.names.end() && !entry->picture.empty()) {
            QMenu menu(this);
            menu.addAction(Tr::tr("Another Picture…"));
            const QAction* usual = menu.addAction(Tr::tr("The Usual Picture"));
            const QAction* chosen = menu.exec(QCursor::pos());
            if (chosen == usual) change(target, &GameName::picture, {});
            update();
            if (chosen == usual || chosen == nullptr) return;
        }
        const QString file = QFileDialog::getOpenFileName(this, Tr::tr("Choose a Picture"), pack_.folder(),
                                                          Tr::tr("Pictures (*.png *.svg *.jpg *.jpeg *.bmp)"));
        if (file.isEmpty()) return;
        if (const Result<std::string> picture = pictureInFolder(file, pack_.folder()))
            change(target, &GameName::picture, *picture);
        else
            showError(this, Tr::tr("The picture cannot be copied into the pack."), picture.error());
        forgetArt();
        update();
    }

    Pack& draft_;
    const OpenPack& pack_;
    QTabBar* subjects_ = new QTabBar;
    QScrollArea* rows_;
};

}  // namespace

QWidget* packNamesPage(Pack& draft, const OpenPack& pack) {
    return new NamesPage(draft, pack);
}

}  // namespace mw
