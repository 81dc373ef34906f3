find_package(Qt6 REQUIRED COMPONENTS Widgets Test)

add_executable(editor_bench frame.cpp)
target_link_libraries(editor_bench PRIVATE matchwright_driver benchmark::benchmark)
