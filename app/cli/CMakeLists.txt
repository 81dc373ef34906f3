add_executable(matchwright-cli)
matchwright_add_folders(matchwright-cli .)
# The macros of windows.h must not reach the other files.
set_source_files_properties(console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
matchwright_optimize_lightly(matchwright-cli)
target_link_libraries(matchwright-cli PRIVATE matchwright_exchange)
target_compile_definitions(matchwright-cli PRIVATE MATCHWRIGHT_VERSION="${PROJECT_VERSION}")
