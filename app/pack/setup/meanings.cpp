#include "app/pack/setup/meanings.h"

#include <QPainter>

#include "app/render/drawing.h"
#include "app/render/skin.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"
#include "core/base/text.h"
#include "core/edit/library.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

std::vector<std::string> wordsOfMeaning(const std::string& meaning) {
    const std::vector<std::string_view> words = splitWords(meaning);
    return {words.begin(), words.end()};
}

std::string meaningOfWords(const std::vector<std::string>& words) {
    std::string meaning;
    for (const std::string& word : words) meaning += (meaning.empty() ? "" : " ") + word;
    return meaning;
}

Result<Token> tokenOfWord(const std::string& word, const Level& level) {
    return parseToken(word.starts_with('+') ? '?' + word : word, level, layerOfText(word, level));
}

/// A cell has one word of each sort.
std::string sortOfWord(const std::string& word, const Level& level) {
    if (word.starts_with("@wall")) return word;
    if (word.starts_with('@')) return word.substr(0, word.find(':'));
    return word.starts_with('+') ? "+" : std::string(nameOf(layerOfText(word, level)));
}

/// `?+bomb` and `bomb` are the same special in two modes.
std::optional<std::string> spelledFor(const std::string& word, const Level& level) {
    if (word.starts_with('@')) return word;
    for (const std::string& spelling : {word, word.substr(word.find('+') + 1), "?+" + word})
        if (tokenOfWord(spelling, level)) return spelling;
    return std::nullopt;
}

void addElementsNamedIn(std::string meaning, Pack& game) {
    std::replace_if(
        meaning.begin(), meaning.end(), [](char letter) { return letter == '+' || letter == ':'; }, ' ');
    for (const std::string_view name : splitWords(meaning))
        for (const Element& element : libraryElements(name))
            if (std::none_of(game.elements.begin(), game.elements.end(),
                             [&](const Element& it) { return it.name == element.name; }))
                game.elements.push_back(element);
}

/// An item is not broken but brought to an exit, so a goal that names one needs a twin of the other type.
std::vector<GoalSpec> withItemsDropped(const std::vector<GoalSpec>& goals, const Level& level) {
    const auto isItem = [&](const Code& code) {
        const Element* element = findElement(level, code.meaning);
        return element != nullptr && element->exits && !element->canBreak();
    };
    std::vector<GoalSpec> all = goals;
    for (GoalSpec twin : goals) {
        if (twin.type != GoalType::Collect || std::none_of(twin.targets.begin(), twin.targets.end(), isItem)) continue;
        twin.type = GoalType::Drop;
        if (std::none_of(all.begin(), all.end(), [&](const GoalSpec& it) {
                return std::tie(it.type, it.list, it.match, it.count, it.target) ==
                       std::tie(twin.type, twin.list, twin.match, twin.count, twin.target);
            }))
            all.push_back(twin);
    }
    for (GoalSpec& goal : all)
        for (Code& code : goal.targets)
            if (goal.type == (isItem(code) ? GoalType::Collect : GoalType::Drop)) code.meaning.clear();
    return all;
}

/// A meaning as a goal's target or a colour of a list, if it can be one.
std::optional<std::string> targetFor(const std::string& meaning, CodeTable::Kind kind) {
    const std::string word = meaning.substr(0, meaning.find_first_of(": "));
    if (word.starts_with('@') || isOneOf(word, {"?", "#", "."})) return std::nullopt;
    if (kind == CodeTable::Kind::Colors && !parseDigits(word)) return std::nullopt;
    return word.substr(word.find('+') + 1);
}

struct FixtureWord {
    QString name;
    QString icon;  ///< Without one, its value is drawn.
};

FixtureWord fixtureWordOf(const std::string& word) {
    const QString kind = QString::fromStdString(word).section(':', 0, 0);
    const QString value = QString::fromStdString(word).section(':', 1);
    if (kind == "@hits") return {Tr::tr("Hits: %1").arg(value)};
    if (kind == "@floor-hits") return {Tr::tr("Floor's hits: %1").arg(value)};
    if (kind == "@cover-hits") return {Tr::tr("Cover's hits: %1").arg(value)};
    if (kind == "@exit") return {Tr::tr("Exit"), "flag"};
    if (kind == "@spawner") return {Tr::tr("Spawner"), "import"};
    if (kind == "@portal-in") return {Tr::tr("Into portal %1").arg(value), "step-last"};
    if (kind == "@portal-out") return {Tr::tr("Out of portal %1").arg(value), "step-first"};
    if (kind == "@gravity") return {Tr::tr("Falls %1").arg(value), value};
    if (kind == "@belt") return {Tr::tr("Conveyor %1").arg(value), "chevron-" + value};
    if (kind == "@wall") return {Tr::tr("Wall, %1").arg(value)};
    return {QString::fromStdString(word), "help"};
}

void drawFixtureWord(QPainter& painter, const std::string& word, const QRectF& square) {
    if (const QString icon = fixtureWordOf(word).icon; !icon.isEmpty())
        return themedIcon(icon).paint(&painter, inset(square, square.width() / 8).toRect());
    const std::string value = word.substr(word.find(':') + 1);
    const QRectF cell = inset(square, square.width() / 8);
    const Theme& theme = currentTheme();
    if (const std::optional<Direction> side = named<Direction>(value)) {
        const Cell step = neighbor({}, *side);
        painter.fillRect(cell, theme.muted);
        const QPointF shift = QPointF(step.column, step.row) * cell.width() * 0.75;
        painter.fillRect(cell.intersected(cell.translated(shift)), theme.warning);
        return;
    }
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(square.height() * 0.5)));
    painter.setFont(font);
    painter.setPen(theme.text);
    painter.drawText(square, Qt::AlignCenter, QChar(0xD7) + QString::fromStdString(value));
    painter.setPen(theme.muted);
    if (word.starts_with("@floor")) painter.drawLine(cell.bottomLeft(), cell.bottomRight());
    if (word.starts_with("@cover")) painter.drawLine(cell.topLeft(), cell.topRight());
}

}  // namespace

const std::vector<Element>& libraryOfElements() {
    static const std::vector<Element> elements = [] {
        std::vector<Element> all;
        for (const LibraryEntry& entry : elementLibrary()) all.push_back(entry.element);
        return all;
    }();
    return elements;
}

std::shared_ptr<const Level> levelForMeanings(const Profile& profile) {
    Level level = blankLevel(profile.mode, 1, 1, PackRef(profile.game));
    level.colors = maxColors(profile.mode);
    for (const Element& element : libraryOfElements())
        if (findElement(level, element.name) == nullptr) level.elements.push_back(element);
    return std::make_shared<const Level>(std::move(level));
}

Profile playableProfile(Profile draft) {
    const std::shared_ptr<const Level> level = levelForMeanings(draft);
    const auto respell = [&](Code& code) {
        std::vector<std::string> words = wordsOfMeaning(code.meaning);
        for (std::string& word : words) {
            const std::optional<std::string> spelling = spelledFor(word, *level);
            if (!spelling) return false;
            word = *spelling;
        }
        code.meaning = meaningOfWords(words);
        addElementsNamedIn(code.meaning, draft.game);
        return true;
    };
    for (GridSpec& grid : draft.grids)
        for (CellPart& part : grid.parts)
            for (Code& code : std::exchange(part.codes, {}))
                if (respell(code)) part.codes.push_back(code);
    for (const GoalSpec& goal : draft.goals)
        for (const Code& code : goal.targets) addElementsNamedIn(code.meaning, draft.game);
    draft.goals = withItemsDropped(draft.goals, *level);
    return draft;
}

std::string meaningWith(const std::string& meaning, const std::string& word, bool adds, const Level& level) {
    if (word.empty()) return word;
    std::vector<std::string> words = wordsOfMeaning(meaning);
    if (word.starts_with("@hits:"))
        for (std::string& old : words)
            if (const Result<Token> token = tokenOfWord(old, level); token && token->isElement() && token->hits > 0) {
                old = token->element + word.substr(word.find(':'));
                return meaningOfWords(words);
            }
    const bool joinsTile = word.starts_with('+');
    for (std::string& old : words)
        if (const Result<Token> token = tokenOfWord(old, level);
            joinsTile && token && !old.starts_with('+') && (token->isTile() || token->isRandom())) {
            old = old.substr(0, old.find('+')) + word;
            return meaningOfWords(words);
        }
    if (!adds && !word.starts_with('@')) return word;
    std::erase_if(words, [&](const std::string& old) { return sortOfWord(old, level) == sortOfWord(word, level); });
    words.push_back(word);
    return meaningOfWords(words);
}

void giveMeaning(Profile& profile, const CountedCode& code, const std::vector<CodeTable>& twins,
                 const std::string& word, bool adds, const Level& level) {
    const std::optional<std::string> old = meaningOf(profile, code.table, code.code);
    const std::optional<std::string> meaning = code.table.kind == CodeTable::Kind::Cells
                                                   ? meaningWith(old.value_or(""), word, adds, level)
                                                   : targetFor(word, code.table.kind);
    if (!meaning) return;
    setMeaning(profile, code.table, code.code, meaning);
    for (const CodeTable& twin : twins) {
        const std::optional<std::string> target = targetFor(*meaning, twin.kind);
        const std::optional<std::string> own = meaningOf(profile, twin, code.code);
        if (target && !target->empty() && own == (old ? targetFor(*old, twin.kind) : std::nullopt))
            setMeaning(profile, twin, code.code, target);
    }
}

QString meaningName(const std::string& meaning, const Level& level) {
    QStringList names;
    for (const std::string& word : wordsOfMeaning(meaning)) {
        const Result<Token> token = tokenOfWord(spelledFor(word, level).value_or(word), level);
        const std::string bare = word.substr(word.starts_with("?+") ? 2 : word.starts_with('+') ? 1 : 0);
        names << (word.starts_with('@')                            ? fixtureWordOf(word).name
                  : token && bare == word && !named<Special>(bare) ? tokenName(*token, level)
                                                                   : targetName(bare, level));
    }
    return names.isEmpty() ? Tr::tr("Ignore") : names.join(" + ");
}

QIcon meaningIcon(const std::string& meaning, const std::shared_ptr<const Level>& level) {
    std::vector<std::string> words = wordsOfMeaning(meaning);
    if (words.empty()) return themedIcon("eye-off", &Theme::muted);
    if (!words[0].starts_with('@')) std::erase_if(words, [](const std::string& it) { return it.starts_with('@'); });
    std::stable_partition(words.begin(), words.end(),
                          [&](const std::string& it) { return layerOfText(it, *level) == Layer::Floor; });
    return drawnIcon([words, level](QPainter& painter, const QRectF& square) {
        for (const std::string& word : words)
            if (word.starts_with('@'))
                drawFixtureWord(painter, word, square);
            else if (const Result<Token> token = tokenOfWord(spelledFor(word, *level).value_or(word), *level))
                Skin(*level).drawSwatch(painter, *token, square);
    });
}

}  // namespace mw
