#pragma once

#include <chrono>
#include <string>

namespace mw::cli {

/// From now on Ctrl+C asks the work to stop, and only a second one ends the program at once.
void catchInterrupts();
bool wasInterrupted();

/// A bar on standard error, if that is a terminal. It wipes itself away when it goes.
class ProgressBar {
public:
    explicit ProgressBar(std::string title);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// From 0 to 1. Not from two threads at once.
    void show(double share);

private:
    std::string title_;
    bool onTerminal_;
    bool drawn_ = false;
    std::chrono::steady_clock::time_point lastDrawn_ = std::chrono::steady_clock::now();
};

}  // namespace mw::cli
