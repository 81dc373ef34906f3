#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScopeGuard>
#include <set>

#include "app/pack/panels/levels_model.h"
#include "app/panels/advice/adviser.h"
#include "app/panels/advice/what_if_mapper.h"
#include "app/panels/difficulty/findings.h"
#include "app/panels/drafts/drafting.h"
#include "app/render/finding_words.h"
#include "core/model/pack.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// Tuning within limits, suggestions, the what-if map, drafts and the pack's look-alikes.
class AdviceTest : public QObject {
    Q_OBJECT

    static constexpr int kWaitMs = 120'000;

    /// Small, so that its games are quick. The ice in its corners is what loses them.
    static Level corners() {
        Level level = blankLevel(Mode::Swap, 6, 6);
        level.colors = 4;
        level.moves = 6;
        level.goals = {{.type = GoalType::Clear, .target = "ice"}};
        for (const Cell cell : {Cell{5, 0}, Cell{5, 5}, Cell{2, 2}, Cell{2, 3}})
            level.board.floor[cell] = findElement(level, "ice")->token();
        return level;
    }

    static void open(Driver& editor, const Level& level) {
        editor.workspace().add(level);
        editor.choose("difficulty.bot", "Greedy bot");
    }

    static double greedyRate(const Level& level) {
        return playtest(level, {.bot = BotKind::Greedy, .runs = 1'000, .seed = 77}).winRate();
    }

    static QByteArray painted(const QString& name, const QStringList& rows) {
        return levelFile(Mode::Swap, rows).replace(R"("board")", R"("name": ")" + name.toUtf8() + R"(", "board")");
    }

    static bool allDrafted(Driver& editor) {
        return QTest::qWaitFor([&] { return !editor.shows("drafts.cancel"); }, kWaitMs);
    }

private slots:
    void aSuggestionIsShownOnTheBoardAndAppliedAsOneStep() {
        Driver editor;
        open(editor, corners());
        editor.type("difficulty.percent", "45");
        editor.push("difficulty.suggest");
        QTRY_VERIFY_WITH_TIMEOUT(editor.shows("suggestion.0"), kWaitMs);
        QVERIFY(!editor.shows("difficulty.pages"));
        const Suggestion first = editor.window().part<Adviser>().offers().front().suggestion;
        QVERIFY(editor.widget("suggestion.0").accessibleName().startsWith(QString::fromStdString(first.change)));

        const QImage plain = editor.picture();
        editor.widget("suggestion.0").setFocus(Qt::TabFocusReason);
        QVERIFY(editor.picture() != plain);
        QCOMPARE(editor.level(), corners());

        editor.push("suggestion.0");
        QCOMPARE(editor.level().targetWinRate, 45);
        QVERIFY(std::abs(greedyRate(editor.level()) - first.rate.rate) < 0.06);
        QVERIFY(std::abs(first.rate.rate - 0.45) < std::abs(greedyRate(corners()) - 0.45) - 0.1);
        QVERIFY(!editor.shows("suggestion.0") && !editor.shows("search.message") && editor.shows("difficulty.pages"));
        editor.run("edit.undo");
        QCOMPARE(editor.level(), corners());
    }

    void aLevelOnItsTargetNeedsNoEdit() {
        Driver editor;
        Level level = corners();
        level.goals = {{.type = GoalType::Collect, .target = "1", .count = 1}};
        open(editor, level);
        editor.type("difficulty.percent", "99");
        editor.push("difficulty.suggest");
        QTRY_COMPARE_WITH_TIMEOUT(editor.widget<QLabel>("search.message").text(),
                                  "This level is already close to 99%, and needs no edit.", kWaitMs);
        QVERIFY(!editor.shows("suggestion.0"));
    }

    void aFindingsCountsAreWrittenAsTheWindowsAre() {
        const QLocale usual;
        const auto restore = qScopeGuard([&usual] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale(QLocale::German));
        Driver editor;
        Level level = corners();
        level.goals = {{.type = GoalType::Collect, .target = "1", .count = 1},
                       {.type = GoalType::Collect, .target = "2", .count = 900}};
        open(editor, level);
        const auto isSaid = [&] {
            const QList<QLabel*> labels = editor.window().findChildren<QLabel*>();
            return std::any_of(labels.begin(), labels.end(),
                               [](const QLabel* it) { return it->text().endsWith(" of 1.000 losses"); });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isSaid(), kWaitMs);
    }

    void aStrongPlayerThatWinsLessIsExplained() {
        const auto remark = [](int strong) { return skillRemark({{1'000, 250}, {1'000, 390}, {1'000, strong}}); };
        QCOMPARE(remark(400), "");
        QCOMPARE(remark(370), "top two within noise");
        QCOMPARE(remark(300), "strong bot misplays this");
    }

    void aFindingOffersRemediesThatGoWithAnEdit() {
        Driver editor;
        Level level = corners();
        for (const Cell cell : {Cell{5, 0}, Cell{5, 5}}) level.board.floor[cell].hits = 2;
        open(editor, level);
        const Findings& findings = editor.window().part<Findings>();
        const auto isAboutCells = [&](const Finding& it) { return hasRemedies(level, it) && !it.cells.empty(); };
        QTRY_VERIFY_WITH_TIMEOUT(
            findings.isFresh() && std::any_of(findings.all().begin(), findings.all().end(), isAboutCells), kWaitMs);
        const FindingKind kind = std::find_if(findings.all().begin(), findings.all().end(), isAboutCells)->kind;
        editor.push(QString("finding.%1.remedies").arg(nameOf(kind).data()));
        QTRY_VERIFY_WITH_TIMEOUT(editor.shows("suggestion.0"), kWaitMs);
        QVERIFY(editor.widget<QLabel>("suggestions.title").text().startsWith("Remedies"));
        editor.click({0, 0});
        QVERIFY(!editor.shows("suggestion.0"));
    }

    void tuningChangesOnlyWhatIsTicked() {
        Driver editor;
        Level level = corners();
        level.goals = {{.type = GoalType::Collect, .target = "1", .count = 40}};
        open(editor, level);
        editor.type("difficulty.percent", "80");
        editor.expectButton("Make this 80%", [&] {
            QVERIFY(!editor.shows("limits.enemies"));
            for (const QString id : {"moves", "hits", "colors", "colorWeights"})
                editor.widget<QCheckBox>("limits." + id).setChecked(false);
            editor.type("limits.goalCounts.most", "90");
        });
        editor.push("difficulty.limits");
        QTRY_COMPARE_WITH_TIMEOUT(editor.level().targetWinRate, 80, kWaitMs);
        Level expected = level;
        expected.targetWinRate = 80;
        expected.goals[0].count = editor.level().goals[0].count;
        QCOMPARE(editor.level(), expected);
        QVERIFY(std::abs(greedyRate(expected) - 0.8) < 0.07);
        const QString said = editor.widget<QLabel>("search.message").text();
        QVERIFY2(said.contains(QString::number(expected.goals[0].count)) && said.contains("new games"),
                 qPrintable(said));
        editor.run("edit.undo");
        QCOMPARE(editor.level(), level);
    }

    void suggestionsKeepToTheLimitsThatWereChosen() {
        Driver editor;
        Level level = corners();
        level.elements = {{.name = "ink_pot", .hitByClearBeside = true, .hitBySpecial = true}};
        level.board.pieces[Cell{0, 0}] = level.board.pieces[Cell{0, 5}] = level.elements[0].token();
        level.goals = {{.type = GoalType::Collect, .target = "1", .count = 40}};
        open(editor, level);
        editor.type("difficulty.percent", "80");
        editor.expectButton("Suggest Edits", [&] {
            editor.type("limits.moves.least", "5");
            editor.type("limits.moves.most", "7");
            editor.type("limits.goalCounts.most", "90");
        });
        editor.push("difficulty.limits");
        QTRY_VERIFY_WITH_TIMEOUT(editor.shows("suggestion.0") && !editor.shows("search.message"), kWaitMs);
        QCOMPARE(editor.level(), level);
        for (const Offer& offer : editor.window().part<Adviser>().offers()) {
            QVERIFY(offer.suggestion.level.moves >= 5 && offer.suggestion.level.moves <= 7);
            QVERIFY(offer.suggestion.change.find('_') == std::string::npos);
        }
    }

    void aSuggestionsPictureIsOfWhatChanges() {
        const auto pictureOf = [](const Region& cells, const std::function<void(Level&)>& change) {
            Suggestion suggestion{.level = corners(), .cells = cells};
            change(suggestion.level);
            return changePicture(corners(), suggestion, {}, 48);
        };
        const Token ice = corners().board.floor[Cell{5, 0}];
        const ChangePicture moves = pictureOf({}, [](Level& it) { it.moves = 9; });
        const ChangePicture more = pictureOf({{0, 0}}, [&](Level& it) { it.board.floor[Cell{0, 0}] = ice; });
        const ChangePicture fewer = pictureOf({{5, 0}, {5, 5}}, [](Level& it) {
            it.board.floor[Cell{5, 0}] = it.board.floor[Cell{5, 5}] = {};
        });
        QCOMPARE((QStringList{moves.figure, more.figure, fewer.figure}), (QStringList{"9", "+1", "−2"}));
        QVERIFY(more.image == fewer.image && more.image != moves.image);
    }

    void aPackIsTunedWithinItsOwnLimits() {
        PackDriver editor(2);
        const QByteArray bytes = PackDriver::playable(40).replace("\"moves\"", "\"targetWinRate\": 0.9, \"moves\"");
        editor.write("level2.json", bytes);
        editor.openPack();
        editor.desk().winRates.setBot(BotKind::Greedy);
        editor.expectForm([&] {
            auto& pages = editor.widget<QListWidget>("packPages");
            pages.setCurrentItem(pages.findItems("Tuning", Qt::MatchExactly).first());
            editor.widget<QCheckBox>("pack.hasLimits").setChecked(true);
            for (const QString id : {"moves", "colors", "colorWeights"})
                editor.widget<QCheckBox>("limits." + id).setChecked(false);
            editor.type("limits.goalCounts.most", "90");
        });
        editor.run("pack.settings");
        QCOMPARE(editor.saved("level2.json").pack->tuneLimits->mostMoves, 0);
        QString account;
        editor.expectForm();
        editor.expectAccount(account);
        editor.run("pack.tune");
        editor.waitForBatch();
        const Level tuned = editor.saved("level2.json");
        QCOMPARE(tuned.moves, 10);
        QVERIFY(std::abs(greedyRate(tuned) - 0.9) < 0.06);
        QVERIFY2(account.contains(QString("from 80 to %1").arg(tuned.goals[0].count)), qPrintable(account));
        editor.run("pack.undo");
        QCOMPARE(bytesOf(editor.file("level2.json")), bytes);
    }

    void theWhatIfMapFollowsTheBrush() {
        Driver editor;
        open(editor, corners());
        editor.push("swatch.ice");
        editor.run("view.heatClears");
        editor.run(WhatIfMapper::kShown);
        QVERIFY(!editor.shows("heatLegend"));
        const WhatIfMapper& mapper = editor.window().part<WhatIfMapper>();
        const QImage plain = editor.picture({0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(mapper.map() != nullptr, kWaitMs);
        const std::optional<WhatIf> corner = mapper.map()->cells[{0, 0}];
        QVERIFY(corner && corner->change < 0 && !corner->isNoise);
        QVERIFY(!(mapper.map()->cells[{5, 0}]));
        QVERIFY(editor.picture({0, 0}) != plain);
        QVERIFY(editor.widget("whatIfLegend").accessibleDescription().startsWith("Ice"));
        editor.push("swatch.crate");
        QVERIFY(mapper.map() == nullptr && mapper.hasQuestion());
        editor.push("whatIf.close");
        QVERIFY(!mapper.hasQuestion() && !editor.shows("whatIfLegend"));
    }

    void threeDraftsAreKeptInAPack() {
        PackDriver editor(0);
        for (const int number : {1, 2}) {
            Level level = corners();
            level.name = "L" + std::to_string(number);
            level.moves = 10;
            QVERIFY(!saveLevel(level, editor.file(QString("level%1.json").arg(number))));
        }
        editor.openPack();
        editor.desk().winRates.setBot(BotKind::Greedy);
        editor.expectButton("Add 3 to the Pack", [&] {
            QCOMPARE(editor.widget("drafts.count").findChild<QLineEdit*>()->selectedText(), "12");
            editor.type("drafts.count", "4");
            editor.type("drafts.first", "70");
            editor.type("drafts.last", "40");
            editor.type("drafts.mostMoves", "25");
            editor.type("drafts.after", "1");
            editor.push("drafts.start");
            QVERIFY(allDrafted(editor));
            for (const int place : {0, 1, 3}) editor.widget<QCheckBox>(QString("draft.%1.keep").arg(place)).click();
        });
        bringUp(MainWindow::dockOf(editor.window().swatches()));
        editor.run("pack.draft");
        QTRY_VERIFY(isInSight(*editor.window().findChild<QDockWidget*>("dock.levels")));
        QCOMPARE(editor.listed(), "L1 Draft 1 Draft 2 Draft 3 L2");
        std::set<std::string> ids{""};
        int place = 1;
        for (const int target : {70, 60, 40}) {
            const PackLevel& entry = editor.desk().pack.levels()[place++];
            const std::optional<WinRate> measured = editor.desk().measured(entry);
            QVERIFY(measured && measured->meets(target));
            const Level level = editor.saved(entry.fileName());
            QCOMPARE(level.targetWinRate, target);
            QVERIFY(std::abs(100 * greedyRate(level) - target) < 8);
            QVERIFY(ids.insert(level.id).second);
        }
        editor.run("pack.undo");
        QCOMPARE(editor.listed(), "L1 L2");
    }

    void variationsKeepTheSelectionAndWaitWhileOneIsEdited() {
        Driver editor;
        Level level = corners();
        level.moves = 14;
        level.board.pieces[{3, 2}] = level.board.pieces[{3, 3}] = Token::hole();
        open(editor, level);
        Document& model = editor.document();
        model.select({{3, 2}, {3, 3}});
        QString second;
        editor.expect([&](QWidget&) {
            editor.type("drafts.count", "2");
            editor.type("drafts.leastMoves", "4");
            editor.type("drafts.mostMoves", "30");
            editor.push("drafts.start");
            QVERIFY(allDrafted(editor));
            const QImage before = editor.widget("draft.1").grab().toImage();
            editor.push("draft.1.reroll");
            QVERIFY(allDrafted(editor));
            QVERIFY(editor.widget("draft.1").grab().toImage() != before);
            second = editor.widget("draft.1").accessibleDescription();
            editor.push("draft.0.edit");
        });
        editor.run("level.variations");
        QCOMPARE(editor.workspace().documents().size(), 2U);
        QVERIFY(editor.document().isModified() && editor.level().board != level.board);
        for (const Cell cell : model.selection()) QVERIFY(editor.level().board.pieces[cell].isHole());
        editor.workspace().setCurrent(&model);
        editor.expectButton("Close", [&] {
            QVERIFY(second.contains("target of 40%"));
            QCOMPARE(editor.widget("draft.1").accessibleDescription(), second);
        });
        editor.run("level.variations");
    }

    void theOverviewMarksLookAlikesAndChartsElements() {
        PackDriver editor(0);
        editor.write("a.json", painted("A", {"crate 1 ? ?", "? 2 ? ?", "? ? ? ?"}));
        editor.write("b.json", painted("B", {"? ? ? ?", "? stone ? ?", "? ? ? ?"}));
        editor.write("c.json", painted("C", {"? ? 3 crate", "? ? 4 ?", "? ? ? ?"}));
        editor.openPack();
        editor.run("pack.overview");
        QTRY_VERIFY(editor.widget<QLabel>("overview.summary").text().contains("2 alike"));
        QVERIFY(
            editor.view().model()->index(2, LevelsModel::Name).data(Qt::ToolTipRole).toString().contains("level 1"));
        editor.desk().setFilter("alike");
        QCOMPARE(editor.listed(), "A C");
        editor.push("overview.elements");
        QCOMPARE(editor.widget("elementChart").accessibleDescription(),
                 "Crate: first in level 1, and in 2 levels\nStone: first in level 2, and in 1 level");
    }
};

MW_REGISTER_TEST(AdviceTest)

}  // namespace mw

#include "advice_test.moc"
