// The bytes of a slice. Those of a released format never change: the golden replays fail if they do.

#include "shared/replay/slice.hpp"

#include <bit>
#include <cmath>
#include <tuple>

#include "shared/replay/columns.hpp"

namespace forestep::replay {
namespace {

using protocol::Verb;

constexpr Duration longest_time = std::chrono::hours{6};
constexpr Bounds any_tick{-std::chrono::floor<Ticks>(longest_time).count(),
                          std::chrono::floor<Ticks>(longest_time).count()};

template <class T>
constexpr Bounds any_value{std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};

template <std::integral T>
void code_detail(auto& columns, T& value, Bounds range) {
  value = static_cast<T>(columns.number(Column::details, value, range));
}

void code_size(auto& columns, auto& list, std::size_t most = max_slice_entries) {
  list.resize(columns.number(Column::counts, std::ssize(list), {0, static_cast<std::int64_t>(most)}));
}

template <class T>
bool code_presence(auto& columns, Column column, std::optional<T>& value) {
  if (columns.number(column, value ? 1 : 0, {0, 1}) == 1 && !value) value.emplace();
  return value.has_value();
}

/// One of a run of numbers that rise. Any that are too high come back as one past the last frame.
void code_frame_number(auto& columns, FrameNumber& frame, FrameNumber last) {
  frame = static_cast<FrameNumber>(
      columns.number(Column::surprises, frame, {std::min(last, max_frames) + 1, max_frames + 1}));
}

std::int64_t steps_of(Duration duration, Duration step) {
  return (duration + (duration < Duration{0} ? -step : step) / 2) / step;
}

/// One of a run of moments that never fall.
void code_moment(auto& columns, Time& at, Time last) {
  at = moment_resolution * columns.number(Column::moments, steps_of(at, moment_resolution),
                                          {last / moment_resolution, longest_time / moment_resolution});
}

void code_time_near(auto& columns, Duration& time, Duration expected, Duration step) {
  time = step * columns.near(Column::moments, steps_of(time, step), steps_of(expected, step),
                             {-longest_time / step, longest_time / step});
}

void code_order(auto& columns, const Format& format, protocol::Order& order, Angle& stick,
                Ticks& view_delay) {
  const auto code = std::ranges::find(verbs_by_code, order.verb) - verbs_by_code.begin();
  order.verb = verbs_by_code[columns.number(Column::verbs, code, {0, format.verbs - 1})];
  switch (order.verb) {
    case Verb::move: stick = order.direction = columns.turn(order.direction, stick); break;
    case Verb::cast:
      order.direction = columns.turn(order.direction, stick);
      code_detail(columns, order.slot, {0, format.cast_slots - 1});
      code_detail(columns, order.reach_dm, any_value<std::uint8_t>);
      if (code_presence(columns, Column::details, order.target))
        code_detail(columns, *order.target, any_value<std::uint32_t>);
      if (format.has(FormatChange::view_delays)) {
        view_delay = order.view_delay = Ticks(columns.near(Column::details, order.view_delay.count(),
                                                           view_delay.count(), {0, max_view_delay.count()}));
      }
      break;
    case Verb::learn: code_detail(columns, order.slot, {0, format.skill_slots - 1}); break;
    case Verb::ping:
      code_detail(columns, order.x_dm, any_value<std::int16_t>);
      code_detail(columns, order.y_dm, any_value<std::int16_t>);
      [[fallthrough]];
    case Verb::buy:
    case Verb::sell: code_detail(columns, order.slot, any_value<std::uint8_t>); break;
    default: break;
  }
}

void code_setting(auto& columns, Setting& setting) {
  code_size(columns, setting.name, max_setting_name_bytes);
  for (char& letter : setting.name)
    letter = static_cast<char>(columns.bits(Column::details, static_cast<std::uint8_t>(letter), 1));
  setting.value = std::bit_cast<double>(
      columns.bits(Column::details, std::bit_cast<std::uint64_t>(setting.value), sizeof(double)));
}

void code_reading(auto& columns, LinkReading& reading) {
  for (std::chrono::milliseconds* time : {&reading.round_trip, &reading.margin})
    *time = std::chrono::milliseconds{columns.number(Column::details, time->count(), {0, 60'000})};
  for (std::uint8_t* loss : {&reading.loss_up_pct, &reading.loss_down_pct})
    *loss = static_cast<std::uint8_t>(columns.number(Column::details, *loss, {0, 100}));
}

bool is_sound(const Sight& sight, std::size_t seats) {
  return index_of(sight.seat) < seats &&
         std::ranges::none_of(sight.sent, &protocol::Order::is_relays, &Sending::order) &&
         std::ranges::all_of(sight.settings,
                             [](const Setting& setting) { return std::isfinite(setting.value); });
}

}  // namespace

void SliceCoder::code_command(auto& columns, protocol::Sequence& sequence, protocol::Order& order,
                              LastOfSeat& last) {
  code_order(columns, format_, order, last.stick, last.view_delay);
  last.sequence = sequence = static_cast<protocol::Sequence>(
      columns.near(Column::surprises, sequence, std::int64_t{last.sequence} + 1, any_value<std::uint32_t>));
}

void SliceCoder::code_sight(auto& columns, Sight& sight) {
  sight.seat =
      static_cast<Seat>(columns.number(Column::counts, index_of(sight.seat), any_value<std::uint8_t>));
  code_size(columns, sight.arrivals);
  for (Arrival& arrival : sight.arrivals) {
    code_frame_number(columns, arrival.frame, arrival_.frame);
    code_time_near(columns, arrival.at, arrival_.at + std::chrono::floor<Duration>(frame_length),
                   moment_resolution);
    arrival_ = arrival;
  }
  code_size(columns, sight.sent);
  for (Sending& sending : sight.sent) {
    code_moment(columns, sending.at, sending_.at);
    code_command(columns, sending.sequence, sending.order, own_);
    const Ticks expected = sending_.acts_at + std::chrono::round<Ticks>(sending.at - sending_.at);
    sending.acts_at =
        Ticks(columns.near(Column::moments, sending.acts_at.count(), expected.count(), any_tick));
    if (columns.number(Column::surprises, sending.stamp == Ticks{0} ? 1 : 0, {0, 1}) == 0) {
      sending.stamp =
          Ticks(columns.near(Column::surprises, sending.stamp.count(), sending.acts_at.count(), any_tick));
    }
    sending_ = sending;
  }
  code_size(columns, sight.offsets);
  for (ClockOffset& offset : sight.offsets) {
    code_moment(columns, offset.at, offset_.at);
    code_time_near(columns, offset.offset, offset_.offset, offset_resolution);
    offset_ = offset;
  }
  code_size(columns, sight.settings);
  for (Setting& setting : sight.settings) {
    code_moment(columns, setting.at, setting_at_);
    code_setting(columns, setting);
    setting_at_ = setting.at;
  }
  code_size(columns, sight.link);
  for (LinkReading& reading : sight.link) {
    code_moment(columns, reading.at, reading_at_);
    code_reading(columns, reading);
    reading_at_ = reading.at;
  }
}

void SliceCoder::code(auto& columns, Slice& slice, std::vector<Track>& tracks) {
  code_size(columns, slice.frames, max_slice_frames);
  const std::int64_t last_tick = std::ssize(slice.frames) * ticks_per_frame - 1;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    code_size(columns, tracks[seat], slice.frames.empty() ? 0 : max_slice_entries);
    Ticks last{0};
    for (protocol::Command& command : tracks[seat]) {
      command.seat = static_cast<Seat>(seat);
      last = command.offset =
          Ticks(columns.number(Column::ticks, command.offset.count(), {last.count(), last_tick}));
      code_command(columns, command.sequence, command.order, seats_[seat]);
      if (format_.has(FormatChange::lateness))
        command.late =
            Ticks(columns.number(Column::surprises, command.late.count(), {0, max_lateness.count()}));
    }
  }
  code_size(columns, slice.hashes);
  for (FrameHash& hash : slice.hashes) {
    code_frame_number(columns, hash.frame, hashed_);
    hash.hash = static_cast<protocol::ShortHash>(columns.bits(Column::hashes, hash.hash, 4));
    hashed_ = hash.frame;
  }
  if (code_presence(columns, Column::counts, slice.sight)) code_sight(columns, *slice.sight);
}

std::vector<Bytes> SliceCoder::encode(Slice slice) {
  std::vector<Track> tracks(seats_.size());
  Ticks start{0};
  for (const protocol::Frame& frame : slice.frames) {
    for (protocol::Command command : frame.commands) {
      command.offset += start;
      if (index_of(command.seat) < tracks.size()) tracks[index_of(command.seat)].push_back(command);
    }
    start += frame_length;
  }
  ColumnWriter columns;
  code(columns, slice, tracks);
  return columns.parts();
}

std::optional<Slice> SliceCoder::decode(ByteView bytes) {
  Slice slice;
  std::vector<Track> tracks(seats_.size());
  ColumnReader columns(bytes);
  code(columns, slice, tracks);
  if (!columns.was_sound() || (slice.sight && !is_sound(*slice.sight, seats_.size()))) return std::nullopt;

  for (const Track& track : tracks) {
    for (protocol::Command command : track) {
      protocol::Frame& frame = slice.frames[command.offset / frame_length];
      command.offset %= frame_length;
      frame.commands.push_back(command);
    }
  }
  for (protocol::Frame& frame : slice.frames) {
    // Stable, as the relay's own commands repeat a sequence number.
    std::ranges::stable_sort(frame.commands, {}, [](const protocol::Command& command) {
      return std::tuple(command.offset, command.seat, command.sequence);
    });
    frame.commands.shrink_to_fit();
  }
  return slice;
}

}  // namespace forestep::replay
