include(CMakePackageConfigHelpers)

set(config_dir ${CMAKE_INSTALL_DATADIR}/cmake/tercet)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/tercetConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(DIRECTORY include/tercet DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS tercet EXPORT tercetTargets)
install(EXPORT tercetTargets NAMESPACE tercet:: DESTINATION ${config_dir})
install(FILES cmake/tercetConfig.cmake ${PROJECT_BINARY_DIR}/tercetConfigVersion.cmake
  DESTINATION ${config_dir})
