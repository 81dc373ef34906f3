#include <QSemaphore>

#include "app/pack/model/pack_edits.h"
#include "core/edit/presets.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// Edits of so many levels that they run in the background.
class PackStepsTest : public QObject {
    Q_OBJECT

    static constexpr int kLevels = 40;

    static QString nameOfLevel(int number) { return QString("level%1.json").arg(number); }

    static void raiseMoves(PackDriver& editor) {
        editor.expectForm([&] {
            editor.choose("bulk.moves.how", "Raise by");
            editor.type("bulk.moves", "3");
        });
        editor.run("pack.edit");
    }

    static int untouched(const PackDriver& editor) {
        int count = 0;
        for (int number = 1; number <= kLevels; ++number)
            count += bytesOf(editor.file(nameOfLevel(number))) == PackDriver::playable(number) ? 1 : 0;
        return count;
    }

    /// A step over every level that only writes down what it does, and that waits within its third file.
    struct HeldStep {
        explicit HeldStep(OpenPack& pack) {
            std::vector<FileChange> changes;
            for (const PackLevel& entry : pack.levels()) {
                const auto here = [this, name = entry.fileName()](Way) {
                    inTabs << name;
                    return std::optional<Error>();
                };
                const auto closed = [this](Way way, const PackFile&) {
                    written += way == Way::Forward ? 1 : -1;
                    if (++calls == 3) {
                        reached.release();
                        resume.acquire();
                    }
                    return std::optional<Error>();
                };
                changes.push_back({entry.path, here, closed});
            }
            pack.perform("Held", std::move(changes));
            reached.acquire();
        }

        QSemaphore reached;
        QSemaphore resume;
        std::atomic<int> calls = 0;
        std::atomic<int> written = 0;
        QStringList inTabs;
    };

private slots:
    void aStoredLevelComesBackWhole() {
        for (const QFileInfo& sample : QDir(":/samples").entryInfoList({"*.json"})) {
            const Level level = loadLevel(sample.filePath())->level;
            QVERIFY2(StoredLevel(level).whole() == level, qPrintable(sample.fileName()));
        }
        QCOMPARE(StoredLevel(presetLevel(Preset::Match3)).settings().board.pieces.cells().size(), 0U);
    }

    void aLargeEditShowsProgressAndUndoRestoresEveryByte() {
        PackDriver editor(kLevels);
        editor.openPack();
        raiseMoves(editor);
        editor.waitForBatch();
        QCOMPARE(editor.notice(), "Changed 40 levels.");
        QCOMPARE(editor.level().moves, 13);
        for (const PackLevel& entry : editor.desk().pack.levels()) {
            QCOMPARE(entry.level->settings().moves, 13);
            QCOMPARE(editor.saved(entry.fileName()).moves, 13);
        }
        editor.desk().pack.history().undo();
        QVERIFY(editor.shows("levels.writing"));
        QVERIFY(!editor.window().commands().action("pack.edit")->isEnabled());
        editor.waitForBatch();
        QCOMPARE(untouched(editor), kLevels);
        QCOMPARE(editor.desk().pack.levels().back().level->settings().moves, 10);
        QVERIFY(!editor.shows("levels.writing"));
    }

    void stepsThatAreAskedForMeanwhileKeepTheirOrder() {
        PackDriver editor(kLevels);
        editor.openPack();
        OpenPack& pack = editor.desk().pack;
        for (int edit = 0; edit < 2; ++edit) {
            raiseMoves(editor);
            editor.waitForBatch();
        }
        pack.history().setIndex(0);
        pack.history().redo();
        editor.waitForBatch();
        QCOMPARE(editor.saved(nameOfLevel(kLevels)).moves, 13);
        pack.history().undo();
        editor.waitForBatch();
        QCOMPARE(untouched(editor), kLevels);
    }

    void aCancelledStepIsWhatItHadWritten() {
        PackDriver editor(kLevels);
        editor.openPack();
        OpenPack& pack = editor.desk().pack;
        HeldStep step(pack);
        pack.writing().cancel();
        step.resume.release();
        editor.waitForBatch();
        QCOMPARE(step.written.load(), 3);
        step.inTabs.clear();
        pack.history().undo();
        QCOMPARE(step.inTabs.size(), 4);  // The open level too. So few are done at once.
        pack.history().redo();
        QCOMPARE(step.inTabs.size(), 8);
    }

    void aLevelThatIsOpenedMeanwhileIsChangedThroughItsTab() {
        PackDriver editor(kLevels);
        editor.openPack();
        HeldStep step(editor.desk().pack);
        editor.window().openPaths({editor.file(nameOfLevel(30))});
        step.resume.release();
        editor.waitForBatch();
        QCOMPARE(step.inTabs, QStringList({nameOfLevel(1), nameOfLevel(30)}));
        QCOMPARE(step.written.load(), kLevels - 2);
    }
};

MW_REGISTER_TEST(PackStepsTest)

}  // namespace mw

#include "pack_steps_test.moc"
