if(MATCHWRIGHT_APP)
  add_subdirectory(editor)
  add_subdirectory(pack)
endif()
