#include <QTemporaryDir>

#include "app/io/files.h"
#include "app/io/tiled/map_reader.h"
#include "app/io/tiled/map_writer.h"
#include "core/edit/library.h"
#include "core/edit/paint.h"
#include "core/formats/game_export.h"
#include "core/model/pack.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

/// Two copies side by side, which a reader has to tell apart.
Level levelShowing(const LibraryEntry& entry) {
    Level level = blankLevel(Mode::Swap, 6, 4);
    level.elements = libraryElements(entry.element.name);
    const Element& element = entry.element;
    for (const int column : {1, 1 + element.width})
        level = painted(level, {{1, column}}, {element.layer, element.token()});
    return level;
}

void expectSameBoardAndElements(const Level& back, const Level& level) {
    ASSERT_FALSE(usedElements(level).empty());
    EXPECT_TRUE(back.board == level.board) << layerText(back);
    for (const Element* element : usedElements(level)) {
        const Element* read = findElement(back, element->name);
        EXPECT_TRUE(read != nullptr && *read == *element) << element->name;
    }
}

}  // namespace

TEST(LibraryExchange, EachElementSurvivesTheGameExportAndTiled) {
    const QTemporaryDir folder;
    const QString map = folder.filePath("map.tmj");
    for (const LibraryEntry& entry : elementLibrary()) {
        SCOPED_TRACE(entry.element.name);
        const Level level = levelShowing(entry);
        expectSameBoardAndElements(accepted(importLevel(writeGameExport(level))).level, level);
        accepted(tiled::writeMap(level, map));
        const std::string bytes = accepted(readFile(map)).toStdString();
        expectSameBoardAndElements(accepted(tiled::importLevelOrMap(bytes, {}, {})).level, level);
    }
}

TEST(LibraryExchange, LargeElementsOnAllLayersAndOwnTimersSurviveTiled) {
    Level level = accepted(importLevel(R"({"mode": "swap", "elements": [
        {"name": "cake", "width": 2, "height": 2}, {"name": "rug", "layer": "floor", "width": 2, "height": 2},
        {"name": "tent", "layer": "cover", "width": 2}, {"name": "fuse", "layer": "rider", "timer": 9}],
        "board": {"pieces": ["cake + 2+fuse:timer=5", "+ + ?+fuse"], "floor": [". rug +", ". + +"],
                  "cover": ["tent:width=3:height=2 + +", "+ + +"]}})"))
                      .level;
    const QTemporaryDir folder;
    accepted(tiled::writeMap(level, folder.filePath("map.tmj")));
    const std::string bytes = accepted(readFile(folder.filePath("map.tmj"))).toStdString();
    for (const char* type : {R"("+")", R"("+floor")", R"("+cover")"}) EXPECT_TRUE(says(bytes, type));
    expectSameBoardAndElements(accepted(tiled::importLevelOrMap(bytes, {}, {})).level, level);
}

}  // namespace mw
