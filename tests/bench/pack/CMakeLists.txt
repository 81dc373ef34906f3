# Programs of their own, so that the peak memory of each is its pack's alone.
add_executable(pack_bench pack_bench.cpp)
target_link_libraries(pack_bench PRIVATE matchwright_io benchmark::benchmark_main)
target_compile_definitions(pack_bench PRIVATE MATCHWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

find_package(Qt6 REQUIRED COMPONENTS Widgets Test)
add_executable(pack_edit_bench pack_edit_bench.cpp)
target_link_libraries(pack_edit_bench PRIVATE window_bench_main)
