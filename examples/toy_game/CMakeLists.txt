# A project of its own: copy this folder anywhere. docs/borrow/library.md goes through it.
cmake_minimum_required(VERSION 3.22)
project(ToyGame LANGUAGES CXX)

find_package(Forestep 0.1 REQUIRED)

add_executable(toy_game main.cpp)
target_link_libraries(toy_game PRIVATE Forestep::presentation)
