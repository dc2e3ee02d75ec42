#pragma once

// The ways to a server. Each throws std::runtime_error with a sentence for the player.

#include "client/match_source/server_session.hpp"
#include "client/ui/menu/state.hpp"

namespace forestep::source {

/// To the server that the options name.
std::unique_ptr<ServerSession> open_session(SourceOptions options);
std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::JoinRoom& request);

// With a server of its own:
std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::Practise& request);
std::unique_ptr<ServerSession> open_session(SourceOptions options, const menu::HostRoom& request);
std::unique_ptr<ServerSession> open_session(SourceOptions options, const relay::Continuation& moment);

}  // namespace forestep::source
