#include <QDropEvent>
#include <QMimeData>

#include "app/io/files.h"
#include "app/io/replay_files.h"
#include "core/formats/level_json.h"
#include "tests/app/drag_point.h"
#include "tests/app/driver.h"

namespace mw {
namespace {

/// Opens a preset from a file, plays three moves in the preview, and saves them. Returns the replay's path.
QString saveThreeMoves(Driver& editor, Preset preset) {
    editor.openFile("level.json", QByteArray::fromStdString(writeLevel(presetLevel(preset))));
    editor.keys("T");
    PlaySession& play = *editor.document().play();
    for (int move = 0; move < 3; ++move) play.play(play.lastGame().legalMoves().at(0));
    QString path = editor.path("game.replay.json");
    editor.expectFile(path);
    editor.run("replay.save");
    return path;
}

QString verdictOn(Driver& editor, const QString& path) {
    editor.window().openPaths({path});
    return editor.widget<QLabel>("replayVerdict").text();
}

QString verdictOnChanged(Driver& editor, const QString& path, const std::function<void(Replay&)>& change) {
    Replay replay = loadReplay(path)->replay;
    change(replay);
    const QString changed = editor.path("changed.json");
    return saveReplay(replay, changed) ? QString() : verdictOn(editor, changed);
}

}  // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedReplayOpensItsLevelInEveryMode() {
        for (const Preset preset : kPresets) {
            Driver editor;
            const QString path = saveThreeMoves(editor, preset);
            const Snapshot end = editor.document().play()->lastGame().snapshot();
            editor.keys("Ctrl+W");
            QMimeData files;
            files.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter(DragPoint(9, 9), Qt::CopyAction, &files, Qt::LeftButton, {});
            QDropEvent drop({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&editor.window(), &enter);
            QCoreApplication::sendEvent(&editor.window(), &drop);
            QTRY_VERIFY(editor.shows("replayVerdict"));
            QVERIFY(editor.widget<QLabel>("replayVerdict").text().contains("is verified. Unfinished after 3 moves"));
            QVERIFY(editor.document().play()->lastGame().snapshot() == end);
        }
    }

    void aFalseClaimAndAnIllegalMoveAreNamed() {
        Driver editor;
        const QString path = saveThreeMoves(editor, Preset::Match3);
        QVERIFY(verdictOnChanged(editor, path, [](Replay& it) {
                    it.score = 7;
                }).contains("is rejected: it claims the score 7"));
        const QString illegal = verdictOnChanged(editor, path, [](Replay& it) { it.moves[1] = Move::tap({0, 0}); });
        QVERIFY2(illegal.contains("move 2, 0,0, is illegal") && illegal.endsWith("holds 1 of its 3 moves."),
                 qPrintable(illegal));
    }

    void anUnverifiableReplayStillPlays() {
        Driver editor;
        const QString path = saveThreeMoves(editor, Preset::Blast);
        editor.type("name", "Renamed");
        QVERIFY(verdictOn(editor, path).contains("is verified"));
        QVERIFY(verdictOnChanged(editor, path, [](Replay& it) {
                    it.rulesVersion = 99;
                }).contains("cannot be verified: it was played under rules version 99"));
        editor.type("moves", "30");
        QVERIFY(!editor.shows("replayVerdict"));
        QVERIFY(verdictOn(editor, path).contains("cannot be verified"));
        QCOMPARE(editor.document().play()->moves().size(), 3U);
    }

    void theVerdictGoesWhenAnotherMoveIsMade() {
        Driver editor;
        verdictOn(editor, saveThreeMoves(editor, Preset::Blast));
        editor.keys("Home");
        QVERIFY(editor.shows("replayVerdict"));
        PlaySession& play = *editor.document().play();
        play.play(play.game().legalMoves().back());
        QVERIFY(!editor.shows("replayVerdict"));
    }

    void aMovedLevelIsAskedFor() {
        Driver editor;
        const QString path = saveThreeMoves(editor, Preset::Blast);
        editor.keys("Ctrl+W");
        QVERIFY(QFile::rename(editor.path("level.json"), editor.path("moved.json")));
        editor.expectFile(editor.path("moved.json"));
        QVERIFY(verdictOn(editor, path).contains("is verified"));
    }

    void aFaultyReplayAndAnOpenLevelsFileAreRefused() {
        Driver editor;
        saveThreeMoves(editor, Preset::Blast);
        const QByteArray level = bytesOf(editor.path("level.json"));
        editor.expectFile(editor.path("level.json"));
        editor.expectButton("Close");
        editor.run("replay.save");
        QCOMPARE(bytesOf(editor.path("level.json")), level);

        editor.expectButton("Close");
        editor.openFile("bad.json",
                        R"({"format": "matchwright-replay", "fingerprint": "0123456789abcdef", "seed": -1})");
        QVERIFY2(editor.dialogText().contains("seed"), qPrintable(editor.dialogText()));
    }
};

MW_REGISTER_TEST(ReplayTest)

}  // namespace mw

#include "replay_test.moc"
