#pragma once

#include <QDialog>
#include <QListView>
#include <QTableView>

#include "app/io/files.h"
#include "app/io/level_files.h"
#include "app/pack/model/pack_desk.h"
#include "tests/app/driver.h"

namespace mw {

/// An editor, and a folder of levels named `level1.json` and so on.
class PackDriver : public Driver {
public:
    explicit PackDriver(int levels) {
        workspace().setOption("difficulty.pause", true);  // Or the open level is measured at some moment.
        QDir().mkpath(folder());
        for (int number = 1; number <= levels; ++number) write(QString("level%1.json").arg(number), playable(number));
    }

    /// Not in canonical form, so that any save shows.
    static QByteArray playable(int number) {
        return QString(R"({"mode": "swap", "name": "L%1", "colors": 4, "moves": 10,
            "goals": [{"type": "collect", "target": "1", "count": %2}],
            "board": {"pieces": ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?"]}})")
            .arg(number)
            .arg(40 + number)
            .toUtf8();
    }

    QString folder() const { return QDir(path({})).canonicalPath() + "/pack"; }
    QString file(const QString& name) const { return folder() + '/' + name; }
    void write(const QString& name, const QByteArray& bytes) const { QVERIFY(putFile(file(name), bytes)); }
    Level saved(const QString& name) const { return loadLevel(file(name))->level; }
    QStringList files() const { return QDir(folder()).entryList(QDir::Files); }

    PackDesk& desk() { return window().part<PackDesk>(); }
    void openPack() {
        window().openPaths({folder()});
        waitForReading();
        QTRY_VERIFY(shows("levels") || shows("levelTable"));
    }
    void waitForReading() { QTRY_VERIFY_WITH_TIMEOUT(!desk().pack.reading().isRunning(), 60'000); }
    void waitForBatch() { QTRY_VERIFY_WITH_TIMEOUT(desk().running() == nullptr, 60'000); }

    /// The names that the panel or else the table shows, with spaces between them.
    QString listed() {
        const QAbstractItemModel& model = *view().model();
        QStringList names;
        for (int row = 0; row < model.rowCount(); ++row) names << model.index(row, 1).data().toString();
        return names.join(' ');
    }
    QAbstractItemView& view() { return widget<QAbstractItemView>(shows("levels") ? "levels" : "levelTable"); }
    QPoint rowCenter(int row, int column = 1) { return view().visualRect(view().model()->index(row, column)).center(); }
    void clickRow(int row, Qt::KeyboardModifiers modifiers = {}, int column = 1) {
        view().setFocus();
        QTest::mouseClick(view().viewport(), Qt::LeftButton, modifiers, rowCenter(row, column));
    }
    /// The next dialog is filled in by `fill`, and then confirmed.
    void expectForm(const std::function<void()>& fill = [] {}) {
        expect([fill](QWidget& dialog) {
            fill();
            dynamic_cast<QDialog&>(dialog).accept();
        });
    }
    /// The next dialog is an account, whose text is put in `text`.
    void expectAccount(QString& text) {
        expectForm([this, &text] { text = widget("account").property("plainText").toString(); });
    }
};

}  // namespace mw
