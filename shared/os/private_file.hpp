#pragma once

#include <filesystem>
#include <string_view>

namespace forestep::os {

/// Makes a file that only its owner can read, and its folder if need be. The file appears whole or not at
/// all, and one that is there already, or that another process makes meanwhile, is left as it is. Throws
/// std::runtime_error, naming the file and the cause.
void create_private_file(const std::filesystem::path& path, std::string_view contents);

}  // namespace forestep::os
