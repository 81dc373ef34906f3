#include <QApplication>
#include <QTest>

#include "tests/app/driver.h"

/// `app_tests [Class [function]...] [options of Qt Test]`
int main(int argc, char* argv[]) {
    const mw::TestHome home;
    const QApplication application(argc, argv);
    mw::describeApplication();
    QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == mw::kPaintUntilKilled) return mw::paintUntilKilled(arguments.value(2));

    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int classes = 0;
    int failures = 0;
    for (const auto create : mw::testClasses()) {
        const std::unique_ptr<QObject> test(create());
        if (!only.isEmpty() && QString(test->metaObject()->className()).section(':', -1) != only) continue;
        ++classes;
        failures += QTest::qExec(test.get(), arguments);
    }
    if (classes == 0) qCritical("There is no test class named %s.", qPrintable(only));
    return classes > 0 && failures == 0 ? 0 : 1;
}
