# Whoever installs the package has no source folder in which to add the page.
if(CPACK_GENERATOR STREQUAL DEB AND NOT CPACK_MATCHWRIGHT_HAS_PAGE)
  message(FATAL_ERROR "The package includes the playable page, which this build lacks. Run app/add-page first.")
endif()
