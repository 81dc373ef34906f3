#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/exchange/page/playable_page.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// The commands that export a playable page. tests/page plays the pages.
class PageTest : public QObject {
    Q_OBJECT

    static QJsonObject packIn(const QString& page) {
        const QString packed = QRegularExpression(R"(id="pack">([^<]*))").match(bytesOf(page)).captured(1);
        // qUncompress wants a size in front, and takes 0 for an unknown one.
        return QJsonDocument::fromJson(qUncompress(QByteArray(4, 0) + QByteArray::fromBase64(packed.toLatin1())))
            .object();
    }

    static QStringList levelsIn(const QString& page) {
        QStringList levels;
        for (const auto& level : packIn(page).value("levels").toArray())
            levels << QString::number(level.toObject().value("number").toInt()) +
                          level.toObject().value("name").toString();
        return levels;
    }

private slots:
    void init() {
        if (refusalOfPages()) QSKIP("This build lacks the page.");
    }

    void aPackGivesTheShownLevelsUnderTheirNumbers() {
        PackDriver editor(3);
        editor.openPack();
        editor.desk().setFilter("2-3");
        editor.expectFile(editor.path("play.html"));
        int most = 0;
        const Batch& batch = editor.desk().batch;
        const auto counting = connect(&batch, &Batch::progressed, this, [&] { most = std::max(most, batch.total()); });
        editor.run("pack.page");
        editor.waitForBatch();
        disconnect(counting);
        QCOMPARE(most, 2);
        QCOMPARE(editor.notice(), "Exported 2 levels to play.html");
        QCOMPARE(packIn(editor.path("play.html")).value("name").toString(), "pack");
        QCOMPARE(levelsIn(editor.path("play.html")), QStringList({"2L2", "3L3"}));
    }

    void aLevelNeedsNoPack() {
        PackDriver editor(1);
        editor.window().openPaths({editor.file("level1.json")});
        editor.expectFile(editor.path("one.html"));
        editor.run("file.export.web");
        editor.waitForBatch();
        QCOMPARE(levelsIn(editor.path("one.html")), QStringList({"1L1"}));
    }
};

MW_REGISTER_TEST(PageTest)

}  // namespace mw

#include "page_test.moc"
