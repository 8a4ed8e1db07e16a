tercet_add_programs(*.cpp examples)

function(test_set_simulator name)
  add_test(NAME ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND bash tests/game/set_simulator_test.sh ${ARGN} $<TARGET_FILE:set_simulator>)
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  test_set_simulator(set_simulator)
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize") # Valgrind cannot run a sanitized program.
    test_set_simulator(set_simulator_valgrind valgrind)
  endif()
endif()
