# shellcheck shell=bash
# `./run play`: a server and two clients, none of which outlives the script.

map=arena
both_flags=()
first_flags=()
headless=false
scripted=false
screenshot=${build_dir:?}/play.png
server_pid='' first_pid='' second_pid='' server_output=''

read_play_arguments() {
  if [[ ${1-} == study ]]; then
    map=yard
    both_flags=(--prediction classic --net mobile --overlay)
    shift
  elif (($#)) && [[ $1 != -* ]]; then
    map=$1
    shift
  fi
  while (($#)); do
    local flag=${1%%=*}
    case $flag in
      # Two clients cannot share a file, a name, a hero or a place.
      --trace | --screenshot | --script | --name | --hero | --window | --pad)
        local value=${1#*=}
        if [[ $1 != *=* ]]; then
          (($# > 1)) || fail "$flag needs a value" 2
          value=$2
          shift
        fi
        first_flags+=("$flag" "$value")
        if [[ $flag == --screenshot ]]; then screenshot=$value; fi
        if [[ $flag == --script ]]; then scripted=true; fi
        ;;
      --headless) headless=true ;;
      *) both_flags+=("$1") ;;
    esac
    shift
  done
}

has_display() { [[ -n ${DISPLAY-}${WAYLAND_DISPLAY-} || $(uname) == Darwin ]]; }

is_running() { [[ -n $1 ]] && kill -0 "$1" 2>/dev/null; }

# On SIGTERM a client writes its trace and screenshot; it gets ten seconds for that.
end_processes() {
  local pid tries
  for pid in "$@"; do
    if is_running "$pid"; then kill "$pid" 2>/dev/null || true; fi
  done
  for pid in "$@"; do
    for ((tries = 0; tries < 200; tries++)); do
      is_running "$pid" || break
      sleep 0.05
    done
    if is_running "$pid"; then kill -KILL "$pid" 2>/dev/null || true; fi
  done
}

clean_up() {
  trap '' INT TERM HUP
  end_processes "$first_pid" "$second_pid"
  end_processes "$server_pid"
  rm -f "$server_output"
}

# Sets `port`.
start_server() {
  local tries
  server_output=$(mktemp)
  "$build_dir/bin/forestep-server" --port 0 --players 2 --map "$map" --drain-deadline 0 >"$server_output" &
  server_pid=$!
  for ((tries = 0; tries < 600; tries++)); do
    port=$(sed -n 's/^listening on .*:\([0-9][0-9]*\)$/\1/p' "$server_output")
    [[ -z $port ]] || return 0
    if ! is_running "$server_pid"; then
      wait "$server_pid" || exit # it has said why
      break
    fi
    sleep 0.05
  done
  fail "the server did not start listening"
}

start_clients() {
  local client=("$build_dir/bin/forestep" --connect "127.0.0.1:$port")
  # On a map with one seat a side, the second to join is moved across.
  local first=(--name Ada --team blue) second=(--name Bo --team blue --autopilot)
  if $headless; then
    first+=(--headless --screenshot "$screenshot")
    second+=(--headless)
    if ! $scripted; then
      first+=(--autopilot --seconds 10)
      second+=(--seconds 10)
    fi
  else
    first+=(--window left --pad 0)
    second+=(--window right --pad 1 --no-focus)
  fi
  # Desktops give the focus to the newest window, so the player's opens last.
  "${client[@]}" "${second[@]}" ${both_flags[@]+"${both_flags[@]}"} &
  second_pid=$!
  sleep 0.5
  is_running "$second_pid" || wait "$second_pid" || exit # a bad flag is reported once
  # A job in the background would lose stdin, which `--script -` reads.
  "${client[@]}" "${first[@]}" ${both_flags[@]+"${both_flags[@]}"} ${first_flags[@]+"${first_flags[@]}"} <&0 &
  first_pid=$!
}

# Exits with a client's status as soon as one fails.
wait_for_clients() {
  while [[ -n $first_pid$second_pid ]]; do
    sleep 0.1
    if [[ -n $first_pid ]] && ! is_running "$first_pid"; then
      wait "$first_pid" || exit
      first_pid=''
      if $scripted; then end_processes "$second_pid"; fi
    fi
    if [[ -n $second_pid ]] && ! is_running "$second_pid"; then
      wait "$second_pid" || exit
      second_pid=''
    fi
  done
}

play() {
  trap clean_up EXIT
  trap 'exit 130' INT
  trap 'exit 143' TERM HUP
  if ! $headless && ! has_display; then
    say "There is no display, so two headless clients will play a short match."
    headless=true
  fi
  start_server
  $headless || say "You are Ada, on the left; Bo is on autopilot until somebody plays in that window."
  start_clients
  wait_for_clients
  if $headless; then say "Screenshot: $screenshot"; fi
}
