#include "core/formats/players/player_results.h"
#include "core/formats/players/table_words.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

const std::vector<LevelNames> kTableLevels{
    {"Level 1", "first.json", "k3x9"}, {"Level 2", "cave.json"}, {"Café, \"upstairs\"", "third.json"}};

Result<PlayerResults> tallied(std::string_view text, std::string_view columns = {},
                              const std::vector<LevelNames>& levels = kTableLevels) {
    const auto table = readPlayerTable(text);
    if (!table) return table.error();
    const auto mapping = parseMapping(columns, *table, guessMapping(*table, levels));
    if (!mapping) return mapping.error();
    return tallyPlayers(*table, *mapping, levels);
}

/// `place:wins/attempts` for each level, or the error.
std::string totalsIn(std::string_view text, std::string_view columns = {},
                     const std::vector<LevelNames>& levels = kTableLevels) {
    const auto results = tallied(text, columns, levels);
    if (!results) return results.error().message;
    std::string totals;
    for (const PlayerResults::Totals& level : results->levels)
        totals += (totals.empty() ? "" : " ") + std::to_string(level.place + 1) + ':' + std::to_string(level.wins) +
                  '/' + std::to_string(level.attempts);
    return totals;
}

std::string notesOn(std::string_view text) {
    std::string notes;
    for (const std::string& note : accepted(tallied(text)).notes) notes += note + '\n';
    return notes;
}

}  // namespace

TEST(PlayerTable, TotalsReadHoweverTheyAreSpelled) {
    for (const char* text :
         {"level,attempts,wins\n1,1200,900\n2,80,20\n",
          "\xEF\xBB\xBFLevel;Attempts;Wins\r\nLevel 1;1.200;900\r\nLevel 2;80,00;20\r\n",
          "sep=;\nNiveau;Essais;Victoires\n1;1\xE2\x80\xAF"
          "200;900\n2;80;20",
          "# Wins and attempts, by level\n# 2026\n\n,,\nLevel Name,Total "
          "Starts,Completes\nlevel_001,\"1,200\",900\nLEVEL2,80,20\n",
          "levelId\tnumWins\tnumFails\nk3x9\t900\t300\ncave\t20\t60\n",
          "| file | plays | win % |\n|---|---|---|\n| levels/first.json | 1.2E3 | 75% |\n| cave.json | 80 | 25 % |\n",
          "stage   tries  successRate\n1       1200   0.75\n2       80     0.25\n",
          "id,level,player_level,attempts,failures\n2,1,7,1200,300\n1,2,9,80,60\n",
          "player_id,dt,level,num_attempts,num_success\na,2026-01-04,1,1000,800\nb,2026-01-04,2,80,20\n"
          "player_id,dt,level,num_attempts,num_success\na,2026-01-05,1.0,200,100\n"})
        EXPECT_EQ(totalsIn(text), "1:900/1200 2:20/80") << text;
}

TEST(PlayerTable, EventsAreCounted) {
    for (const char* text :
         {"user,event,level\na,start,1\na,fail,1\na,start,1\na,complete,1\nb,start,1\nb,ad_start,1\nb,login,\n",
          "event_name,event_params.level_name,success\nlevel_start,Level 1,\nlevel_end,Level 1,0\nlevel_start,Level "
          "1,\n"
          "level_end,Level 1,1\nlevel_start,Level 1,\npurchase,Level 1,1\n",
          "progression_status,progression_1,progression_2,attempt_num\nFail,world01,level01,1\nFail,world01,level01,2\n"
          "Complete,world01,level01,3\n",
          "event_id,count\nStart:World1:Level1,3\nComplete:World1:Level1,1\n",
          "Date,Level,IsWin\nx,1,False\nx,1,True\nx,1,False\n",
          "Event name,Level,Event count\nLevelCompleted,1,1\nLevelFailed,1,2\n",
          "event,level,attempts,success\nlevel_end,1,1,no\nlevel_end,1,2,no\nlevel_end,1,3,yes\n"})
        EXPECT_EQ(totalsIn(text), "1:1/3") << text;
    EXPECT_TRUE(says(notesOn("event,level\nstart,1\nstart,1\nwin,1\nhint,1\n"), "lost: 1 start without an end"));
    EXPECT_TRUE(says(notesOn("event,level\nstart,1\nwin,1\nhint,1\n"), "1 row of \"hint\""));
}

TEST(PlayerTable, AnyEncodingNamesTheLevel) {
    const std::string latin1 = "level,attempts,wins\n\"Caf\xE9, \"\"upstairs\"\"\",10,4\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : latin1) utf16 += {letter, '\0'};
    EXPECT_EQ(totalsIn(latin1), "3:4/10");
    EXPECT_EQ(totalsIn(utf16), "3:4/10");
    EXPECT_TRUE(says(notesOn(latin1), "Latin-1"));
}

TEST(PlayerTable, ANumberIsAPlaceOnlyWhereItIsNoName) {
    const std::string table = "level,attempts,wins\n1,10,1\n2,10,2\n3,10,3\n";
    EXPECT_EQ(totalsIn(table, {}, {{"", "3.json"}, {"", "1.json"}, {"", "x.json"}}), "1:3/10 2:1/10");
    EXPECT_EQ(totalsIn(table, {}, {{"A", "a.json"}, {"B", "b.json"}, {"1", "c.json"}}), "1:1/10 2:2/10 3:3/10");
    // A level that was removed does not hand its data to the one that took its place.
    EXPECT_EQ(totalsIn("level,attempts,wins\nLevel 1,10,1\nLevel 2,10,2\nLevel 3,10,3\n"), "1:1/10 2:2/10");
    const PlayerTable episode = accepted(readPlayerTable("level,attempts,wins\n1,10,1\n102,10,2\n"));
    TableMapping mapping = guessMapping(episode, kTableLevels);
    mapping.firstNumber = 101;
    const PlayerResults results = accepted(tallyPlayers(episode, mapping, kTableLevels));
    ASSERT_EQ(results.levels.size(), 1U);
    EXPECT_EQ(std::pair(results.levels[0].place, results.levels[0].wins), std::pair(1, std::int64_t{2}));
}

TEST(PlayerTable, RowsThatMatchNoLevelAreListed) {
    const PlayerResults results =
        accepted(tallied("level,attempts,wins,note\nA,5,1,\"two\nlines\"\nBonus,5,1\nTwin,5,1\nBonus,x,y\n", {},
                         {{"A", "a.json"}, {"Twin", "b.json"}, {"Twin", "c.json"}}));
    ASSERT_EQ(results.unmatched.size(), 2U);
    EXPECT_EQ(results.unmatched[0].text(), "\"Bonus\" (line 4, and 1 more row)");
    EXPECT_EQ(results.unmatched[1].text(), "\"Twin\" (line 5; it fits two levels)");
}

TEST(PlayerTable, ColumnsCanBeNamed) {
    EXPECT_TRUE(says(totalsIn("taso,yritykset,voitot\n1,10,4\n"), "the table has \"taso\", \"yritykset\""));
    EXPECT_EQ(totalsIn("taso,yritykset,voitot\n1,10,4\n", "level=Taso, attempts=2, wins=voitot"), "1:4/10");
    EXPECT_EQ(totalsIn("1,10,4\n2,10,5\n", "level=1, attempts=2, wins=3"), "1:4/10 2:5/10");
    EXPECT_EQ(totalsIn("level,status,a,b\n1,complete,10,4\n", "attempts=a, wins=b"), "1:4/10");
    EXPECT_TRUE(says(totalsIn("level,attempts,wins\n1,10,4\n", "wins=9"), "no column \"9\""));
}

TEST(PlayerTable, WhatCannotBeTrustedIsRefused) {
    for (const auto& [text, cause] : std::vector<std::pair<const char*, const char*>>{
             {"", "no table"},
             {"PK\x03\x04", "save the table as CSV"},
             {"level,attempts,wins\n1,10,4\n2,1.2K,4\n", "line 3: \"1.2K\" under \"attempts\""},
             {"level,attempts,wins\n1,10,-4\n", "line 2: \"-4\""},
             {"level,attempts,wins\n1,10,0.45\n", "line 2: \"0.45\""},
             {"level,attempts,wins\n1,1,200,900\n", "line 2: the row has more cells"},
             {"level,attempts,wins\n1,10,4\n2,10", "line 3: the row ends before \"wins\""},
             {"level,attempts,wins\n1,10,4\n\"2,10,4\n3,10,4\n", "line 3: a quote"},
             {"level,attempts,wins\n1,4,10\n", "first.json has more wins"},
             {"level,win rate\n1,0.4\n", "needs columns for attempts and wins"},
             {"world,level,attempts,wins\n1,1,10,4\n2,1,10,4\n", "line 3: level \"1\" is in both"},
             {"event_id,count\nStart:A:Level1,3\nStart:B:Level1,3\n", "is in both"},
             {"event,level\ncomplete,1\n", "every event is a win"},
             {"event,level\nlevel_start,1\nlevel_end,1\n", "no event is a win"}})
        EXPECT_TRUE(isRefused(tallied(text), cause)) << text;
}

TEST(PlayerTable, AnEmptyCellIsNoneButAnEmptyColumnIsRefused) {
    EXPECT_EQ(totalsIn("level,attempts,wins\n1,10,\n2,10,4\n"), "1:0/10 2:4/10");
    EXPECT_EQ(totalsIn("level,attempts,wins\n1,10,\n2,10,\n"), "there is no number under \"wins\"");
}

TEST(PlayerTable, CountsAreWhole) {
    for (const char* cell : {"1234567", "1,234,567", "1.234.567", "1 234 567", "1'234'567", "1,234,567.00",
                             "1.234.567,0", "1234567.000", "1.234567e+06"})
        EXPECT_EQ(parseCount(cell), 1'234'567) << cell;
    for (const char* cell : {"", ".", "1,23", "0.125", "1,234.5", "12,34,567x", "1e99", "2026-01-04"})
        EXPECT_EQ(parseCount(cell), std::nullopt) << cell;
    EXPECT_TRUE(says(notesOn("level;attempts;wins\n1;12.000;\n2;9;4\n"),
                     "\"12.000\" is read as 12000\ntaken as 0: 1 empty cell"));
}

}  // namespace mw
