#!/usr/bin/env bash
# Checks each promise of docs/host/fleet.md on a real Nomad, in a network namespace that has only loopback.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/tools/scripts/common.sh"
source "$root/tools/scripts/packages.sh"
source "$root/tools/scripts/fleet.sh"

if [[ ${1-} != --inside ]]; then
  (($# == 0)) || fail "check-fleet.sh takes no arguments; run ./run build first" 2
  [[ -x $build_dir/bin/forestep-lab ]] || fail "run ./run build first"
  need_packages iproute2:ip
  need_nomad
  namespaces=(--net)
  (($(id -u) == 0)) || namespaces+=(--map-root-user)
  exec unshare "${namespaces[@]}" "${BASH_SOURCE[0]}" --inside
fi

clean_up() {
  local pid
  for pid in "${players[@]}"; do kill "$pid" 2>/dev/null || true; done
  stop_fleet
}

# play NAME SECONDS [FLAG...]: knows only the fleet's address and key.
play() {
  HOME=$work "$build_dir/bin/forestep" --connect "$fleet_address" --headless --fps 15 --no-record --name "$1" \
    --seconds "${@:2}" >"$work/$1.log" 2>&1 &
  players[$1]=$!
}

# team PREFIX SECONDS ROOM: ten who ask at once.
team() { for seat in {0..9}; do play "$1$seat" "$2" --room "$3"; done; }

# finish NAME...
finish() {
  local name
  for name in "$@"; do
    wait "${players[$name]}" || fail "$name failed: $(tail -n 3 "$work/$name.log")"
    grep -Eq 'hashes agree to frame [1-9]' "$work/$name.log" || fail "$name: $(cat "$work/$name.log")"
    unset "players[$name]"
  done
}

# is_told NAME TEXT
is_told() {
  if wait "${players[$1]}"; then fail "$1 was not turned away"; fi
  unset "players[$1]"
  grep -qF "$2" "$work/$1.log" || fail "$1 was not told '$2': $(tail -n 3 "$work/$1.log")"
}

# relays_with PATTERN: the allocations in whose log it is, once there is one.
relays_with() {
  local try found
  for ((try = 0; try < 200; ++try)); do
    found=$(cd "$work/nomad/alloc" && grep -lE "$1" ./*/alloc/logs/relay.stderr.0 | cut -d/ -f2) && break
    sleep 0.1
  done
  [[ -n $found ]] || fail "no relay has logged $1"
  say "$found"
}

started() { relays_with "\"match_started\",\"room\":\"$1\".*\"count\":$2,"; }
same() { [[ $1 == "$2" ]] || fail "$3: '$1' is not '$2'"; }

# watch NAME: a spectator of the long match must be led to its relay.
watch() {
  play "$1" 1 --room long --spectate
  wait "${players[$1]}" || fail "$1 failed: $(tail -n 3 "$work/$1.log")"
  unset "players[$1]"
  same "$(relays_with "\"spectator_joined\".*\"$1\"")" "$long_relay" "the spectator's relay"
}

# load PLAYERS SECONDS-TO-JOIN
load() {
  "$build_dir/bin/forestep-lab" load --connect "$fleet_address" --players "$1" --join-seconds "$2" --seconds 2 --json \
    >"$work/load.json" 2>"$work/load.log" || fail "load failed: $(cat "$work/load.log")"
}
figure() { grep -Eom1 "\"$1\": *[0-9.]+" "$work/load.json" | sed 's/.*: *//; s/[.]0$//'; }

declare -A players
work=$(mktemp -d)
trap clean_up EXIT
trap 'exit 130' INT TERM HUP
ip link set lo up
need_nomad
printf 'version = 1\nplayers = 10\nlobby_wait = 3\nmax_connections_per_address = 4000\n' >"$work/server.toml"
start_fleet 7777

for name in Ada Bo Cy; do play "$name" 2 --quick; done
finish Ada Bo Cy
started 'quick-[0-9a-f]+' 3 >/dev/null
say "Three who knew only the address played one quick match."

team long 75 long
long_relay=$(started long 10)
same "$(relays_with '"joined","room":"long"')" "$long_relay" "the relays of one room"
say "Ten who asked at once were led to one relay, under the pinned key."

load 600 2
same "$(figure playing)" 600 "players in matches"
same "$(relays_with '"match_started","room":"load-' | sort)" "$(allocations relay | sort)" "relays with new rooms"
same "$(figure rooms_listed)" 61 "rooms in the list"
say "New rooms went to all three relays, and the list counted them all."

run_job -var relays=4
same "$(allocations relay | wc -l)" 4 "relays"
watch added
old_relays=$(allocations relay)
run_job -var relays=4 -var revision=2
same "$(relays_with '"draining"')" "$long_relay" "draining relays"
watch updated
team doomed 60 doomed
doomed_relay=$(started doomed 10)
[[ $old_relays != *$doomed_relay* ]] || fail "a new room went to an old relay"
say "Through an added relay and an update, the room stayed where it was, and new rooms went to new relays."

nomad alloc signal -s SIGKILL "$doomed_relay"
killed_at=$SECONDS
for seat in {0..9}; do is_told "doomed$seat" "the relay of this match has stopped"; done
say "A killed relay's players were told within $((SECONDS - killed_at + 1)) s."
team again 1 doomed
finish again{0..9}
nomad alloc signal -s SIGKILL "$(allocations door)"
watch reopened
say "They played again in the same room, and the address outlived its door."

kill -STOP "$agent"
play late 1 --room another
is_told late "cannot open or find rooms"
kill -0 "${players[long0]}" || fail "the long match ended before Nomad was stopped; this machine is too slow"
kill -CONT "$agent"
finish long{0..9}
if grep -E '"(away|reconnected|match_cut_short)","room":"long"' "$work"/nomad/alloc/*/alloc/logs/relay.stderr.0; then
  fail "the long match was disturbed"
fi
say "One match ran undisturbed through all that, and while Nomad was stopped."

load 2000 0
say "$(figure playing) players opened $(figure rooms) rooms, $(figure rooms_per_second) a second."
say "The fleet keeps its promises."
