#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "shared/net/endpoint.hpp"
#include "shared/protocol/secrets.hpp"

namespace forestep::service {

/// The secret key in a key file's text. Throws BadInput, which never quotes the text.
protocol::Key parse_key_file(std::string_view saved);

/// Makes the file if there is none. Throws BadInput, naming it and the cause; a damaged one is left as it is.
protocol::Key load_or_create_key(const std::filesystem::path& file);

/// The same for `server.key` in the state folder. If none can be made there, it warns and gives a new key.
protocol::Key usual_key(const std::function<void(const std::string&)>& warn);

/// What friends paste, for a server that listens on `bound`: one for each of its first few addresses.
std::vector<net::Endpoint> invitations(const net::Endpoint& bound);

}  // namespace forestep::service
