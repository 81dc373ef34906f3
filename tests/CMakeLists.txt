find_package(GTest REQUIRED)

# As one unit, the tests would keep a single core busy for minutes.
set(MATCHWRIGHT_SMALL_UNITS ON)

add_executable(core_tests)
matchwright_add_folders(core_tests core reference)
target_link_libraries(core_tests PRIVATE matchwright_core matchwright_library GTest::gtest_main)
target_precompile_headers(core_tests PRIVATE <gtest/gtest.h>)
target_compile_definitions(core_tests PRIVATE MATCHWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(MATCHWRIGHT_SANITIZE OR MATCHWRIGHT_SANITIZE_THREADS)
  target_compile_definitions(core_tests PRIVATE MATCHWRIGHT_SANITIZED)
endif()
if(MATCHWRIGHT_SANITIZE_THREADS)
  # This test replaces the allocator, as ThreadSanitizer does.
  set_source_files_properties(core/modes/allocation_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
add_test(NAME core COMMAND core_tests)
add_subdirectory(fit)
add_subdirectory(pin)

if(MATCHWRIGHT_APP)
  # The system's Python comes first, since that is where its package manager puts jsonschema.
  find_program(MATCHWRIGHT_PYTHON NAMES python3 python HINTS /usr/bin REQUIRED)
  foreach(folder IN ITEMS io cli fuzz install app)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
      add_subdirectory(${folder})
    endif()
  endforeach()
  if(MATCHWRIGHT_PAGE)
    add_subdirectory(page)
  endif()
endif()

# The benchmarks are configured wherever Google Benchmark is, so that lint sees them, but built only on request.
if(MATCHWRIGHT_BENCH)
  find_package(benchmark REQUIRED)
else()
  find_package(benchmark QUIET)
  set(unless_asked_for EXCLUDE_FROM_ALL)
endif()
if(benchmark_FOUND AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/bench/CMakeLists.txt)
  add_subdirectory(bench ${unless_asked_for})
endif()
