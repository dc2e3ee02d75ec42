#pragma once

// The ways to a server. Each throws std::runtime_error with a sentence for the player.

#include "client/match_source/server_session.hpp"
#include "client/ui/menu/state.hpp"

namespace forestep::source {

/// From an address as it was typed, and the key of `--server-key`. Throws BadInput, also if the two disagree.
net::Endpoint server_at(const std::string& address, const std::optional<net::ServerKey>& required_key);

/// To the server that the options name.
std::unique_ptr<ServerSession> open_session(SourceOptions options);
std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::JoinRoom& request);

// With a server of its own:
std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::Practise& request);
std::unique_ptr<ServerSession> open_session(SourceOptions options, menu::TakeLesson request);
std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::HostRoom& request);
std::unique_ptr<ServerSession> open_session(SourceOptions options, const relay::Continuation& moment);

/// Starts a practice afresh, with its files as they are now and the same picks. The old one is not touched.
std::unique_ptr<ServerSession> reload_practice(ServerSession& practice);

}  // namespace forestep::source
