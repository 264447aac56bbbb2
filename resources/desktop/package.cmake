# What `cmake --install` installs, and the Debian package that CPack makes of it. The runtime installs itself.
include(GNUInstallDirs)
if(WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/../windows/programs.cmake)
else()
  install(TARGETS boxwright RUNTIME DESTINATION bin)
  install(FILES LICENSE DESTINATION share/doc/boxwright RENAME copyright)
endif()
if(BOXWRIGHT_WINDOWS_PREFIX)
  include(${CMAKE_CURRENT_LIST_DIR}/../windows/bundle.cmake)
endif()
if(TARGET boxwright_second_engine)
  install(TARGETS boxwright_second_engine LIBRARY DESTINATION lib/boxwright RUNTIME DESTINATION .)
  set_target_properties(boxwright PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/boxwright")
endif()
# The program finds these from its own place.
install(DIRECTORY samples docs resources/schemas resources/loaders DESTINATION ${data_folder}
  PATTERN node_modules EXCLUDE PATTERN tables EXCLUDE)
# The samples and the manual name these by their places in the source.
install(DIRECTORY resources/schemas resources/loaders resources/love resources/web DESTINATION ${data_folder}/resources
  PATTERN tables EXCLUDE PATTERN *.wasm EXCLUDE)
install(FILES resources/scripts/boxwright.d.lua DESTINATION ${data_folder}/resources/scripts)
install(DIRECTORY core/runtime/include DESTINATION ${data_folder}/core/runtime)
install(FILES core/runtime/level/easing.cpp DESTINATION ${data_folder}/core/runtime/level)
install(FILES README.md DESTINATION ${data_folder})
if(UNIX AND NOT APPLE)
  install(FILES resources/desktop/boxwright.desktop DESTINATION share/applications)
  install(FILES resources/desktop/boxwright.xml DESTINATION share/mime/packages)
  install(FILES resources/icons/boxwright.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

# The build folder has the same layout.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/boxwright)
foreach(name samples docs README.md)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${PROJECT_BINARY_DIR}/share/boxwright/${name} SYMBOLIC COPY_ON_ERROR)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME boxwright)
set(CPACK_PACKAGE_CONTACT "The Boxwright developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Editor for the levels and bodies of Box2D games")
set(CPACK_PACKAGE_DESCRIPTION "Draw bodies, keyframe platforms, play the level in place, and export it.
Includes the runtime for C++, C, WebAssembly and LuaJIT, and loaders for planck and LÖVE.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter") # Loaded at run time, so not found by itself.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libbox2d-dev)
include(CPack)
