cmake_minimum_required(VERSION 3.21)
project(Matchwright VERSION 1.0.0 DESCRIPTION "A level editor for match puzzle games" LANGUAGES C CXX)

option(MATCHWRIGHT_APP "Build the editor and the command line, which need Qt 6" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL)
  find_package(GTest QUIET)
endif()
include(CMakeDependentOption)
cmake_dependent_option(MATCHWRIGHT_TESTS "Build the tests, which need GoogleTest" "${GTest_FOUND}" PROJECT_IS_TOP_LEVEL OFF)
option(MATCHWRIGHT_BENCH "Build the benchmarks, which need Google Benchmark" OFF)
option(MATCHWRIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MATCHWRIGHT_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 $<$<BOOL:${MATCHWRIGHT_WERROR}>:/WX>)
else()
  # Designated initialisers that leave members at their defaults are deliberate.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${MATCHWRIGHT_WERROR}>:-Werror>)
  # -O3 doubles the build time and makes the engine no faster.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(MATCHWRIGHT_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# Adds every source file under the named folders to a target.
function(matchwright_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()

add_subdirectory(core)
if(MATCHWRIGHT_APP)
  add_subdirectory(app)
endif()
if(MATCHWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
