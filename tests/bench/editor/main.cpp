// For the benchmarks that drive the real window.
#include <benchmark/benchmark.h>

#include <QApplication>

#include "tests/app/driver.h"

int main(int argc, char* argv[]) {
    benchmark::Initialize(&argc, argv);
    const mw::TestHome home;
    const QApplication application(argc, argv);
    mw::describeApplication();
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
