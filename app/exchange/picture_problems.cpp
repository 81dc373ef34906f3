#include "app/exchange/picture_problems.h"

#include "app/io/picture_paths.h"
#include "app/render/picture_faults.h"

namespace mw {

std::vector<Problem> findProblemsWithPictures(const Level& level, const QString& folder, const ReviewOptions& options) {
    std::vector<Problem> problems = findProblems(level, options);
    for (const QString& fault : pictureFaults(pictureFiles(level), folder))
        problems.push_back({.code = "picture",
                            .message = fault.toStdString() + '.',
                            .fix = "Put a good file in its place, or choose another picture."});
    return problems;
}

}  // namespace mw
