find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Svg)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(programs ${PROJECT_BINARY_DIR}/bin)
set(data ${PROJECT_BINARY_DIR}/share/boxwright)
set(drive "")
set(environment QT_QPA_PLATFORM=offscreen SDL_AUDIODRIVER=dummy QTEST_FUNCTION_TIMEOUT=900000)
if(BOXWRIGHT_UNPACKED)
  # The tests for Windows run inside the unpacked zip, under Wine, where the root is the drive Z.
  set(programs ${BOXWRIGHT_UNPACKED})
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${programs})
  set(data ${programs})
  set_target_properties(boxwright_minimal PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${programs})
  set(drive Z:)
  list(APPEND environment QT_FORCE_STDERR_LOGGING=1 QT_QPA_FONTDIR=${drive}${programs}/fonts)
  list(TRANSFORM environment REPLACE "^QT_" WINEQT_) # Wine hides Qt's variables unless they have its prefix.
endif()
set(BOXWRIGHT_CORPUS ${PROJECT_SOURCE_DIR}/../shared/corpus CACHE PATH
    "Other people's files; the tests that read them are skipped if it is absent")
if(BOXWRIGHT_EDITOR AND first_engine STREQUAL box2d2 AND LINUX)
  file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
  add_executable(benchmarks EXCLUDE_FROM_ALL ${benchmarks})
  target_link_libraries(benchmarks PRIVATE test_support)
  add_dependencies(benchmarks boxwright)
  boxwright_compile_together(benchmarks)
  set_target_properties(benchmarks PROPERTIES AUTOMOC OFF)
  if(TARGET boxwright_runtime_box2d3)
    add_executable(benchmarks_box2d3 EXCLUDE_FROM_ALL benchmarks/box2d3/main.cpp benchmarks/runtime.cpp
      benchmarks/bare_world.cpp benchmarks/measure.cpp ../widgets/preview/run_log.cpp)
    target_link_libraries(benchmarks_box2d3 PRIVATE test_support_box2d3)
    set_target_properties(benchmarks_box2d3 PROPERTIES AUTOMOC OFF UNITY_BUILD ON)
    add_dependencies(benchmarks benchmarks_box2d3)
  endif()
endif()
if(NOT MSVC)
  add_compile_options(-O0) # They compile in half the time, and spend theirs in the product.
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-subobject-linkage) # It takes a suite that is compiled with others for a header.
endif()

# A library of test support, and what the programs that link it share.
function(boxwright_test_support name)
  cmake_parse_arguments(support "" "" "SOURCES;LIBRARIES;PRECOMPILED" ${ARGN})
  add_library(${name} STATIC ${support_SOURCES})
  boxwright_compile_together(${name})
  target_link_libraries(${name} PUBLIC ${support_LIBRARIES} Qt6::Test)
  target_compile_definitions(${name} PUBLIC
    SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}" CORPUS_DIR="${drive}${BOXWRIGHT_CORPUS}" BIN_DIR="${drive}${programs}"
    DATA_DIR="${drive}${data}" BOXWRIGHT_CLI="${drive}${programs}/boxwright$<$<BOOL:${WIN32}>:-cli.exe>")
  target_precompile_headers(${name} PRIVATE ${support_PRECOMPILED} <QTest>)
  set_target_properties(${name} PROPERTIES AUTOMOC OFF)
endfunction()

function(boxwright_test_program name suffix)
  add_executable(${name}${suffix} main.cpp ${ARGN})
  target_link_libraries(${name}${suffix} PRIVATE test_support${suffix})
  target_precompile_headers(${name}${suffix} REUSE_FROM test_support${suffix})
  # Suites share most of their templates, and six at a time still compile quickly after a change.
  set_target_properties(${name}${suffix} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6
    COMPILE_OPTIONS "$<TARGET_PROPERTY:test_support${suffix},COMPILE_OPTIONS>")
  foreach(file ${ARGN})
    get_filename_component(suite ${file} NAME_WE)
    add_test(NAME ${suite}${suffix} COMMAND ${name}${suffix} ${suite})
    set_tests_properties(${suite}${suffix} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900)
  endforeach()
endfunction()

# Each FOLDER/NAME_test.cpp is one suite. The one that replaces operator new needs a program of its own.
function(boxwright_test_programs suffix engine)
  set(suites ${ARGN})
  list(FILTER suites EXCLUDE REGEX "allocation_test|box2d[23]_test")
  if(NOT BOXWRIGHT_SANITIZE_THREADS)
    list(APPEND suites runtime/${engine}_test.cpp)
  endif()
  boxwright_test_program(suites "${suffix}" ${suites})
  boxwright_test_program(allocation_suite "${suffix}" runtime/allocation_test.cpp)
endfunction()

# Those in runtime/ run on each Box2D. The others expect 2.4, and without the editor only the core's are built.
file(GLOB runtime_suites CONFIGURE_DEPENDS runtime/*_test.cpp)
if(BOXWRIGHT_EDITOR AND first_engine STREQUAL box2d2)
  file(GLOB_RECURSE support CONFIGURE_DEPENDS support/*.cpp)
  file(GLOB suites CONFIGURE_DEPENDS */*_test.cpp)
  boxwright_test_support(test_support SOURCES ${support} LIBRARIES boxwright_app Boxwright::c
    PRECOMPILED ../widgets/precompiled.h support/window/driver.h)
else()
  file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
  file(GLOB suites CONFIGURE_DEPENDS geometry/*_test.cpp document/*_test.cpp exchange/*_test.cpp script/*_test.cpp)
  if(first_engine STREQUAL box2d3)
    set(suites)
  endif()
  list(APPEND suites ${runtime_suites})
  boxwright_test_support(test_support SOURCES ${support} LIBRARIES boxwright_script Boxwright::runtime Boxwright::c
    PRECOMPILED support/projects.h)
endif()
if(TARGET Qt6::Svg)
  target_link_libraries(test_support PUBLIC Qt6::Svg) # The import of SVG is compared with its drawing.
endif()
if(BOXWRIGHT_SANITIZE_THREADS)
  list(FILTER suites INCLUDE REGEX "jobs_test")
endif()
if(NOT UNIX)
  # These run programs that are installed only for Linux, such as Node.js, LÖVE, Chromium and CMake.
  list(FILTER suites EXCLUDE REGEX "/loaders/")
  list(FILTER suites EXCLUDE REGEX "saving_test") # It forks, kills and sets limits.
endif()
boxwright_test_programs("" ${first_engine} ${suites})

set(skipped_engines "")
if(TARGET boxwright_runtime_box2d3)
  boxwright_test_support(test_support_box2d3 SOURCES support/projects.cpp
    LIBRARIES boxwright_runtime_box2d3 boxwright_c_box2d3 boxwright_exchange PRECOMPILED support/projects.h)
  list(FILTER runtime_suites EXCLUDE REGEX "json_test|out_of_line_test")
  boxwright_test_programs(_box2d3 box2d3 ${runtime_suites})
  target_compile_definitions(test_support PUBLIC BOX2D3_DIR="${box2d3_DIR}")
elseif(first_engine STREQUAL box2d2)
  set(skipped_engines "Skipped the tests on Box2D 3, which is not on CMAKE_PREFIX_PATH.")
else()
  set(skipped_engines "Skipped the tests on Box2D 2.4, and with them those of the editor. It is not on CMAKE_PREFIX_PATH.")
endif()
if(skipped_engines)
  file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake "message(\"${skipped_engines}\")\n")
else()
  file(REMOVE ${PROJECT_BINARY_DIR}/CTestCustom.cmake)
endif()

set(CMAKE_AUTOMOC OFF)
if(BOXWRIGHT_EDITOR AND first_engine STREQUAL box2d2)
  add_subdirectory(released/programs/cpp)
  add_executable(screenshots EXCLUDE_FROM_ALL manual/screenshots.cpp)
  target_link_libraries(screenshots PRIVATE test_support)
  target_precompile_headers(screenshots REUSE_FROM test_support)
endif()

# Every build compiles it, so that it is linted. Only Clang can link it.
add_library(fuzz_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzz_entry PUBLIC test_support)
if(BOXWRIGHT_SANITIZE)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_entry)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
