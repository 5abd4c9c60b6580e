# For `promtool test rules`: each alert fires for the server "bad", and not for "good".
rule_files: [alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="muster", instance="bad"}', values: 0x10}
      - {series: 'up{job="muster", instance="good"}', values: 1x10}
    alert_rule_test:
      - alertname: MusterDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: critical}
            exp_annotations:
              summary: The server does not answer. Look at its log.

  - interval: 1m
    input_series:
      - {series: 'muster_store_stalled{job="muster", instance="bad"}', values: 1x10}
      - {series: 'muster_store_stalled{job="muster", instance="good"}', values: 0 0 0 0 0 1}
    alert_rule_test:
      - alertname: MusterStoreStalled
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: critical}
            exp_annotations:
              summary: Results are waiting. Free the disk, or end what has locked the database.

  - interval: 1m
    input_series:
      - {series: 'muster_matches_set_aside_total{job="muster", instance="bad"}', values: 1x10}
      - {series: 'muster_matches_set_aside_total{job="muster", instance="good"}', values: 0x10}
    alert_rule_test:
      - alertname: MusterMatchSetAside
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: warning}
            exp_annotations:
              summary: A match could not resume after the last restart. The log says why.

  - interval: 1m
    input_series:
      - {series: 'process_cpu_seconds_total{job="muster", instance="bad"}', values: 9 1 9 1 9 1}
      - {series: 'muster_build_info{job="muster", instance="bad"}', values: 1x10}
      - {series: 'process_cpu_seconds_total{job="muster", instance="good"}', values: 9 1 2 3 4 5}
      - {series: 'muster_build_info{job="muster", instance="good"}', values: 1x10}
    alert_rule_test:
      - alertname: MusterRestarting
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: critical}
            exp_annotations:
              summary: The server has started three times in half an hour.

  - interval: 1m
    input_series:
      - {series: 'muster_late_ticks_total{job="muster", instance="bad"}', values: 0+20x30}
      - {series: 'muster_ticks_total{job="muster", instance="bad"}', values: 0+1000x30}
      - {series: 'muster_late_ticks_total{job="muster", instance="good"}', values: 0+5x30}
      - {series: 'muster_ticks_total{job="muster", instance="good"}', values: 0+1000x30}
    alert_rule_test:
      - alertname: MusterTicksLate
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: warning}
            exp_annotations:
              summary: Over 1% of ticks are late. Lower limits.matches, or add cores.

  - interval: 1m
    input_series:
      - {series: 'muster_matches{job="muster", instance="bad"}', values: 95x30}
      - {series: 'muster_matches_limit{job="muster", instance="bad"}', values: 100x30}
      - {series: 'muster_players{job="muster", instance="good"}', values: 85x30}
      - {series: 'muster_players_limit{job="muster", instance="good"}', values: 100x30}
    alert_rule_test:
      - alertname: MusterNearlyFull
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: warning}
            exp_annotations:
              summary: Players or matches are at over 90% of their limit.

  - interval: 1m
    input_series:
      - {series: 'muster_disk_free_bytes{job="muster", instance="bad"}', values: 1000000000x30}
      - {series: 'muster_disk_free_bytes{job="muster", instance="good"}', values: 1100000000x30}
    alert_rule_test:
      - alertname: MusterDiskLow
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: warning}
            exp_annotations:
              summary: Under 1 GiB is free. Set replays.max_total_mib, or add room.

  - interval: 1m
    input_series:
      - {series: 'muster_newest_backup_timestamp_seconds{job="muster", instance="bad"}', values: 0x3100}
      - {series: 'muster_backups_limit{job="muster", instance="bad"}', values: 7x3100}
      - {series: 'muster_newest_backup_timestamp_seconds{job="muster", instance="good"}', values: 0x3100}
      - {series: 'muster_backups_limit{job="muster", instance="good"}', values: 0x3100}
    alert_rule_test:
      - alertname: MusterBackupOld
        eval_time: 51h
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: warning}
            exp_annotations:
              summary: There has been no daily backup for two days. The log says why.

  - interval: 1m
    input_series:
      - {series: 'muster_draining{job="muster", instance="bad"}', values: 1x60}
      - {series: 'muster_matches{job="muster", instance="bad"}', values: 0x60}
      - {series: 'muster_draining{job="muster", instance="good"}', values: 1x60}
      - {series: 'muster_matches{job="muster", instance="good"}', values: 2x60}
    alert_rule_test:
      - alertname: MusterDrainForgotten
        eval_time: 40m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: warning}
            exp_annotations:
              summary: The server has drained. Restart it, or run musterctl undrain.

  - interval: 1m
    input_series:
      - {series: 'muster_failed_reloads_total{job="muster", instance="bad"}', values: 0 0 1x10}
      - {series: 'muster_failed_reloads_total{job="muster", instance="good"}', values: 0x10}
    alert_rule_test:
      - alertname: MusterReloadFailed
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: warning}
            exp_annotations:
              summary: A reload found a fault in the settings, which would also stop the next start.

  - interval: 1m
    input_series:
      - {series: 'muster_dropped_log_lines_total{job="muster", instance="bad"}', values: 0+3x10}
      - {series: 'muster_dropped_log_lines_total{job="muster", instance="good"}', values: 3x10}
    alert_rule_test:
      - alertname: MusterLogDropping
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: muster, instance: bad, severity: warning}
            exp_annotations:
              summary: Lines of the log are being lost. Check what reads it.
