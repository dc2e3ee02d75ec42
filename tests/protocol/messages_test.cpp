#include "shared/protocol/messages.hpp"

#include <gtest/gtest.h>

namespace forestep::protocol {
namespace {

constexpr Order longest_order{Verb::cast, {4095}, 4, 255, 0xFFFFFFFF};

/// Each as large as it can get.
std::vector<Message> largest_messages() {
  const std::string name(max_name_bytes, 'n');
  const std::string text(max_chat_bytes, 't');
  const Bytes payload(max_payload_bytes, 7);
  constexpr std::uint32_t most = UINT32_MAX;
  return {Greeting{},
          Hello{version, name, name, most, true, {}, 255, 255, most, most},
          Refusal{Reason::room_full},
          Roster{Seat{9}, max_seats, std::vector(max_seats, name), UINT64_MAX, true,
                 std::vector<Standing>(max_seats), 255, true, most, most},
          ContentPart{most, most, payload},
          Input{most, most, most, std::vector(max_requests_per_input, Request{longest_order, Ticks::max()}),
                most, std::vector(max_hashes_per_input, most), most, 255, true},
          Update{most, {most, Time::max(), Time::max(), most}, most, most, {most, most}, most, payload, most},
          Goodbye{},
          RoomQuery{},
          RoomList{std::vector(max_listed_rooms, RoomSummary{name, 255, 255, true}), most},
          Talk{most, most, Remark{text}},
          Chat{most, most, std::vector(max_lines_per_chat, ChatLine{Seat{9}, name, text})}};
}

TEST(Messages, TheLargestOfEachKindFitsADatagramAndComesBackTheSame) {
  ASSERT_EQ(largest_messages().size(), std::variant_size_v<Message>);
  for (const Message& message : largest_messages()) {
    EXPECT_EQ(encode(decode(encode(message)).value()), encode(message));
  }
}

TEST(Messages, EveryTruncationAnExtraByteAndAnUnknownKindAreRefused) {
  for (const Message& message : largest_messages()) {
    Bytes bytes = encode(message);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      ASSERT_FALSE(decode(ByteView(bytes).first(size))) << message.index() << " cut to " << size;
    }
    bytes.push_back(0);
    EXPECT_FALSE(decode(bytes));
  }
  EXPECT_FALSE(decode(Bytes{std::variant_size_v<Message>}));
  EXPECT_FALSE(decode(encode(ContentPart{0, 0, Bytes(max_message_bytes)})));
}

TEST(Messages, EveryVersionCanReadTheStartOfAHelloAndARefusal) {
  EXPECT_EQ(std::get<Hello>(decode(Bytes{1, 99, 0xFF, 0xFF}).value()).protocol_version, 99);
  EXPECT_EQ(encode(Refusal{Reason::other_version, 99}), (Bytes{2, 0, 99}));
}

TEST(Frames, TheFullestFitsOneUpdate) {
  const Command command{Seat{9}, UINT32_MAX, frame_length - Ticks{1}, longest_order};
  EXPECT_LE(to_bytes(Frame{std::vector(max_seats * max_commands_per_seat_per_frame, command)}).size(),
            max_payload_bytes);
}

TEST(Frames, AreWellFormedOnlyInOrderAndWithinEveryRange) {
  const Command first{Seat{1}, 9, Ticks{0}};
  const Command second{Seat{0}, 1, Ticks{63}, longest_order};
  EXPECT_TRUE(is_well_formed({{first, second}}, 2));
  EXPECT_FALSE(is_well_formed({{second, first}}, 2));
  for (const Command& bad : {Command{Seat{2}}, Command{.offset = Ticks{64}}, Command{.offset = Ticks{-1}},
                             Command{.order = {Verb{9}}}, Command{.order = {Verb::move, {4096}}},
                             Command{.order = {Verb::cast, {}, 5}}}) {
    EXPECT_FALSE(is_well_formed({{bad}}, 2));
  }
}

}  // namespace
}  // namespace forestep::protocol
