if(MATCHWRIGHT_APP)
  add_subdirectory(editor)
endif()
