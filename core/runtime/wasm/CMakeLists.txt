# Builds the C interface for WebAssembly, with Box2D 2.4 inside. Without the toolchain, it says so and adds no target.
set(BOXWRIGHT_BOX2D_SOURCE ${PROJECT_SOURCE_DIR}/build-sources/box2d CACHE PATH "The source of Box2D 2.4, for WebAssembly")
if(NOT data_folder)
  set(data_folder share/boxwright)
endif()
find_program(BOXWRIGHT_WASM_COMPILER NAMES clang++-19 clang++)
set(compile ${BOXWRIGHT_WASM_COMPILER} --target=wasm32-wasi -std=c++20 -O2 -fno-exceptions -fno-rtti -ffp-contract=off
  -fno-c++-static-destructors -DNDEBUG)

set(probe ${CMAKE_CURRENT_BINARY_DIR}/probe)
file(WRITE ${probe}.cpp "#include <string>\nint main() { return std::stoi(\"0\"); }\n")
execute_process(COMMAND ${compile} ${probe}.cpp -o ${probe}.wasm RESULT_VARIABLE probe_status OUTPUT_QUIET ERROR_QUIET)
if(NOT probe_status EQUAL 0 OR NOT EXISTS ${BOXWRIGHT_BOX2D_SOURCE}/include/box2d/b2_world.h)
  message(STATUS "Boxwright: without clang for wasm32-wasi and BOXWRIGHT_BOX2D_SOURCE, pages cannot be published.")
  return()
endif()

# The system's other headers are for another machine, so this library's get a folder to themselves.
find_path(BOXWRIGHT_JSON_HEADERS nlohmann/json.hpp REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${BOXWRIGHT_JSON_HEADERS}/nlohmann ${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann SYMBOLIC)
list(APPEND compile -DBOXWRIGHT_BOX2D=2 -I${runtime_folder}/include -I${runtime_folder}/../..
  -isystem ${BOXWRIGHT_BOX2D_SOURCE}/include -isystem ${CMAKE_CURRENT_BINARY_DIR}/include)

# Compiles the sources as one, and adds the result to `objects`.
function(boxwright_add_wasm_unit name)
  cmake_parse_arguments(unit "" "" "SOURCES;FLAGS" ${ARGN})
  set(base ${CMAKE_CURRENT_BINARY_DIR}/${name})
  list(TRANSFORM unit_SOURCES REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" text ${unit_SOURCES})
  file(CONFIGURE OUTPUT ${base}.cpp CONTENT "${text}" @ONLY)
  add_custom_command(OUTPUT ${base}.o COMMAND ${compile} ${unit_FLAGS} -MD -MF ${base}.d -c ${base}.cpp -o ${base}.o
    DEPENDS ${base}.cpp DEPFILE ${base}.d COMMENT "Building ${name} for WebAssembly" VERBATIM)
  set(objects ${objects} ${base}.o PARENT_SCOPE)
endfunction()

file(GLOB box2d_sources ${BOXWRIGHT_BOX2D_SOURCE}/src/collision/*.cpp ${BOXWRIGHT_BOX2D_SOURCE}/src/common/*.cpp
  ${BOXWRIGHT_BOX2D_SOURCE}/src/dynamics/*.cpp)
file(GLOB engine_sources CONFIGURE_DEPENDS ${runtime_folder}/engine/box2d2/*.cpp)
boxwright_add_wasm_unit(box2d SOURCES ${box2d_sources} FLAGS -w -I${BOXWRIGHT_BOX2D_SOURCE}/src)
boxwright_add_wasm_unit(sines SOURCES ${runtime_folder}/sines/sines.cpp FLAGS -fno-builtin-sinf -fno-builtin-cosf)
boxwright_add_wasm_unit(level SOURCES ${level_sources} FLAGS -Os)
boxwright_add_wasm_unit(logic SOURCES ${logic_sources} ${engine_sources})
boxwright_add_wasm_unit(c SOURCES ${c_sources} FLAGS -Os)

boxwright_list_c_functions(exports)
list(TRANSFORM exports PREPEND "-Wl,--export=")
set(wasm ${PROJECT_BINARY_DIR}/share/boxwright/web/boxwright.wasm)
add_custom_command(OUTPUT ${wasm} DEPENDS ${objects} COMMENT "Linking boxwright.wasm" VERBATIM
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/share/boxwright/web
  COMMAND ${BOXWRIGHT_WASM_COMPILER} --target=wasm32-wasi -mexec-model=reactor ${objects} -o ${wasm} ${exports}
    -Wl,--export=malloc,--export=free,--strip-all,--stack-first,-z,stack-size=1048576)
add_custom_target(boxwright_wasm ALL DEPENDS ${wasm})
install(FILES ${wasm} DESTINATION ${data_folder}/web)
