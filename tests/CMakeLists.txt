find_package(GTest REQUIRED)

add_executable(core_tests)
matchwright_add_folders(core_tests core reference)
target_link_libraries(core_tests PRIVATE matchwright_core GTest::gtest_main)
target_precompile_headers(core_tests PRIVATE <gtest/gtest.h>)
target_compile_definitions(core_tests PRIVATE MATCHWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME core COMMAND core_tests)
