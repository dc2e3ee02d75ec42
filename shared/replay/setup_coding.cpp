#include "shared/replay/setup_coding.hpp"

#include "shared/content/bundle.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::replay {
namespace {

/// The fields of each format, for reading and writing. The types' own lists are the wire's, and may change.
/// `size` stands for the length of a list or the presence of an optional.
void code_setup(const Format& format, protocol::MatchSetup& setup, content::Bundle& bundle, const auto& field,
                const auto& size) {
  const auto maybe = [&](auto& value, const auto& code) {
    if (size(value.has_value() ? 1 : 0, 1) == 0) return;
    if (!value) value.emplace();
    code(*value);
  };
  const auto file = [&](content::TextFile& text_file) {
    field(text_file.name);
    field(text_file.text);
  };
  field(bundle.rules_version);
  if (format.has(FormatChange::view_delays)) field(bundle.max_compensation_ms);
  if (format.has(FormatChange::lateness)) {
    field(bundle.grace_ms);
    field(bundle.grace_near_enemies_ms);
  }
  field(setup.room);
  setup.names.resize(size(setup.names.size(), max_seats_in_a_file));
  setup.picks.resize(setup.names.size());
  for (std::size_t seat = 0; seat < setup.names.size(); ++seat) {
    field(setup.names[seat]);
    field(setup.picks[seat].team);
    field(setup.picks[seat].hero);
    if (format.has(FormatChange::spells)) field(setup.picks[seat].spell);
  }
  field(setup.bot_level);
  field(setup.seed);
  file(bundle.map);
  bundle.heroes.resize(size(bundle.heroes.size(), max_hero_files));
  for (content::TextFile& hero : bundle.heroes) file(hero);
  maybe(bundle.units, file);
  maybe(bundle.items, file);
  maybe(setup.opening, [&](protocol::Snapshot& opening) {
    field(opening.frame);
    field(opening.world);
  });
}

bool is_label(const std::string& text) {
  return text.size() <= max_label_bytes && is_printable(text);
}

}  // namespace

CodedSetup encode_setup(const protocol::MatchSetup& setup) {
  protocol::MatchSetup copy = setup;
  content::Bundle bundle = from_bytes<content::Bundle>(setup.content).value_or(content::Bundle{});
  CodedSetup coded{bundle.rules_version};
  ByteWriter writer(coded.bytes);
  code_setup(
      format_of(current_format_version), copy, bundle, [&](const auto& value) { writer.write(value); },
      [&](std::size_t size, std::size_t /*most*/) {
        writer.write(size);
        return size;
      });
  return coded;
}

protocol::MatchSetup decode_setup(ByteView bytes, const Format& format, std::uint32_t rules_version) {
  protocol::MatchSetup setup;
  content::Bundle bundle;
  ByteReader reader(bytes);
  code_setup(
      format, setup, bundle, [&](auto& value) { reader.read(value); },
      [&](std::size_t size, std::size_t most) {
        reader.read(size);
        if (size > most) throw BadInput("its setup has too many players or files");
        return size;
      });
  if (!reader.ok() || !reader.at_end()) throw BadInput("its setup is malformed");
  if (bundle.rules_version != rules_version)
    throw BadInput("its header and its setup name different rules versions");
  if (!is_label(setup.room) || !std::ranges::all_of(setup.names, is_label))
    throw BadInput("a name in it is too long, or not printable text");
  setup.content = to_bytes(bundle);
  if (setup.content.size() > max_content_bytes) throw BadInput("its map and hero data is too large");
  if (setup.opening &&
      (setup.opening->frame > max_frames || setup.opening->world.size() > max_opening_bytes)) {
    throw BadInput("its opening is too late or too large");
  }
  return setup;
}

}  // namespace forestep::replay
