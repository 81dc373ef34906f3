add_executable(core_bench advice.cpp moves.cpp links.cpp playtests.cpp workloads.cpp)
target_link_libraries(core_bench PRIVATE matchwright_core benchmark::benchmark_main)
target_compile_definitions(core_bench PRIVATE MATCHWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(plain_rules ../baseline/plain_rules.cpp)
