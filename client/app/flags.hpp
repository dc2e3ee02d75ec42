#pragma once

// It pulls in CLI11, which is slow to compile: include it from one file.

#include "client/app/options.hpp"
#include "shared/os/log.hpp"
#include "shared/os/program.hpp"

namespace forestep::app {

inline void declare_flags(CLI::App& cli, Flags& flags) {
  // `./run play` puts its own flags first, for the player's to override.
  cli.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  const auto option = [&](const char* name, auto& value, const char* kind, const char* help) {
    return cli.add_option(name, value, help)->type_name(kind);
  };
  option(
      "--connect", flags.connect, "HOST[:PORT]",
      "Go straight to this server or invitation, not to the menu; when headless, 127.0.0.1:7777 by default");
  option("--map", flags.map, "NAME|FILE",
         "Go straight to a practice on this map, in which F5 reads its files again")
      ->excludes("--connect");
  option("--name", flags.name, "NAME", "Shown over your hero, instead of the name in the settings");
  option("--room", flags.room, "NAME", "Players of one match give the same room; main by default");
  option("--server-key", flags.server_key, "KEY", "Refuse a server that has another key");
  option("--password", flags.identity.password, "TEXT", "The room's; its first player sets it")
      ->envname("FORESTEP_PASSWORD");
  cli.add_flag("--spectate", flags.identity.spectates, "Watch the room's match");
  CLI::Option* const quick =
      cli.add_flag("--quick", flags.quick, "Join any public match, in place of --room");
  for (const char* other : {"--room", "--map", "--spectate"}) quick->excludes(other);
  option("--patience", flags.patience, "N",
         "Give up on a server that has been silent for N seconds; 75 by default")
      ->check(os::whole_number(1, 3600));
  option("--hero", flags.identity.hero, "KEY", "The hero to play, by the name of its file");
  option("--spell", flags.identity.spell, "NAME", "The spell to take, such as blink, sprint or remedy");
  option("--team", flags.team, "blue|orange", "The team to join, if it has room");
  option("--bots", flags.bots, "LEVEL",
         "How well bots play, from 1 to 3; the first in a room to name one sets it")
      ->check(os::whole_number(1, protocol::best_bot_level));
  option("--prediction", flags.prediction, "MODE", "How your hero is shown: off, threshold, classic or exact")
      ->capture_default_str();
  option("--remote", flags.remote, "STRATEGY",
         "How other units are shown: naive, reckoning, buffered or hybrid")
      ->capture_default_str();
  option("--net", flags.net, "PROFILE|FILE",
         "Simulate a link: lan, broadband, mobile, awful, bursty, spiky, lte, narrow, a Mahimahi pair or the "
         "output of ping");
  option("--record-link", flags.record_link, "FILE", "Save the link's delays and losses on exit, for --net");
  option("--tuning", flags.tuning, "FILE", "Saved tuning and link values; --net overrides the link");
  cli.add_flag("--overlay", flags.overlay, "Start with the overlays on");
  option("--inject-desync", flags.inject_desync, "N",
         "Spoil this client's world after N seconds, to see it found and repaired")
      ->check(os::whole_number(1, 86'400));
  option("--script", flags.script, "FILE",
         "Take input from a script; with -, from stdin, where each event has no time and acts in the next "
         "picture");
  cli.add_flag("--autopilot", flags.autopilot, "Let a bot play until somebody touches the controls");
  cli.add_flag("--headless", flags.headless, "Play in real time with no window, and print a summary");
  option("--fps", flags.fps, "N", "Pictures a second; by default the display's rate, or 60 when headless")
      ->check(os::whole_number(1, 1000));
  option("--seconds", flags.seconds, "N", "Quit this long after the match's first picture")
      ->check(os::whole_number(1, 86'400));
  option("--trace", flags.trace, "FILE", "Write every hero's positions in every picture, as CSV");
  option("--record", flags.record, "DIR",
         "Record matches here, not among the latest 100 in the user's data folder");
  cli.add_flag("--no-record", flags.no_record, "Record nothing");
  option("--log-level", flags.log_level, "NAME",
         "The least important lines in ~/.local/state/forestep/logs/client.log")
      ->check(CLI::IsMember(std::vector<std::string>(os::log_level_names.begin(), os::log_level_names.end())))
      ->capture_default_str();
  option("--screenshot", flags.screenshot, "FILE.png", "Save the last picture on exit, also when headless");
  CLI::Option* const replay = option("--replay", flags.replay, "FILE", "Watch a recorded match");
  for (const char* other :
       {"--connect", "--quick", "--map", "--spectate", "--script", "--autopilot", "--record-link"})
    replay->excludes(other);
  option("--from", flags.from, "SECONDS", "Begin the replay at this time of the match")
      ->check(os::whole_number(0, 86'400))
      ->needs(replay);
  option("--speed", flags.speed, "X", "Play the replay at 0.25, 0.5, 1, 2, 4, 8 or 16 times its speed")
      ->needs(replay);
  cli.add_flag("--as-played", flags.as_played, "Show the replay as the player who recorded it saw it")
      ->needs(replay);
  option("--demo", flags.demo, "FILE.gif", "Save a moving picture of three modes on one input, and exit");
  cli.add_flag("--benchmark", flags.benchmark,
               "Time the drawing of a team fight at 1280x720, or with --replay the seeks, and exit");
  option("--window", flags.window, "left|right", "Take this half of the screen");
  option("--pad", flags.pad, "N", "The gamepad to keep when there are several, from 0")
      ->check(os::whole_number(0, 15));
  cli.add_flag("--no-focus", flags.no_focus, "Open the window without taking the keyboard");
}

}  // namespace forestep::app
