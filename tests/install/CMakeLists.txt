# A program without the sanitizers' runtime cannot load a library that was built with them.
if(UNIX AND NOT MATCHWRIGHT_SANITIZE)
  add_test(NAME install COMMAND ${MATCHWRIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_install.py)
  set_tests_properties(install PROPERTIES ENVIRONMENT MATCHWRIGHT_BUILD=${PROJECT_BINARY_DIR})
endif()
