# A project of its own: copy this folder anywhere. docs/borrow/library.md goes through it.
cmake_minimum_required(VERSION 3.22)
project(Hovercraft LANGUAGES CXX)

find_package(Forestep 0.2 REQUIRED)

add_executable(hovercraft main.cpp)
target_link_libraries(hovercraft PRIVATE Forestep::presentation)
