#include "shared/net/endpoint.hpp"

#include <gmock/gmock.h>

#include "tests/core/fault_of.hpp"

namespace forestep::net {
namespace {

TEST(Endpoint, IsAHostWithAnOptionalPortAndKey) {
  EXPECT_EQ(to_text(parse_endpoint("localhost")), "localhost:7777");
  const std::string key = "00ff" + std::string(60, 'a');
  EXPECT_EQ(to_text(parse_endpoint("my-pc.lan:9#" + key)), "my-pc.lan:9#" + key);
  EXPECT_EQ(parse_endpoint("<http://a/#00FF" + std::string(30, 'A') + "\n" + std::string(30, 'a') + ">.").key,
            parse_server_key(key));
}

TEST(Endpoint, AnInvitationAlsoHoldsTheRoom) {
  Endpoint invitation = parse_endpoint("pc.lan:9#" + std::string(64, 'a'));
  invitation.room = "Пятница #1/2";
  const Endpoint pasted = parse_endpoint("<" + to_text(invitation) + ">.");
  EXPECT_EQ(pasted.room, invitation.room);
  EXPECT_EQ(pasted.key, invitation.key);
  EXPECT_EQ(pasted.port, 9);
}

TEST(Endpoint, IsFoundInWhatAChatMakesOfIt) {
  for (const char* text :
       {" 192.168.1.20:7001\r\n", "\"192.168.1.20:7001\"", "“192.168.1.20:7001”", "`192.168.1.20:7001`",
        "**192.168.1.20:7001**!", "(192.168.1.20:7001).", "<udp://192.168.1.20:7001>",
        "http://192.168.1.20:7001/", "192.168.1.20 : 7001", "192.168.1.20 7001", "192.168.1.20：7001。",
        "１９２．168。1.20:7001", "\uFEFF192.168.\u200B1.20:7001\u00A0", "\u200E192.168.001.020:7001\t"}) {
    EXPECT_EQ(to_text(parse_endpoint(text)), "192.168.1.20:7001") << text;
  }
}

TEST(Endpoint, AFaultIsNamed) {
  for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"a:", "needs a port from 1 to 65535"},
           {"a:0", "needs a port"},
           {"a:65536", "needs a port"},
           {"a:-1", "needs a port"},
           {"a:7x", "needs a port"},
           {":7", "names no host"},
           {" ", "names no host"},
           {"7777", "is only a port"},
           {"[::1]:7777", "IPv6"},
           {"fe80::1%eth0", "IPv6"},
           {"2001:db8:0:0:1:2:3:4", "IPv6"},
           {"1.2.3.4:7777:7777", "more than an address"},
           {"join me at 1.2.3.4:7777", "more than an address"},
           {"Address: 1.2.3.4:7777", "more than an address"},
           {"https://example.org:80/rooms/7?x=1", "more than an address"},
           {"192.168.1:7777", "cut short"},
           {"192.168.1.300", "from 0 to 255"},
           {"192.168.1.20.7777", "a colon goes before the port"},
           {"192,168,1,20", "has ',' in its host"},
           {"me@example.org", "has '@' in its host"},
           {"bücher.example", "has 'ü' in its host"},
           {"a#00ff…", "not '…'"},
           {"a#00ff", "has 64 characters, not 4"}}) {
    EXPECT_THAT(test::fault_of([address = text] { parse_endpoint(address); }), testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace forestep::net
