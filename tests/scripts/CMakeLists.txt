if(NOT UNIX)
  return()
endif()

foreach(test APackageThatAptDoesNotKnowIsNamedAndTheRestAreInstalled APackageWithNoCandidateIsNotAskedFor
             ACopyInstalledByHandStandsInForAnUnknownPackage StaleListsAreNotTakenForAMissingPackage
             NothingIsAskedOfAptWhenAllIsInstalled)
  add_test(NAME Packages.${test} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/packages_test.sh" ${test})
endforeach()
