find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg Concurrent)
