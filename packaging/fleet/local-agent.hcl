# The Nomad of `./run fleet`, which puts its own folder in for @FOLDER@. By default an agent asks the clouds' metadata
# address, checks for updates, and looks for Consul, Vault and Docker. This one stays on loopback.
data_dir             = "@FOLDER@/nomad"
log_level            = "INFO"
bind_addr            = "127.0.0.1"
disable_update_check = true

ports {
  http = 14646
  rpc  = 14647
  serf = 14648
}

consul {
  auto_advertise   = false
  server_auto_join = false
  client_auto_join = false
}

client {
  network_interface = "lo"
  max_kill_timeout  = "31m"
  # Some virtual machines do not tell their speed.
  cpu_total_compute = 4000
  options = {
    "fingerprint.allowlist" = "arch,cgroup,cpu,host,memory,network,nomad,signal,storage"
    "fingerprint.denylist"  = "env_aws,env_gce,env_azure,env_digitalocean,consul,vault"
    "driver.allowlist"      = "raw_exec"
  }
}

plugin "raw_exec" {
  config { enabled = true }
}

# It tries its socket even though its driver is not allowed.
plugin "docker" {
  config { endpoint = "unix://@FOLDER@/none.sock" }
}
