# A fleet of relays behind one address. docs/host/fleet.md says how to run it.

variable "server" { default = "/usr/bin/forestep-server" }
variable "config" { default = "/etc/forestep/server.toml" }
variable "nomad" { default = "http://127.0.0.1:4646" }
variable "bind" { default = "0.0.0.0" }
variable "port" { default = 7777 }
variable "doors" { default = 1 }
variable "relays" { default = 3 }

# Any change of it rolls an update, as after installing a new server or editing its config.
variable "revision" { default = "1" }

locals {
  flags = [
    "--config", var.config, "--nomad", var.nomad, "--bind", var.bind, "--log-format", "json",
    "--port", "${NOMAD_PORT_game}", "--key-file", "${NOMAD_SECRETS_DIR}/server.key",
    "--metrics-bind", "${NOMAD_IP_metrics}", "--metrics-port", "${NOMAD_PORT_metrics}",
  ]
  key = "{{ with nomadVar \"nomad/jobs/forestep\" }}{{ .key }}{{ end }}"
}

job "forestep" {
  meta { revision = var.revision }

  # The fleet's address. A door opens no room, so it stops at once and never holds the port through a drain.
  group "door" {
    count = var.doors
    network {
      port "game" { static = var.port }
      port "metrics" {}
    }
    restart {
      delay    = "1s"
      mode     = "delay"
      attempts = 10
      interval = "1m"
    }
    update { min_healthy_time = "1s" }
    service {
      name     = "forestep"
      provider = "nomad"
      port     = "metrics"
      tags     = ["door"]
    }
    task "door" {
      driver = "raw_exec"
      config {
        command = var.server
        args    = concat(local.flags, ["--door"])
      }
      template {
        data        = local.key
        destination = "secrets/server.key"
        once        = true
      }
      resources { memory = 128 }
    }
  }

  group "relay" {
    count = var.relays
    network {
      port "game" {}
      port "metrics" {}
    }
    restart {
      delay    = "1s"
      mode     = "delay"
      attempts = 10
      interval = "1m"
    }
    # The new relays all run before the old ones begin to drain.
    update {
      canary           = var.relays
      max_parallel     = var.relays
      auto_promote     = true
      auto_revert      = true
      min_healthy_time = "2s"
      # Nomad wants it longer than kill_timeout.
      progress_deadline = "35m"
    }
    # A machine that has merely lost touch with Nomad keeps its matches.
    disconnect {
      lost_after = "1h"
      reconcile  = "keep_original"
    }
    service {
      name     = "forestep"
      provider = "nomad"
      port     = "metrics"
      tags     = ["relay"]
      check {
        type     = "http"
        path     = "/healthz"
        interval = "2s"
        timeout  = "1s"
      }
    }
    task "relay" {
      driver = "raw_exec"
      config {
        command = var.server
        args    = concat(local.flags, ["--advertise", "${NOMAD_IP_game}"])
      }
      # Longer than drain_deadline. Each agent's max_kill_timeout must allow it.
      kill_signal  = "SIGTERM"
      kill_timeout = "1830s"
      template {
        data        = local.key
        destination = "secrets/server.key"
        once        = true
      }
      resources { memory = 512 }
    }
  }
}
