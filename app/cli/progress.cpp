#include "app/cli/progress.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mw::cli {
namespace {

constexpr int kBarWidth = 30;
constexpr std::size_t kTitleWidth = 32;

std::atomic<bool> interrupted = false;

void onInterrupt(int number) {
    interrupted = true;
    std::signal(number, SIG_DFL);
}

}  // namespace

void catchInterrupts() {
    std::signal(SIGINT, onInterrupt);
}

bool wasInterrupted() {
    return interrupted;
}

ProgressBar::ProgressBar(std::string title) : title_(std::move(title)), onTerminal_(isatty(fileno(stderr)) != 0) {
    // A bar that wraps could not be drawn over.
    if (title_.size() > kTitleWidth) title_.clear();
}

ProgressBar::~ProgressBar() {
    if (drawn_) std::cerr << '\r' << std::string(kBarWidth + kTitleWidth + 12, ' ') << '\r' << std::flush;
}

void ProgressBar::show(double share) {
    const auto now = std::chrono::steady_clock::now();
    if (!onTerminal_ || now - lastDrawn_ < std::chrono::milliseconds(100)) return;
    lastDrawn_ = now;
    drawn_ = true;
    share = std::clamp(share, 0.0, 1.0);
    const auto filled = static_cast<std::size_t>(share * kBarWidth);
    std::cerr << "\r[" + std::string(filled, '#') + std::string(kBarWidth - filled, '.') + "] " +
                     std::to_string(static_cast<int>(share * 100)) + "% " + title_
              << std::flush;
}

}  // namespace mw::cli
