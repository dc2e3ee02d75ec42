#include "shared/protocol/messages.hpp"

#include <gtest/gtest.h>

#include "shared/core/random.hpp"

namespace forestep::protocol {
namespace {

constexpr Order longest_order{Verb::cast, {4095}, 4, 255, 0xFFFFFFFF, 0, 0, max_view_delay};

/// Each as large as it can get.
std::vector<Message> largest_messages() {
  const std::string name(max_name_bytes, 'n');
  const std::string text(max_chat_bytes, 't');
  const Bytes payload(max_payload_bytes, 7);
  constexpr std::uint32_t most = UINT32_MAX;
  std::vector requests(max_requests_per_input, Request{longest_order});
  for (std::size_t index = 0; index < requests.size(); index += 2) requests[index].stamp = Ticks::min();
  const Echo echo{most, Time::max(), Time::max(), most, LossPattern{255}};
  Sequences sequences;
  sequences.fill(most);
  return {Greeting{},
          Hello{version,
                name,
                name,
                most,
                true,
                {},
                255,
                255,
                most,
                most,
                true,
                Whence::match,
                UINT64_MAX,
                {most, most},
                Proof{},
                Proof{},
                echo},
          Refusal{Reason::room_full},
          Roster{Seat{9}, max_seats, std::vector(max_seats, name), UINT64_MAX, true,
                 std::vector<Standing>(max_seats), 255, true, most, most, true, UINT16_MAX, UINT64_MAX},
          ContentPart{{most, most, payload}, most},
          Input{most, most, most, requests, most, true, echo},
          Update{most, echo, most, most, payload, most, most},
          Goodbye{},
          RoomQuery{},
          RoomList{std::vector(max_listed_rooms, RoomSummary{name, 255, 255, true}), most},
          Talk{most, most, Remark{text}},
          Chat{most, most, std::vector(max_lines_per_chat, ChatLine{Seat{9}, name, text})},
          Report{most, most, std::vector(max_hashes_per_report, most), 255, true, most, true, most},
          Status{most,
                 most,
                 most,
                 most,
                 {most, most, most, UINT16_MAX},
                 Restore{most, most, most, sequences},
                 SnapshotRequest{most, most}},
          SnapshotPart{most, most, {most, most, payload}},
          Redirect{text, text, UINT16_MAX, UINT16_MAX}};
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
  EXPECT_FALSE(decode(encode(ContentPart{{0, 0, Bytes(max_message_bytes)}})));
}

TEST(Messages, EveryVersionCanReadTheStartOfAGreetingAHelloAndARefusal) {
  EXPECT_EQ(std::get<Greeting>(decode(Bytes{0, 99, 0xFF}).value()).protocol_version, 99);
  EXPECT_EQ(std::get<Hello>(decode(Bytes{1, 99, 0xFF, 0xFF}).value()).protocol_version, 99);
  EXPECT_EQ(encode(Refusal{Reason::other_version, 99}), (Bytes{2, 0, 99}));
}

TEST(Frames, TheFullestFitsOneUpdate) {
  Frame frame;
  for (std::uint8_t seat = 0; seat < max_seats; ++seat) {
    for (Sequence count = 1; count <= max_commands_per_seat_per_frame; ++count)
      frame.commands.push_back(
          {Seat{seat}, count * max_sequence_step, frame_length - Ticks{1}, longest_order});
  }
  Sequences latest{};
  Bytes bytes;
  pack(frame, latest, bytes);
  EXPECT_LE(bytes.size(), max_payload_bytes);
  EXPECT_TRUE(unpack(bytes, max_seats) == std::vector{frame});
}

TEST(Frames, ComeBackTheSameWithTheirNumbersAndAMoveTakesThreeBytes) {
  Random random{1};
  Sequences made{};
  Sequences packed{};
  Sequences unpacked{};
  for (int round = 0; round < 2000; ++round) {
    Frame frame;
    for (int offset = 0; offset < ticks_per_frame; offset += 2 + static_cast<int>(random.below(20))) {
      const auto seat = static_cast<std::uint8_t>(random.below(max_seats));
      const std::array orders{Order{},
                              Order{Verb::move, Angle::wrapped(static_cast<int>(random.below(4096)))},
                              longest_order, Order{Verb::away}};
      const Order& order = orders[random.below(orders.size())];
      made[seat] += order.is_relays() ? 0 : 1 + static_cast<Sequence>(random.below(2));
      frame.commands.push_back({Seat{seat}, made[seat], Ticks{offset}, order});
    }
    Bytes bytes;
    pack(frame, packed, bytes);
    Frame again = unpack(bytes, max_seats).value().at(0);
    renumber(again, unpacked);
    ASSERT_TRUE(again == frame) << round;
  }
  Bytes bytes;
  pack({{{Seat{9}, packed[9] + 1, Ticks{63}, {Verb::move, {4095}}}}}, packed, bytes);
  EXPECT_EQ(bytes.size(), 1 + 3);
}

TEST(Secrets, AProofAnswersOnlyItsOwnChallengeAndNamesOnlyItsOwnSecret) {
  const Key secret = random_key();
  const Key challenge = random_key();
  Proof proof = prove(secret, challenge, {});
  EXPECT_TRUE(answers(proof, challenge, {}));
  EXPECT_FALSE(answers(proof, random_key(), {}));
  EXPECT_FALSE(answers(proof, challenge, random_key()));
  EXPECT_EQ(prove(secret, random_key(), {}).identity, proof.identity);
  EXPECT_NE(proof.identity, secret);
  proof.signature = prove(random_key(), challenge, {}).signature;
  EXPECT_FALSE(answers(proof, challenge, {}));
}

TEST(Frames, AreWellFormedOnlyInOrderAndWithinEveryRange) {
  const Command first{Seat{1}, 9, Ticks{0}};
  const Command second{Seat{0}, 1, Ticks{63}, longest_order};
  EXPECT_TRUE(is_well_formed({{first, second}}, 2));
  EXPECT_FALSE(is_well_formed({{second, first}}, 2));
  for (const Command& bad : {Command{Seat{2}}, Command{.offset = Ticks{64}}, Command{.offset = Ticks{-1}},
                             Command{.order = {Verb{11}}}, Command{.order = {Verb::move, {4096}}},
                             Command{.order = {Verb::cast, {}, cast_slots}}}) {
    EXPECT_FALSE(is_well_formed({{bad}}, 2));
  }
}

}  // namespace
}  // namespace forestep::protocol
