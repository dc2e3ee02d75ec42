#pragma once

// The packets, and the whole server.

#include <forestep/presentation/netcode/holding_queue.hpp>
#include <forestep/presentation/netcode/repeats.hpp>

#include "game.hpp"

using namespace forestep::presentation;
using Ms = std::chrono::milliseconds;
using Queue = HoldingQueue<hover::Stick, Ms>;

struct Request {
  hover::Stick stick;
  std::optional<Ms> stamp;
};

struct Input {
  std::uint32_t serial = 0;
  Ms departed{0};  ///< on the client's clock
  std::size_t frames_run = 0;
  CommandId first = 0;
  std::vector<Request> requests{};
};

struct Update {
  Ms departed{0}, arrived{0};  ///< of the last Input; the second is on the match's clock
  CommandId accepted_through = 0;
  LossPattern loss{};
  float lost_share = 0;
  std::size_t first_frame = 0;
  std::vector<std::vector<Queue::Sealed>> frames{};  ///< all that the client may lack
};

struct Relay {
  hover::Link<Input> up{std::minstd_rand(1)};
  hover::Link<Update> down{std::minstd_rand(2)};
  Queue queue;
  LossMeter loss;
  Update next;

  void run(int now_ms) {
    const Ms open_frame{now_ms / hover::frame_ms * hover::frame_ms};
    if (open_frame.count() == now_ms && now_ms > 0) {
      auto& frame = next.frames.emplace_back();
      while (const auto due = queue.take_due(open_frame - Ms{hover::frame_ms}, open_frame))
        frame.push_back(*due);
    }
    for (Input& input : up.receive(now_ms)) {
      for (const Request& request : input.requests)
        queue.accept(input.first++, request.stick, request.stamp, open_frame, Ms{now_ms});
      loss.arrived(input.serial);
      for (; next.first_frame < input.frames_run; ++next.first_frame) next.frames.erase(next.frames.begin());
      next = {input.departed,   Ms{now_ms}, queue.accepted_through(), loss.pattern(), loss.lost_share(),
              next.first_frame, next.frames};
    }
    if (now_ms % (hover::frame_ms / 2) == 0 && next.arrived > Ms{0}) down.send(now_ms, next);
  }
};
