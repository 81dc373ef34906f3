# A program of its own, so that its peak memory is the pack's alone.
add_executable(pack_bench pack_bench.cpp)
target_link_libraries(pack_bench PRIVATE matchwright_io benchmark::benchmark_main)
target_compile_definitions(pack_bench PRIVATE MATCHWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
