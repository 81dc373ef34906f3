#pragma once

namespace mw {

/// Names the application, which decides where its settings are kept, and gives it its icon.
void describeApplication();

int runEditor(int argc, char** argv);

}  // namespace mw
