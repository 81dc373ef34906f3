#pragma once

namespace mw::cli {

/// While it lives, a Windows console reads the output as UTF-8. Other systems' consoles do so anyway.
class Utf8Console {
public:
    Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    /// The console outlives the program, so it gets its own code page back.
    ~Utf8Console();

private:
    unsigned codePage_;
};

/// Stops Windows from putting a carriage return before each line feed of standard output.
void keepLineEndsAsWritten();

}  // namespace mw::cli
