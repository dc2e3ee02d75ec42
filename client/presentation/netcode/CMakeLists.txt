# The half of `exact` that is about time and packets. It needs only the standard library, so a relay and a
# simulation may use it too.
add_library(forestep_netcode STATIC relay_clock.cpp repeats.cpp)
add_library(Forestep::netcode ALIAS forestep_netcode)
set_target_properties(forestep_netcode PROPERTIES EXPORT_NAME netcode POSITION_INDEPENDENT_CODE ON)
target_compile_features(forestep_netcode PUBLIC cxx_std_20)
