find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(BOXWRIGHT_CORPUS ${PROJECT_SOURCE_DIR}/../shared/corpus CACHE PATH
    "Other people's files; the tests that read them are skipped if it is absent")
if(BOXWRIGHT_EDITOR AND LINUX)
  file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
  add_executable(benchmarks EXCLUDE_FROM_ALL ${benchmarks})
  target_link_libraries(benchmarks PRIVATE boxwright_app)
  target_precompile_headers(benchmarks REUSE_FROM boxwright_widgets)
  add_dependencies(benchmarks boxwright)
  boxwright_compile_by_folder(benchmarks)
endif()
if(NOT MSVC)
  add_compile_options(-O0) # They compile in half the time, and spend theirs in the product.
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

if(NOT UNIX)
  list(FILTER suites EXCLUDE REGEX "saving_test") # It forks and kills.
endif()

add_library(test_support STATIC ${support})
boxwright_compile_by_folder(test_support)
target_link_libraries(test_support PUBLIC ${tested} Qt6::Test)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" CORPUS_DIR="${BOXWRIGHT_CORPUS}" BIN_DIR="${PROJECT_BINARY_DIR}/bin")
target_precompile_headers(test_support PRIVATE ${precompiled} <QTest>)

# Each FOLDER/NAME_test.cpp is one suite.
foreach(suite ${suites})
  get_filename_component(name ${suite} NAME_WE)
  add_executable(${name} ${suite})
  target_link_libraries(${name} PRIVATE test_support)
  target_precompile_headers(${name} REUSE_FROM test_support)
  set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "$<TARGET_PROPERTY:test_support,COMPILE_OPTIONS>")
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000" TIMEOUT 900)
endforeach()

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
