# The playable page and the npm package. Both hold the module, which a build of its own makes with Emscripten.
include(ExternalProject)

find_program(MATCHWRIGHT_EMCMAKE emcmake REQUIRED)
find_program(MATCHWRIGHT_ESBUILD esbuild REQUIRED)
find_program(MATCHWRIGHT_TSC tsc REQUIRED)
find_path(MATCHWRIGHT_JSON_HEADERS nlohmann/json.hpp REQUIRED)

set(module ${PROJECT_BINARY_DIR}/wasm)
set(wrapper ${PROJECT_SOURCE_DIR}/core/wasm)
set(package ${PROJECT_BINARY_DIR}/npm)
# Where the programs look for it, as seen from their bin/.
set(page ${PROJECT_BINARY_DIR}/share/matchwright/page)

# Debian's Emscripten finds its own Node modules only with this, when Node is not Debian's.
set(with_modules ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
ExternalProject_Add(matchwright_module SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${module}
  CONFIGURE_COMMAND ${CMAKE_COMMAND} -E env --unset=CFLAGS --unset=CXXFLAGS --unset=LDFLAGS
                    ${MATCHWRIGHT_EMCMAKE} ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> -G ${CMAKE_GENERATOR}
                    --log-level=WARNING -DCMAKE_BUILD_TYPE=MinSizeRel -DMATCHWRIGHT_APP=OFF -DMATCHWRIGHT_TESTS=OFF
                    -DMATCHWRIGHT_MODULE_ONLY=ON -DMATCHWRIGHT_JSON_HEADERS=${MATCHWRIGHT_JSON_HEADERS}
  BUILD_COMMAND ${with_modules} ${CMAKE_COMMAND} --build <BINARY_DIR>
  BUILD_ALWAYS ON BUILD_BYPRODUCTS ${module}/bin/module.js ${module}/bin/module.wasm INSTALL_COMMAND "")

file(GLOB wrapper_files CONFIGURE_DEPENDS ${wrapper}/package/*.js ${wrapper}/package/*.d.ts ${wrapper}/package/*.md)
configure_file(${wrapper}/package/package.json.in ${package}/package.json @ONLY)
add_custom_command(OUTPUT ${package}/browser.d.ts
  COMMAND ${MATCHWRIGHT_TSC} --project ${wrapper} --noEmit false --declaration --emitDeclarationOnly --outDir ${package}
  COMMAND ${CMAKE_COMMAND} -E copy ${wrapper_files} ${package}
  DEPENDS ${wrapper_files} ${wrapper}/tsconfig.json VERBATIM)
add_custom_command(OUTPUT ${package}/module.js ${package}/module.wasm
  COMMAND ${CMAKE_COMMAND} -E copy ${module}/bin/module.js ${module}/bin/module.wasm ${package}
  DEPENDS matchwright_module ${module}/bin/module.js ${module}/bin/module.wasm VERBATIM)

file(GLOB page_files CONFIGURE_DEPENDS *.js *.css *.html ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
add_custom_command(OUTPUT ${page}/page.js ${page}/page.css ${page}/page.html ${page}/module.wasm
  COMMAND ${MATCHWRIGHT_ESBUILD} page.js page.css --bundle --minify --target=es2020 --log-level=warning
          --loader:.svg=dataurl --alias:matchwright=${package}/rules.js --tsconfig=${wrapper}/tsconfig.json
          --outdir=${page}
  COMMAND ${CMAKE_COMMAND} -E copy page.html ${package}/module.wasm ${page}
  DEPENDS ${page_files} ${package}/browser.d.ts ${package}/module.js ${package}/module.wasm
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
add_custom_target(matchwright_page ALL DEPENDS ${page}/page.js)

# Pages must never be written with older rules than the programs have.
add_dependencies(matchwright matchwright_page)
add_dependencies(matchwright-cli matchwright_page)
