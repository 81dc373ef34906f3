foreach(name IN ITEMS export package play)
  add_test(NAME page_${name} COMMAND ${MATCHWRIGHT_PYTHON} -B -m unittest test_${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(page_${name} PROPERTIES ENVIRONMENT
    "MATCHWRIGHT_CLI=$<TARGET_FILE:matchwright-cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endforeach()
