

#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"
#include "core/edit/convert.h"

namespace mw {
namespace {

/// Makes each of a run of lossy changes from the level before the first, so that stepping back loses nothing.
class Retrace {
public:
    Level changed(const Document& document, const std::function<Level(const Level&)>& change) {
        if (&document != document_ || document.level() != result_) origin_ = document.level();
        document_ = &document;
        return result_ = change(origin_);
    }
    const Level& origin() const { return origin_; }

private:
    const Document* document_ = nullptr;
    Level origin_;
    Level result_;
};

QString modeChangeText(const Level& before, const Level& after) {
    QStringList lost;
    for (const std::string& thing : lostInMode(before, after.mode)) lost << QString::fromStdString(thing);
    QStringList sentences;
    if (!lost.isEmpty())
        sentences << Tr::tr("%1 drops %2. Undo brings that back.")
                         .arg(modeName(after.mode), QLocale().createSeparatedList(lost));
    if (hasCombat(before.mode) && !hasCombat(after.mode) && after.battle != Battle{})
        sentences << Tr::tr("The waves and heroes are kept for when this is a battle again.");
    return sentences.join(' ');
}

void addModeRow(Form& form, Workspace& workspace) {
    const auto retrace = std::make_shared<Retrace>();
    const Binding<Mode> mode{[](const Document& it) { return it.level().mode; },
                             [retrace](const Document& it, Mode wanted) {
                                 return retrace->changed(it,
                                                         [=](const Level& level) { return withMode(level, wanted); });
                             }};
    const QComboBox* field = form.add(form.choice(
        "mode", Tr::tr("Mode"), mode,
        choicesOf<Mode>({modeName(Mode::Swap), modeName(Mode::Blast), modeName(Mode::Battle), modeName(Mode::Link)})));
    QObject::connect(field, &QComboBox::activated, field, [retrace, &workspace] {
        if (workspace.current() == nullptr) return;
        const QString text = modeChangeText(retrace->origin(), workspace.current()->level());
        if (!text.isEmpty()) emit workspace.notice(text);
    });
}

void addSizeRow(Form& form) {
    const auto retrace = std::make_shared<Retrace>();
    const auto side = [&](const QString& id, const QString& name, bool across) {
        const Binding<qint64> binding{
            [across](const Document& it) { return across ? it.level().board.width() : it.level().board.height(); },
            [across, retrace](const Document& it, qint64 cells) {
                const int width = across ? static_cast<int>(cells) : it.level().board.width();
                const int height = across ? it.level().board.height() : static_cast<int>(cells);
                return retrace->changed(it, [=](const Level& level) { return resized(level, width, height); });
            }};
        NumberField* field = form.number(id, name, binding, 1, limits::kSide);
        field->setKeyboardTracking(false);  // Typing 12 must not first cut the board down to 1.
        field->setToolTip(name);
        return field;
    };
    form.addRow(Tr::tr("Size"), rowOf({side("width", Tr::tr("Width"), true), mutedLabel(QStringLiteral("×")),
                                       side("height", Tr::tr("Height"), false)},
                                      6));
}

void addLimitRows(Form& form) {
    const LevelPart<Level> level = theLevel();
    form.add(form.number("moves", Tr::tr("Moves"), level[&Level::moves], 0, limits::kMoves))
        ->setSpecialValueText(Tr::tr("No limit"));
    const Binding<qint64> seconds = level.bind<qint64>(
        [](const Level& it) { return it.seconds; },
        [](Level& it, qint64 wanted) { it = withTimeLimit(std::move(it), static_cast<int>(wanted)); });
    form.add(form.number("seconds", Tr::tr("Seconds"), seconds, 0, limits::kSeconds))
        ->setSpecialValueText(Tr::tr("No limit"));
    addRuleRows(form, Topic::Limits,
                [](const Document& it) { return it.level().seconds > 0 || runsClock(it.level()); });
}

}  // namespace

QIcon tokenIcon(Workspace& workspace, const Token& token) {
    return drawnIcon([&workspace, token](QPainter& painter, const QRectF& square) {
        if (const Document* document = workspace.current()) document->skin().drawSwatch(painter, token, square);
    });
}

std::vector<Choice<qint64>> colorChoices(const Document& document, Workspace& workspace) {
    std::vector<Choice<qint64>> choices;
    for (int color = 1; color <= maxColors(document.level().mode); ++color)
        choices.push_back({color, colorName(color, document.level()), tokenIcon(workspace, Token::tile(color))});
    return choices;
}

std::vector<Choice<Token>> pieceChoices(Workspace& workspace, std::vector<Token> pieces, const Token& current) {
    if (std::find(pieces.begin(), pieces.end(), current) == pieces.end()) pieces.push_back(current);
    std::vector<Choice<Token>> choices;
    choices.reserve(pieces.size());
    for (const Token& piece : pieces)
        choices.push_back({piece, tokenName(piece, workspace.current()->level()), tokenIcon(workspace, piece)});
    return choices;
}

void buildLevelForm(Form& form, Workspace& workspace) {
    const LevelPart<Level> level = theLevel();
    form.add(form.text("name", Tr::tr("Name"), level[&Level::name]))->setPlaceholderText(Tr::tr("Untitled"));
    addModeRow(form, workspace);
    addSizeRow(form);
    const Binding<qint64> colors = level[&Level::colors];
    addColorRows(form, workspace);
    form.add(
        form.number("kinds", Tr::tr("Kinds"), colors.when(inModes(modesWith(Gesture::Link))), 1, limits::kLinkKinds),
        Tr::tr("How many kinds random tiles are drawn from."));
    addLimitRows(form);
}

}  // namespace mw
