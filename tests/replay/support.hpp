#pragma once

#include "client/view/player_view.hpp"
#include "shared/content/bundle.hpp"
#include "shared/replay/playback.hpp"
#include "shared/replay/writer.hpp"

namespace forestep::test {

/// Of any verb, the relay's too, with values from all over their ranges.
protocol::Order any_order(Random& random);

/// Such orders, and every frame's hash. With `opening`, the frames up to that one are left out.
replay::Replay made_up_replay(const content::Bundle& bundle, std::size_t people, FrameNumber last_frame,
                              FrameNumber opening = 0);

/// As seat 0 of such a replay might have seen it.
replay::Sight made_up_sight(const replay::Replay& replay);

replay::Writer::Sink into(Bytes& file);
Bytes file_of(const replay::Replay& replay);

/// Makes a player's pictures at these times from the replay's sight. The playback must be at its opening.
void see_again(replay::Playback& playback, std::span<const Time> times,
               const std::function<void(const view::Picture&)>& on_picture);

}  // namespace forestep::test
