#include "app/pack/model/picture_slots.h"

#include <QDir>

#include "app/io/picture_paths.h"
#include "app/pack/model/sprite_matching.h"
#include "app/render/skin.h"
#include "app/render/synonyms.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

/// Each of the first with each of the second.
QStringList combined(const QStringList& first, const QStringList& second) {
    QStringList both;
    for (const QString& one : first)
        for (const QString& other : second) both << one + ' ' + other;
    return both;
}

QStringList usualSpellings(Special special) {
    switch (special) {
    case Special::Row: return {"row", "horizontal", "h", "horizontal rocket", "h rocket"};
    case Special::Column: return {"column", "col", "vertical", "v", "vertical rocket", "v rocket"};
    case Special::Bomb: return {"bomb", "wrapped", "tnt"};
    case Special::Rainbow: return {"rainbow", "color bomb", "colour bomb", "disco", "wild", "lightball", "light ball"};
    case Special::Flyer: return {"flyer", "flier", "propeller", "plane"};
    case Special::None: break;
    }
    return {};
}

class SlotList {
public:
    SlotList(const Level& model, QString folder) : model_(model), folder_(std::move(folder)) {}

    void addTilesAndSpecials() {
        constexpr std::array kColors{"red", "green", "blue", "yellow", "purple", "orange", "cyan", "pink"};
        const auto spellingsOf = [this](Special special) {
            return usualSpellings(special) + gameSpellings(Subject::Special, std::string(nameOf(special)));
        };
        Level swap = model_;
        swap.mode = Mode::Swap;
        for (int color = 1; color <= std::ssize(kColors); ++color) {
            const std::string number = std::to_string(color);
            QStringList names = gameSpellings(Subject::Color, number) << kColors[color - 1];
            names << (linksPairs(model_.mode) ? "color " : "") + QString::number(color);
            add({Subject::Color, number, Token::tile(color), colorName(color, swap), names});
            for (const Special special : {Special::Row, Special::Column, Special::Bomb, Special::Flyer}) {
                const Token token = Token::tile(color, special);
                add({Subject::Special, coloredSpecialTarget(color, special), token, tokenName(token, swap),
                     combined(names, spellingsOf(special))});
            }
        }
        for (const Special special : {Special::Row, Special::Column, Special::Bomb, Special::Flyer, Special::Rainbow})
            add({Subject::Special, std::string(nameOf(special)), Token::colorless(special),
                 tokenName(Token::colorless(special), swap), spellingsOf(special)});
    }

    void addKinds() {
        for (int kind = 1; kind <= limits::kLinkKinds; ++kind) {
            const QString number = QString::number(kind);
            QStringList names = gameSpellings(Subject::Kind, number.toStdString()) << "kind " + number;
            if (linksPairs(model_.mode)) names << number;
            add({Subject::Kind, number.toStdString(), Token::tile(kind), colorName(kind, Mode::Link), names});
        }
    }

    void addElement(const Element& element) {
        QStringList others = synonymsOf(element.name);
        // A word that is some element's own name means that one.
        for (const Element* each : availableElements(model_))
            for (const QString& name : ownSpellings(*each)) others.removeAll(name);
        const QStringList names = ownSpellings(element) + others;
        for (int hits = 1; hits <= (element.hits == 0 ? 1 : kPicturedHits); ++hits) {
            Token token = element.token();
            if (element.hits > 0) token.hits = hits;
            add({Subject::Element, hitsTarget(element.name, hits), token, tokenName(token, model_),
                 (hits == 1 ? names : QStringList()) + combined(names, {QString::number(hits)})});
        }
    }

    void addCells() {
        const QStringList names{"cell", "board cell", "board tile", "grid"};
        add({Subject::Element,
             std::string(kCellTargets[0]),
             {},
             Tr::tr("Cell"),
             names + combined(names, {"1", "a", "even", "light"})});
        add({Subject::Element,
             std::string(kCellTargets[1]),
             {},
             Tr::tr("Every other cell"),
             combined(names, {"2", "b", "odd", "dark", "alt"})});
    }

    std::vector<PictureSlot> take() { return std::move(places_); }

private:
    QStringList ownSpellings(const Element& element) const {
        return gameSpellings(Subject::Element, element.name)
               << nameWords(QString::fromStdString(element.name)).join(' ');
    }

    QStringList gameSpellings(Subject type, const std::string& target) const {
        QStringList spellings;
        if (const GameName* given = findGameName(model_, type, target))
            for (const std::string* name : {&given->name, &given->key})
                if (const QStringList words = nameWords(QString::fromStdString(*name)); !words.isEmpty())
                    spellings << words.join(' ');
        return spellings;
    }

    void add(PictureSlot slot) {
        if (const GameName* given = findGameName(model_, slot.type, slot.target);
            given != nullptr && namesPictureFile(given->picture))
            slot.file = QString::fromStdString(fullPicturePath(given->picture, folder_));
        places_.push_back(std::move(slot));
    }

    const Level& model_;
    QString folder_;
    std::vector<PictureSlot> places_;
};

}  // namespace

std::vector<PictureSlot> pictureSlots(const Level& model, bool withKinds, const QString& folder) {
    SlotList list(model, folder);
    list.addTilesAndSpecials();
    if (withKinds) list.addKinds();
    for (const Element* element : availableElements(model)) list.addElement(*element);
    list.addCells();
    return list.take();
}

Result<Pack> withPictures(Pack pack, const std::vector<PictureSlot>& places, const QString& folder,
                          const std::function<bool()>& step) {
    for (const PictureSlot& slot : places) {
        if (step && !step()) return Error{"it was cancelled"};
        const GameName blank{slot.type, slot.target};
        auto entry = std::find_if(pack.names.begin(), pack.names.end(),
                                  [&](const GameName& it) { return it.type == slot.type && it.target == slot.target; });
        if (entry == pack.names.end()) entry = pack.names.insert(entry, blank);
        const bool hadFile = namesPictureFile(entry->picture);
        if (slot.file.isEmpty()) {
            if (hadFile) entry->picture.clear();
        } else if (!hadFile || fullPicturePath(entry->picture, folder) != slot.file.toStdString()) {
            const Result<std::string> picture = pictureInFolder(slot.file, folder);
            if (!picture) return picture.error();
            entry->picture = *picture;
        }
        if (*entry == blank) pack.names.erase(entry);
    }
    return pack;
}

}  // namespace mw
