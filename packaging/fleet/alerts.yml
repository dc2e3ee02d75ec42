# Alert rules for Prometheus. They expect the relays under job="forestep".
groups:
  - name: forestep
    rules:
      - alert: ForestepRelayDown
        expr: up{job="forestep"} == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} does not answer."}
      - alert: ForestepNoRelay
        expr: absent(forestep_draining == 0)
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No relay takes players."}
      - alert: ForestepFramesLate
        expr: >
          rate(forestep_seal_lateness_seconds_bucket{le="0.005"}[5m])
          / ignoring(le) rate(forestep_seal_lateness_seconds_count[5m]) < 0.99
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} seals over 1 % of its frames late. Give it a core of its own."}
      - alert: ForestepNearlyFull
        expr: avg(forestep_busy_ratio and forestep_rooms > 0) > 0.65
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "The relays are nearly full. Add some."}
      - alert: ForestepPlayersTurnedAway
        expr: sum(rate(forestep_refusals_total{reason="server_full"}[5m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Newcomers are told that the server is full."}
      - alert: ForestepNomadDown
        expr: forestep_nomad_up == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} cannot reach Nomad, so it opens no room. Its matches go on."}
      - alert: ForestepDesyncs
        expr: sum(increase(forestep_desyncs_total[1h])) > 5
        labels: {severity: warning}
        annotations: {summary: "Players' hashes differ. Ask them for their desync reports."}
