add_library(fuzz_targets STATIC readers.cpp readers.h)
target_link_libraries(fuzz_targets PUBLIC matchwright_io)

add_executable(fuzz_tests finds_test.cpp)
target_link_libraries(fuzz_tests PRIVATE fuzz_targets GTest::gtest_main)
target_compile_definitions(fuzz_tests PRIVATE MATCHWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME fuzz_finds COMMAND fuzz_tests)

# Only clang can link it: see run.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
