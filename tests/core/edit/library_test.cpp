#include "core/edit/library.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "core/analysis/outlook.h"
#include "core/model/pack.h"
#include "tests/core/edit/library_games.h"
#include "tests/core/formats/reading.h"

namespace mw::test {
namespace {

std::string namesBroughtBy(const std::vector<Element>& elements) {
    std::string names;
    for (const Element& element : elements) names += (names.empty() ? "" : " ") + element.name;
    return names;
}

/// The board, the floor or cover if anything is left of it, and what else the game has come to.
std::string outcomeOf(const Session& session) {
    const Snapshot now = session.now();
    Level shown = session.level;
    shown.board = now.board;
    std::string text = layerText(shown);
    for (const Layer layer : {Layer::Floor, Layer::Cover})
        if (const std::string rows = layerText(shown, layer); rows.find_first_not_of(". /") != std::string::npos)
            text += "; " + std::string(nameOf(layer)) + ' ' + rows;
    if (const GoalProgress goal = now.goals.front(); goal.remaining < goal.total)
        text += "; collected " + std::to_string(goal.total - goal.remaining);
    if (now.movesGained > 0) text += "; gained " + std::to_string(now.movesGained);
    return now.loss == Loss::Timer ? text + "; lost" : text;
}

TEST(Library, EachElementPlaysAsItsSentenceSays) {
    for (const LibraryEntry& entry : elementLibrary()) {
        int played = 0;
        for (const LibraryGame& game : kLibraryGames) {
            if (game.name != entry.element.name) continue;
            EXPECT_EQ(outcomeOf(Session(levelOf(game), game.moves)), game.after) << game.name;
            ++played;
        }
        EXPECT_GT(played, 0) << entry.element.name << " has no game";
    }
}

TEST(Library, ABotSeesProgressInMakingWhatAGoalCollects) {
    Level rabbits = stillLevelOf(Mode::Blast, {"1 1 hat 3", "2 2 4 4"}, libraryElements("hat"));
    rabbits.goals = {{GoalType::Collect, "rabbit", 3}};
    const auto outlookAfter = [&](const char* move) { return outlookOf(Session(rabbits, move).game.engine(), 0); };
    const Outlook besideHat = outlookAfter("0,0");
    const Outlook elsewhere = outlookAfter("1,0");
    EXPECT_EQ(besideHat.work[0], elsewhere.work[0]);
    EXPECT_LT(besideHat.otherHits, elsewhere.otherHits);
}

TEST(Library, EachElementHasItsOwnNameAndPicture) {
    std::set<std::string> names;
    std::set<std::string> pictures;
    for (const LibraryEntry& entry : elementLibrary()) {
        const Element& element = entry.element;
        EXPECT_TRUE(isElementName(element.name) && names.insert(element.name).second) << element.name;
        EXPECT_EQ(findElement(Level(), element.name), nullptr) << element.name;
        EXPECT_TRUE(pictures.insert(element.picture).second) << element.name;
        EXPECT_TRUE(std::filesystem::exists(sourcePath("resources/art/elements/" + element.picture + ".svg")))
            << element.name;
    }
    EXPECT_GE(names.size(), 40U);
}

TEST(Library, AnElementIsOfferedOnlyWhereTheModeAllowsAllThatItBrings) {
    for (const LibraryEntry& entry : elementLibrary())
        entry.modes.forEach([&](Mode mode) {
            Level level = blankLevel(mode, 3, 3);
            level.elements = libraryElements(entry.element.name);
            EXPECT_TRUE(requirementsOf(level).except(typeOf(mode).mechanics).empty())
                << entry.element.name << " in " << nameOf(mode);
            for (const Element& element : level.elements)
                Element::forEachProduct(element, [&](const std::string& text) {
                    EXPECT_TRUE(text.empty() || !productOf(text, level).isEmpty()) << element.name << " makes " << text;
                });
        });
}

TEST(Library, AnElementBringsWhatItNeedsAndNothingThatTheLevelHas) {
    EXPECT_EQ(namesBroughtBy(libraryElements("key")), "key chest");
    EXPECT_EQ(namesBroughtBy(libraryElements("chest")), "chest key");
    EXPECT_EQ(namesBroughtBy(libraryElements("tortoise")), "tortoise tortoise-out");
    EXPECT_EQ(namesBroughtBy(libraryElements("surprise")), "surprise egg sandbag");
    EXPECT_EQ(namesBroughtBy(libraryElements("moss")), "moss");
    EXPECT_EQ(namesBroughtBy(libraryElements("unicorn")), "");
    Level level;
    level.elements = {{.name = "moss", .hits = 5}};
    EXPECT_EQ(namesBroughtBy(missingLibraryElements(level, "stump")), "stump");
}

}  // namespace
}  // namespace mw::test
