cmake_minimum_required(VERSION 3.25)
include(core/runtime/cmake/Version.cmake)
project(Boxwright VERSION ${BOXWRIGHT_VERSION} LANGUAGES C CXX)

option(BOXWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(BOXWRIGHT_TESTS "Build the tests" ON)
option(BOXWRIGHT_EDITOR "Build the editor, and not only the core" ON)
option(BOXWRIGHT_SANITIZE "Build with Clang's address and undefined behavior sanitizers, and the fuzzer" OFF)
option(BOXWRIGHT_SANITIZE_THREADS "Build with ThreadSanitizer, and of the tests only those of jobs" OFF)
option(BOXWRIGHT_WASM "Build the runtime for WebAssembly too, if the toolchain is there" ON)
option(BOXWRIGHT_SMALL_UNITS "Compile folder by folder: slower at first, and quicker after a change" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BOXWRIGHT_WERROR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(data_folder share/boxwright)
if(WIN32)
  # The programs are at the top of the installed folder, beside the samples and the manual.
  set(data_folder .)
  foreach(kind BIN LIB INCLUDE)
    string(TOLOWER runtime/${kind} folder)
    set(CMAKE_INSTALL_${kind}DIR ${folder})
  endforeach()
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
  # Windows gives a thread 1 or 2 MB of stack, and Linux 8.
  add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

if(MSVC)
  add_compile_options(/utf-8 /bigobj /permissive- /W3)
else()
  # Clang counts changes of sign as -Wconversion and GCC does not; this makes them agree.
  add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC then collects no garbage in its first gigabyte, which saves it a tenth of its time.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:--param=ggc-min-heapsize=1000000>)
  # Otherwise, in position-independent code, it inlines no function that another file can call.
  add_compile_options(-fno-semantic-interposition $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endif()

# Linking is most of the wait after a small change, and mold does it several times as fast.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
if(HAS_MOLD AND LINUX)
  add_link_options(-fuse-ld=mold)
endif()

if(BOXWRIGHT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

if(BOXWRIGHT_SANITIZE_THREADS)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()

find_package(GEOS 3.10 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
# Lua must be built as C++, so that its errors run the destructors on their way.
find_path(LUA_INCLUDE_DIR lauxlib.h PATH_SUFFIXES lua5.4 lua-5.4 lua54 REQUIRED)
find_library(LUA_CXX_LIBRARY NAMES lua5.4-c++ lua54-c++ lua++5.4 lua-c++ REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent)

# Most of a compiler's time goes into the same headers and templates again and again, so a layer's sources are
# compiled and linted as one. A name that is local to a file must therefore be unique in its layer. The headers that
# follow the target are precompiled where there are several units to share them.
function(boxwright_compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(NOT BOXWRIGHT_SMALL_UNITS)
    return()
  endif()
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

# Each layer is a folder, and links only to the layers declared before it.
function(boxwright_layer name folder)
  cmake_parse_arguments(layer "" "" "COMMON_HEADERS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(boxwright_${name} STATIC ${sources})
  target_include_directories(boxwright_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(boxwright_${name} ${layer_UNPARSED_ARGUMENTS})
  boxwright_compile_together(boxwright_${name} ${layer_COMMON_HEADERS})
endfunction()

add_subdirectory(core/runtime)
get_property(engines GLOBAL PROPERTY BOXWRIGHT_ENGINES)
if(NOT engines)
  message(FATAL_ERROR "The editor needs Box2D 2.4 or 3.1. Put one or both on CMAKE_PREFIX_PATH.")
endif()
list(GET engines 0 first_engine)
add_subdirectory(core/engines)
boxwright_layer(geometry core/geometry PUBLIC Boxwright::level PRIVATE GEOS::geos_c boxwright_${first_engine})
boxwright_layer(document core/document PUBLIC boxwright_geometry PRIVATE nlohmann_json::nlohmann_json
  COMMON_HEADERS core/document/history.h)
boxwright_layer(explore core/explore PUBLIC boxwright_document COMMON_HEADERS core/document/history.h)
boxwright_layer(exchange core/exchange PUBLIC boxwright_explore Qt6::Gui PRIVATE ZLIB::ZLIB zstd::libzstd_shared
  COMMON_HEADERS core/document/history.h <QDir> <QImage>)
file(GLOB built_in_files CONFIGURE_DEPENDS resources/art/*.png resources/sounds/*.wav
  resources/starters/*.boxwright resources/web/*.js resources/page/*)
qt_add_resources(boxwright_exchange materials PREFIX / BASE resources FILES resources/materials/standard.boxwright
  resources/loaders/boxwright.mjs resources/loaders/boxwright.lua ${built_in_files})
qt_add_resources(boxwright_exchange kit PREFIX / BASE samples FILES samples/libraries/kit.boxwright)
boxwright_layer(script core/script PUBLIC boxwright_exchange boxwright_engines PRIVATE ${LUA_CXX_LIBRARY}
  COMMON_HEADERS core/document/history.h)
target_include_directories(boxwright_script SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
qt_add_resources(boxwright_script prelude PREFIX / BASE resources FILES resources/scripts/prelude.lua)

set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_NUMBERS -D_GLIBCXX_CONCEPTS) # Qt 6.4 cannot parse these.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Otherwise each layer would wait for those below it.
if(BOXWRIGHT_EDITOR)
  set(CMAKE_AUTOMOC ON)
  find_package(SDL2 2.0.14 REQUIRED)
  find_package(SDL2_mixer REQUIRED)
  boxwright_layer(widgets widgets PUBLIC boxwright_script Qt6::Widgets Qt6::Concurrent
    SDL2::SDL2 SDL2_mixer::SDL2_mixer COMMON_HEADERS widgets/precompiled.h)
  file(GLOB icons CONFIGURE_DEPENDS resources/icons/*)
  qt_add_resources(boxwright_widgets look PREFIX / BASE resources FILES resources/style.qss ${icons})

  boxwright_layer(app app PUBLIC boxwright_widgets COMMON_HEADERS widgets/precompiled.h)
  set_source_files_properties(app/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # It includes windows.h.
  # These layers spend their time in Qt and in the core, and compile a quarter faster like this.
  foreach(layer exchange widgets app)
    target_compile_options(boxwright_${layer} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
  endforeach()
  set(CMAKE_AUTOMOC OFF)
  add_executable(boxwright app/main.cpp)
  target_link_libraries(boxwright PRIVATE boxwright_app)
  target_compile_definitions(boxwright PRIVATE BOXWRIGHT_VERSION="${PROJECT_VERSION}")

  if(TARGET boxwright_wasm)
    add_dependencies(boxwright boxwright_wasm)
  endif()

  include(resources/desktop/package.cmake)

  add_subdirectory(samples/games/minimal)
  add_subdirectory(samples/games/c)
  find_package(SDL2_image QUIET)
  if(SDL2_image_FOUND)
    add_subdirectory(samples/games/sdl)
  endif()
endif()

if(BOXWRIGHT_TESTS)
  set(CMAKE_AUTOMOC ON)
  enable_testing()
  add_subdirectory(tests)
endif()
