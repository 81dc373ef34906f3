find_package(Qt6 REQUIRED COMPONENTS Test)

# Drives the real window. The benchmarks use it too.
add_library(matchwright_driver STATIC driver.cpp driver.h)
target_link_libraries(matchwright_driver PUBLIC matchwright_editor Qt6::Test)
target_compile_definitions(matchwright_driver PUBLIC MATCHWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(matchwright_driver PRIVATE <QtTest> <QtWidgets>)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(app_tests main.cpp ${tests})
set_target_properties(app_tests PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 4)
target_link_libraries(app_tests PRIVATE matchwright_driver)
target_precompile_headers(app_tests REUSE_FROM matchwright_driver)
set_target_properties(matchwright_driver app_tests PROPERTIES POSITION_INDEPENDENT_CODE OFF)
matchwright_optimize_lightly(matchwright_driver)
matchwright_optimize_lightly(app_tests)
add_test(NAME app COMMAND app_tests)
