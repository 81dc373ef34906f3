#include "app/cli/advice_options.h"
#include "app/cli/levels.h"
#include "app/cli/progress.h"
#include "app/cli/wording.h"
#include "app/io/files.h"
#include "app/io/held_edits.h"
#include "app/io/pack_files.h"
#include "core/advice/draft/drafts.h"
#include "core/base/text.h"

namespace mw::cli {
namespace {

/// `game` becomes the first of their files, if they are a game's.
std::vector<Level> modelsOf(const Invocation& invocation, GameSource& game) {
    if (!invocation.has("like")) throw UsageError("--like is missing: name a level or a pack to learn from");
    std::vector<Level> models;
    const auto take = [&](const LevelSource& source) {
        if (!game.profile) game = gameSourceOf(source.path);
        models.push_back(source.loaded.level);
        return ExitStatus::Success;
    };
    if (forEachLevelAt(invocation.text("like"), take) != ExitStatus::Success) throw Failure("wrote nothing");
    return models;
}

std::vector<std::string> elementsOf(const Invocation& invocation, const std::vector<Level>& models) {
    const std::vector<std::string> known = elementsIn(models);
    std::vector<std::string> names;
    for (const QString& word : invocation.text("elements").toLower().replace(',', ' ').split(' ', Qt::SkipEmptyParts))
        if (std::find(known.begin(), known.end(), names.emplace_back(word.toStdString())) == known.end())
            throw UsageError("no level of --like uses " + excerpt(names.back()) + "; they use " +
                             (known.empty() ? "no element" : joined(known, ", ")));
    return names;
}

DraftBrief briefOf(const Invocation& invocation, const std::vector<Level>& models) {
    constexpr int kMostDrafts = 1'000;
    constexpr int kUsualDrafts = 10;
    constexpr int kSmallestSide = 4;
    DraftBrief brief;
    brief.targets.assign(invocation.number("count", 1, kMostDrafts).value_or(kUsualDrafts),
                         invocation.decimal("target", 0, 1));
    if (const auto range = moveRangeOf(invocation)) std::tie(brief.leastMoves, brief.mostMoves) = *range;
    brief.width = static_cast<int>(invocation.number("width", kSmallestSide, limits::kSide).value_or(0));
    brief.height = static_cast<int>(invocation.number("height", kSmallestSide, limits::kSide).value_or(0));
    if (invocation.has("elements")) brief.elements = elementsOf(invocation, models);
    if (invocation.has("symmetry"))
        brief.symmetry = static_cast<Symmetry>(
            invocation.choice("symmetry", {"none", "leftRight", "topBottom", "both", "rotational"}));
    return brief;
}

/// The folder's own format. One that holds no level yet takes that of the models, and their profile's file.
ProfileRef formatOfDrafts(const QString& folder, const ProfileRef& game) {
    const Result<ProfileRef> own = profileOfFolder(folder);
    if (!own) throw Failure(own.error().message);
    if (*own || !game || !packMemberFiles(folder, game).isEmpty()) return *own;
    if (isBuiltIn(game)) return game;
    throwIfFailed(writeFile(profileFilePath(folder), QByteArray::fromStdString(writeProfile(*game))));
    return game;
}

/// One of the folder's own levels, or else the first model.
QString fileOfFormat(const QString& folder, const ProfileRef& format, const GameSource& game) {
    for (const QString& path : packMemberFiles(folder, format))
        if (const GameSource source = gameSourceOf(path); source.profile && fitsProfile(source.bytes, *format))
            return path;
    return game.path;
}

void saveDraft(const Invocation& invocation, Draft draft, const ProfileRef& format, const GameSource& game) {
    constexpr int kDecimals = 6;
    draft.level.id = newLevelId();
    draft.level.name = "Draft " + std::to_string(draft.place + 1);
    const QString path =
        format ? nextGamePath(invocation.output(), format) : freeLevelPath(invocation.output(), draft.level.name);
    // A format without a blank file starts from a model's.
    throwIfFailed(format ? saveGameLevel(draft.level, path, format, format->blank.empty() ? game : GameSource())
                         : saveLevelFile(draft.level, path, {game.profile}));
    warnOfLosses(draft.level, path);
    const Json json = Json::object()
                          .add("file", path.toStdString())
                          .add("winRate", fraction(draft.rate.rate, kDecimals))
                          .add("moves", draft.level.moves);
    invocation.report(withPrediction(json, draft.rate),
                      "Wrote " + path.toStdString() + ": " + rateWithInterval(draft.rate));
}

ExitStatus runGenerate(const Invocation& invocation) {
    AdviceOptions options = adviceOptionsOf(invocation);
    options.seed = invocation.number("seed", 0, limits::kSeed).value_or(0);
    const QString folder = invocation.output();
    GameSource game;
    const std::vector<Level> models = modelsOf(invocation, game);
    const DraftBrief brief = briefOf(invocation, models);
    throwIfFailed(makeFolder(folder));
    const ProfileRef format = formatOfDrafts(folder, game.profile);
    if (format) options = keptToFile(std::move(options), fileOfFormat(folder, format, game));
    catchInterrupts();
    std::optional<ProgressBar> bar;
    options.progress = [&](double share) { (bar ? *bar : bar.emplace("drafting")).show(share); };
    const auto drafts = draftLevels(models, brief, options, [&](const Draft& draft) {
        bar.reset();
        saveDraft(invocation, draft, format, game);
    });
    bar.reset();
    if (!drafts) return ExitStatus::Interrupted;
    if (drafts->size() == brief.targets.size()) return ExitStatus::Success;
    const bool canBeWon =
        std::any_of(models.begin(), models.end(), [](const Level& it) { return hasWinCondition(it); });
    complain("made " + std::to_string(drafts->size()) + " of " + counted(std::ssize(brief.targets), "level") +
             (canBeWon ? "; the rest missed the target or the range of moves, " +
                             std::string(format ? "did not fit the game's format, " : "") +
                             "or were too like another. Try wider --moves, or a larger --width and --height."
                       : "; the levels of --like need goals"));
    return ExitStatus::Failed;
}

}  // namespace

Command generateCommand() {
    return {.name = "generate",
            .usage =
                "--like LEVEL|PACK --target RATE [--count N] [--moves LOW-HIGH] [--elements NAMES] [--width W] "
                "[--height H] [--symmetry KIND] [--bot BOT] [--skill S] [--seed S] [--threads T] -o FOLDER",
            .summary = "Draft new levels in the manner of a level or a pack, each tuned to a win rate.",
            .example = "--like levels --count 30 --target 0.4 --moves 20-30 -o drafts",
            .options = {QCommandLineOption("like", "Take the rules, the elements and their habits from this.",
                                           "LEVEL|PACK"),
                        targetOption(), QCommandLineOption("count", "Draft N levels; 10 by default.", "N"),
                        moveRangeOption("The range of the move limits; 15-35 by default."),
                        QCommandLineOption("elements", "Use only these, such as \"ice crate\".", "NAMES"),
                        QCommandLineOption("width", "Of each board; by default that of a level of --like.", "W"),
                        QCommandLineOption("height", "Likewise.", "H"),
                        QCommandLineOption("symmetry", "none, leftRight, topBottom, both or rotational.", "KIND"),
                        botOption(), skillOption(), seedOption("The same seed gives the same boards; 0 by default."),
                        threadsOption(), outputOption("Add the levels to this folder. No file is replaced.")},
            .takesNoFile = true,
            .run = runGenerate};
}

}  // namespace mw::cli
