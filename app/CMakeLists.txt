find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg Concurrent)

add_subdirectory(io)
add_subdirectory(cli)
