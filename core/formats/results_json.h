#pragma once

#include <string_view>

#include "core/base/result.h"
#include "core/model/attempt.h"

namespace mw {

struct LoadedResults {
    static constexpr std::size_t kMostAttempts = 20'000;

    TesterResults results;
    std::vector<Error> faults;  ///< One for each attempt that cannot be read, and is left out.
    std::vector<std::string> notes;
    bool hadComments = false;
};

/// It fails only if the file as a whole cannot be read.
Result<LoadedResults> readResults(std::string_view bytes);

/// An attempt a line.
std::string writeResults(const TesterResults& results);

/// By its looks too, so that a file which is cut short is still known for what it is.
bool isResultsFile(std::string_view bytes);

/// The JSON Schema of a results file.
std::string resultsSchema();

}  // namespace mw
