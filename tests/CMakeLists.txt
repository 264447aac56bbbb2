find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(BOXWRIGHT_CORPUS ${PROJECT_SOURCE_DIR}/../shared/corpus CACHE PATH
    "Other people's files; the tests that read them are skipped if it is absent")
if(BOXWRIGHT_EDITOR AND LINUX)
  file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
  add_executable(benchmarks EXCLUDE_FROM_ALL ${benchmarks})
  target_link_libraries(benchmarks PRIVATE test_support)
  add_dependencies(benchmarks boxwright)
  boxwright_compile_together(benchmarks)
  set_target_properties(benchmarks PROPERTIES AUTOMOC OFF)
endif()
if(NOT MSVC)
  add_compile_options(-O0) # They compile in half the time, and spend theirs in the product.
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-subobject-linkage) # It takes a suite that is compiled with others for a header.
endif()

# Without the editor, only the core is tested.
if(BOXWRIGHT_EDITOR)
  file(GLOB_RECURSE support CONFIGURE_DEPENDS support/*.cpp)
  file(GLOB suites CONFIGURE_DEPENDS */*_test.cpp)
  set(tested boxwright_app)
  set(precompiled ../widgets/precompiled.h support/window/driver.h)
else()
  file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
  file(GLOB suites CONFIGURE_DEPENDS runtime/*_test.cpp geometry/*_test.cpp document/*_test.cpp exchange/*_test.cpp)
  set(tested boxwright_exchange Qt6::Svg)
  set(precompiled support/projects.h)
endif()

if(BOXWRIGHT_SANITIZE_THREADS)
  list(FILTER suites INCLUDE REGEX "jobs_test")
endif()

if(NOT UNIX)
  list(FILTER suites EXCLUDE REGEX "saving_test|changed_files_test") # They fork, kill and set limits.
endif()

add_library(test_support STATIC ${support})
boxwright_compile_together(test_support)
target_link_libraries(test_support PUBLIC ${tested} Qt6::Test)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" CORPUS_DIR="${BOXWRIGHT_CORPUS}" BIN_DIR="${PROJECT_BINARY_DIR}/bin")
target_precompile_headers(test_support PRIVATE ${precompiled} <QTest>)
set_target_properties(test_support PROPERTIES AUTOMOC OFF)

function(boxwright_test_program name)
  add_executable(${name} main.cpp ${ARGN})
  target_link_libraries(${name} PRIVATE test_support)
  target_precompile_headers(${name} REUSE_FROM test_support)
  # Suites share most of their templates, and six at a time still compile quickly after a change.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6
    COMPILE_OPTIONS "$<TARGET_PROPERTY:test_support,COMPILE_OPTIONS>")
  foreach(file ${ARGN})
    get_filename_component(suite ${file} NAME_WE)
    add_test(NAME ${suite} COMMAND ${name} ${suite})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000" TIMEOUT 900)
  endforeach()
endfunction()

# Each FOLDER/NAME_test.cpp is one suite. The one that replaces operator new needs a program of its own.
list(FILTER suites EXCLUDE REGEX "allocation_test")
boxwright_test_program(suites ${suites})
boxwright_test_program(allocation_suite runtime/allocation_test.cpp)

set(CMAKE_AUTOMOC OFF)
if(BOXWRIGHT_EDITOR)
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
