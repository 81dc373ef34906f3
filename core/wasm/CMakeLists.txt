# The C interface as a WebAssembly module. A game needs neither the advice nor the checks of a design, so only
# what the interface reaches is compiled.
set(core ${PROJECT_SOURCE_DIR}/core)

# The host's include folder must not shadow Emscripten's own, so only nlohmann's part of it is made visible.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${MATCHWRIGHT_JSON_HEADERS}/nlohmann ${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann SYMBOLIC)
include_directories(SYSTEM ${CMAKE_CURRENT_BINARY_DIR}/include)
include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-include ${CMAKE_CURRENT_SOURCE_DIR}/bit_cast.h)

# These throw nothing. They are built without -fexceptions, which sends calls through JavaScript.
add_library(matchwright_wasm_rules OBJECT two_widths.cpp)
matchwright_add_folders(matchwright_wasm_rules ${core}/base ${core}/model ${core}/edit ${core}/rules ${core}/modes)
file(GLOB widths ${core}/modes/widths/*.cpp)
set_source_files_properties(${widths} PROPERTIES HEADER_FILE_ONLY ON)
set(analysis beam bot crew evaluation greedy hint outlook verify)
list(TRANSFORM analysis REPLACE "(.+)" "${core}/analysis/\\1.cpp")
file(GLOB player CONFIGURE_DEPENDS ${core}/analysis/player/*.cpp)
set_source_files_properties(${analysis} ${player} PROPERTIES UNITY_GROUP analysis)
target_sources(matchwright_wasm_rules PRIVATE ${analysis} ${player})

file(GLOB formats CONFIGURE_DEPENDS ${core}/formats/*.cpp)
set_source_files_properties(${formats} PROPERTIES UNITY_GROUP formats)
set_source_files_properties(${core}/formats/json_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_executable(matchwright_wasm ${core}/capi/matchwright.cpp ${formats})
matchwright_add_folders(matchwright_wasm ${core}/formats/codec ${core}/formats/exchange ${core}/formats/profile)
set_target_properties(matchwright_wasm PROPERTIES OUTPUT_NAME module)
target_compile_definitions(matchwright_wasm PRIVATE MATCHWRIGHT_VERSION="${PROJECT_VERSION}")
target_compile_options(matchwright_wasm PRIVATE -fexceptions)
target_link_libraries(matchwright_wasm PRIVATE matchwright_wasm_rules)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${core}/capi/matchwright.h)
file(STRINGS ${core}/capi/matchwright.h functions REGEX "^MW_API ")
string(REGEX MATCHALL "mw_[a-z_]+\\(" functions "${functions}")
list(TRANSFORM functions REPLACE "(.+)\\(" "_\\1")
list(JOIN functions "," functions)

# The loader is for a browser, and runs as it is in Node, since the wrapper hands it the module's bytes.
target_link_options(matchwright_wasm PRIVATE -fexceptions --no-entry
  -sEXPORTED_FUNCTIONS=_malloc,_free,${functions} -sEXPORTED_RUNTIME_METHODS=UTF8ToString
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary
  -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
