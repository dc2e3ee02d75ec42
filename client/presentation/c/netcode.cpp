#include <variant>

#include "../netcode/command_sender.hpp"
#include "../netcode/holding_queue.hpp"
#include "../netcode/relay_clock.hpp"
#include "../netcode/repeats.hpp"
#include "forestep.h"

using namespace forestep::presentation;

struct ForestepRelayClock : RelayClock {};
struct ForestepLossMeter : LossMeter {};
struct ForestepQueue : HoldingQueue<uint64_t> {};

/// The commands themselves stay with the caller.
struct ForestepSender : CommandSender<std::monostate> {
  RepeatTimer timer;
  std::vector<std::monostate> offered;
};

ForestepRelayClock* forestep_relay_clock_create() {
  return new ForestepRelayClock;
}

void forestep_relay_clock_destroy(ForestepRelayClock* clock) {
  delete clock;
}

void forestep_relay_clock_observe(ForestepRelayClock* clock, double departed, double arrived_in_match,
                                  double now) {
  clock->observe(Seconds{departed}, Seconds{arrived_in_match}, Seconds{now});
}

int32_t forestep_relay_clock_has_samples(const ForestepRelayClock* clock) {
  return clock->has_samples() ? 1 : 0;
}

double forestep_relay_clock_advance(ForestepRelayClock* clock, double now, int32_t at_rest,
                                    float uplink_loss) {
  return clock->advance(Seconds{now}, at_rest != 0, uplink_loss).count();
}

ForestepSender* forestep_sender_create() {
  return new ForestepSender;
}

void forestep_sender_destroy(ForestepSender* sender) {
  delete sender;
}

uint32_t forestep_sender_add(ForestepSender* sender, double now) {
  return sender->add({}, Seconds{now}).sequence;
}

int32_t forestep_sender_poll(ForestepSender* sender, double now, int32_t loss_pattern, uint32_t most,
                             uint32_t* first, uint32_t* count) {
  const auto loss = static_cast<LossPattern>(loss_pattern);
  *first = *count = 0;
  if (!sender->timer.take_turn(Seconds{now}, sender->has_new(), sender->has_repeats(), loss)) return 0;
  *first = sender->offer(sender->offered, most);
  *count = static_cast<uint32_t>(sender->offered.size());
  return 1;
}

void forestep_sender_accepted_through(ForestepSender* sender, uint32_t id) {
  sender->accepted_through(id);
}

void forestep_sender_confirm(ForestepSender* sender, uint32_t id) {
  sender->confirm(id);
}

ForestepLossMeter* forestep_loss_meter_create() {
  return new ForestepLossMeter;
}

void forestep_loss_meter_destroy(ForestepLossMeter* meter) {
  delete meter;
}

void forestep_loss_meter_arrived(ForestepLossMeter* meter, uint32_t serial) {
  meter->arrived(serial);
}

int32_t forestep_loss_meter_pattern(const ForestepLossMeter* meter) {
  return static_cast<int32_t>(meter->pattern());
}

float forestep_loss_meter_share(const ForestepLossMeter* meter) {
  return meter->lost_share();
}

ForestepQueue* forestep_queue_create() {
  return new ForestepQueue;
}

void forestep_queue_destroy(ForestepQueue* queue) {
  delete queue;
}

int32_t forestep_queue_accept(ForestepQueue* queue, uint32_t id, uint64_t command, double stamp,
                              double earliest, double now) {
  const auto stamped = stamp > 0 ? std::optional(Seconds{stamp}) : std::nullopt;
  return queue->accept(id, command, stamped, Seconds{earliest}, Seconds{now}) ? 1 : 0;
}

uint32_t forestep_queue_accepted_through(const ForestepQueue* queue) {
  return queue->accepted_through();
}

int32_t forestep_queue_take_due(ForestepQueue* queue, double start, double end, ForestepSealed* sealed) {
  const auto due = queue->take_due(Seconds{start}, Seconds{end});
  if (due) *sealed = {due->offset.count(), due->late.count(), due->command, due->sequence};
  return due ? 1 : 0;
}
