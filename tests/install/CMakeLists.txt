# A program without the sanitizers' runtime cannot load a library that was built with them.
if(UNIX AND NOT MATCHWRIGHT_SANITIZE)
  add_test(NAME install COMMAND ${MATCHWRIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_install.py)
  set_tests_properties(install PROPERTIES ENVIRONMENT MATCHWRIGHT_BUILD=${PROJECT_BINARY_DIR})
  if(TARGET unity_package AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    set_target_properties(matchwright_static PROPERTIES EXCLUDE_FROM_ALL OFF)
    get_target_property(package unity_package PACKAGE_FOLDER)
    add_test(NAME unity COMMAND ${MATCHWRIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_unity.py)
    set_tests_properties(unity PROPERTIES
      ENVIRONMENT "MATCHWRIGHT_BUILD=${PROJECT_BINARY_DIR};MATCHWRIGHT_UNITY_PACKAGE=${package}")
  endif()
endif()
