#include <QApplication>
#include <QFileOpenEvent>

#include "app/widgets/keys.h"
#include "tests/app/driver.h"

namespace mw {

/// The keys do what they should on any system and layout, and nothing else.
class KeyboardTest : public QObject {
    Q_OBJECT

    /// `place` counts as X11 does.
    static void strike(QChar sign, quint32 place, Qt::KeyboardModifiers modifiers = {}) {
        QKeyEvent press(QEvent::KeyPress, sign.toUpper().unicode(), modifiers, place, 0, 0, sign);
        QApplication::sendEvent(QApplication::focusWidget(), &press);
    }

private slots:
    void enterHandsTheKeysBackToTheBoard() {
        Driver editor(Mode::Swap, {"1 2 1 2"});
        for (const char* field : {"moves", "width", "name"}) {
            editor.widget(field).setFocus();
            editor.keys("Ctrl+A 1 2 Return 3");
        }
        QCOMPARE(editor.level().moves, 12);
        QCOMPARE(editor.level().board.width(), 12);
        QCOMPARE(editor.level().name, "12");
        QCOMPARE(editor.workspace().brush().ink.token.color, 3);
        QCOMPARE(editor.document().history().count(), 3);
    }

    void soDoesAClickOnAnArrow() {
        Driver editor(Mode::Swap, {"1 2"});
        QWidget& moves = editor.widget("moves");
        moves.setFocus();
        QTest::mouseClick(&moves, Qt::LeftButton, {}, {moves.width() - 6, 6});
        editor.keys("3");
        QCOMPARE(editor.level().moves, 1);
    }

    void keysGoByTheirPlaceWhereTheLayoutLacksThem() {
#ifndef Q_OS_LINUX
        QSKIP("The places are those of X11.");
#endif
        Driver editor(Mode::Swap, {"1 2"});
        strike(u'é', 11);  // AZERTY
        QCOMPARE(editor.workspace().brush().ink.token.color, 2);
        editor.click({0, 0});
        strike(u'я', 52, Qt::ControlModifier);  // Russian
        QCOMPARE(editor.rows(), QStringList{"1 2"});
        strike(u'у', 26);
        QCOMPARE(editor.workspace().brush().tool, "eraser");
        strike(u'q', 56);  // A Latin letter is never taken for another.
        QCOMPARE(editor.workspace().brush().tool, "eraser");

        editor.widget("name").setFocus();
        strike(u'и', 56);
        strike(u'é', 11);
        QCOMPARE(editor.level().name, "иé");
        strike(u'ф', 38, Qt::ControlModifier);
        QCOMPARE(editor.widget<QLineEdit>("name").selectedText(), QString("иé"));
    }

    void noShortcutIsAnAltGrLetterOrTheSystemsOwn() {
        Driver editor;
        const QList<QKeySequence> reserved =
            QKeySequence::listFromString("Ctrl+H; Ctrl+M; Ctrl+Tab; Ctrl+Shift+Tab; Ctrl+Space");
        for (const QAction* action : editor.window().commands().actions())
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!keys[0].keyboardModifiers().testFlags(Qt::ControlModifier | Qt::AltModifier),
                         qPrintable(action->objectName()));
                QVERIFY2(!reserved.contains(shortcutsOf(keys.toString(), true).at(0)),
                         qPrintable(action->objectName()));
            }
    }

    void macOsIsLeftNoRoleToGuess() {
        Driver editor;
        for (const QAction* action : editor.window().commands().actions()) {
            const QString id = action->objectName();
            const QHash<QString, QAction::MenuRole> roles{{"file.quit", QAction::QuitRole},
                                                          {"help.about", QAction::AboutRole}};
            QCOMPARE(action->menuRole(), roles.value(id, QAction::NoRole));
        }
        for (const QMenu* menu : editor.window().findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
            QCOMPARE(menu->menuAction()->menuRole(), QAction::NoRole);
    }

    void theFinderOpensALevel() {
        Driver editor;
        QVERIFY(putFile(editor.path("level.json"), levelFile(Mode::Swap, {"4 5"})));
        QFileOpenEvent request(editor.path("level.json"));
        QApplication::sendEvent(qApp, &request);
        QTRY_VERIFY(editor.workspace().current() != nullptr);
        QCOMPARE(editor.rows(), QStringList{"4 5"});
    }
};

MW_REGISTER_TEST(KeyboardTest)

}  // namespace mw

#include "keyboard_test.moc"
