# shellcheck shell=bash
# A fleet on a Nomad of its own, on loopback. `work` is a temporary folder, which holds its server.toml.

fleet_tools=${root:?}/build-fleet/tools

need_nomad() {
  PATH=$fleet_tools/bin:$PATH
  [[ ! -x $fleet_tools/bin/nomad ]] || return 0
  has_program micromamba || fail "the fleet needs Nomad from conda-forge; install micromamba, and try again"
  say "Installing with micromamba: nomad=1.11.3"
  micromamba create --yes --quiet --prefix "$fleet_tools" --override-channels --channel conda-forge nomad=1.11.3 \
    >/dev/null || fail "micromamba could not install Nomad"
}

# allocations GROUP: the ids of those whose relay runs, draining or not.
allocations() {
  nomad job allocs -t '{{range .}}{{println .ID .TaskGroup .ClientStatus}}{{end}}' forestep |
    sed -n "s/ $1 running\$//p"
}

# run_job [-var NAME=VALUE...]: returns once all that it starts is healthy.
run_job() {
  nomad job run -var "server=${build_dir:?}/bin/forestep-server" -var "config=${work:?}/server.toml" \
    -var "nomad=$NOMAD_ADDR" -var bind=127.0.0.1 -var "port=$fleet_port" "$@" \
    "$root/packaging/fleet/forestep.nomad.hcl" >"$work/job.log" 2>&1 || fail "the job failed: $(tail -n 20 "$work/job.log")"
}

# start_fleet PORT: sets `fleet_address`, with the key.
start_fleet() {
  fleet_port=$1
  unset "${!NOMAD_@}" "${!CONSUL_@}" "${!VAULT_@}"
  export NOMAD_ADDR=http://127.0.0.1:14646 CHECKPOINT_DISABLE=1 DOCKER_HOST=unix://$work/none.sock
  sed "s|@FOLDER@|$work|" "$root/packaging/fleet/local-agent.hcl" >"$work/agent.hcl"
  # In a session of its own, or Ctrl-C would reach it before it has stopped the relays.
  setsid nomad agent -dev -config "$work/agent.hcl" >"$work/agent.log" 2>&1 &
  agent=$!
  wait_for_line "$work/agent.log" '/node registration complete/p' >/dev/null
  is_agent_up=true
  printf 'forestep secret server key 1\n%s\n' "$(od -An -N32 -vtx1 /dev/urandom | tr -d ' \n')" >"$work/server.key"
  nomad var put nomad/jobs/forestep "key=@$work/server.key" >/dev/null 2>&1 || fail "Nomad did not take the key"
  run_job -var relays=3
  fleet_address=127.0.0.1:$fleet_port#$(wait_for_line "$work/nomad/alloc/$(allocations door)/alloc/logs/door.stdout.0" 's/^server key //p')
}

stop_fleet() {
  local id
  if ${is_agent_up:-false}; then
    kill -CONT "$agent"
    nomad job stop -detach forestep >/dev/null || true
    for id in $(allocations relay); do nomad alloc signal -s SIGINT "$id" >/dev/null 2>&1 || true; done
  fi
  if [[ -n ${agent-} ]] && kill -INT "$agent" 2>/dev/null; then wait "$agent" || true; fi
  rm -rf "$work"
}

# serve_fleet PORT
serve_fleet() {
  work=$(mktemp -d)
  trap stop_fleet EXIT
  trap 'exit 0' INT TERM HUP
  printf 'version = 1\nplayers = 10\nlobby_wait = 15\nmax_connections_per_address = 4000\n' >"$work/server.toml"
  start_fleet "$1"
  say "listening on 127.0.0.1:$fleet_port"
  say "players join at $fleet_address"
  say "To play:       $build_dir/bin/forestep --quick --connect 127.0.0.1:$fleet_port"
  say "To look:       NOMAD_ADDR=$NOMAD_ADDR $fleet_tools/bin/nomad job status forestep"
  say "Ctrl-C stops Nomad and its three relays."
  wait "$agent"
}
