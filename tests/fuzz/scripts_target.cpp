#include <glm/geometric.hpp>

#include "client/input/script_text.hpp"
#include "tests/fuzz/target.hpp"

namespace forestep::fuzz::scripts {
namespace {

void run(ByteView text) {
  const input::Script script = input::parse_script(as_text(text), "fuzz.txt");
  require(must_accept([&] { return input::parse_script(input::format_script(script), ""); }) == script,
          "a script reads back the same");
  input::ScriptPlayer player(script);
  for (const input::ScriptEvent& event : script) {
    const input::Intent intent = player.poll(event.time);
    require(glm::length(intent.stick) < 1.001F, "the stick is a direction");
    for (const input::SkillPress& cast : intent.casts)
      require(cast.slot >= 1 && cast.slot <= 3 && glm::length(cast.aim) < 1.001F,
              "a cast has a slot and a direction");
  }
  require(player.finished(), "a script ends with its last event");
}

std::vector<Bytes> seeds() {
  const std::string_view text =
      "version 1\n# a walk\n0 move 0.7071 -1e-3\n19.5 CAST 2 +1 0\r\n2400\tstop # here\n5000 quit\n";
  Bytes utf16{0xFF, 0xFE};
  for (const char letter : text) utf16.insert(utf16.end(), {static_cast<std::uint8_t>(letter), 0});
  return {as_bytes(text), utf16,
          as_bytes("\xEF\xBB\xBF"
                   "86400000 move -1000000 1000000")};
}

const Registration registration{{"scripts", run, seeds, mutate_text, 3000}};

}  // namespace
}  // namespace forestep::fuzz::scripts
