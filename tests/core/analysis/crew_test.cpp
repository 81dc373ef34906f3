#include "core/analysis/crew.h"

#include <gtest/gtest.h>

#include <stdexcept>

namespace mw {
namespace {

TEST(Crew, EachRoundIsDoneOnceWhenItReturns) {
    Crew crew(4);
    std::vector<int> visits(50);
    for (int round = 1; round <= 2'000; ++round) {
        std::atomic<std::size_t> next = 0;
        crew.share([&](int /*worker*/) {
            for (std::size_t task = next++; task < visits.size(); task = next++) ++visits[task];
        });
        ASSERT_EQ(visits, std::vector<int>(visits.size(), round));
    }
}

TEST(Crew, WhatAHelperThrowsReachesTheCaller) {
    Crew crew(2);
    std::atomic<bool> hasCome = false;
    const auto failing = [&](int worker) {
        while (worker == 0 && !hasCome) std::this_thread::yield();
        if (worker == 0) return;
        hasCome = true;
        throw std::runtime_error("out of memory");
    };
    EXPECT_THROW(crew.share(failing), std::runtime_error);
    EXPECT_NO_THROW(crew.share([](int /*worker*/) {}));
}

}  // namespace
}  // namespace mw
