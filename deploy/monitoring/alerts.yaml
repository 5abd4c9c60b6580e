# Prometheus alert rules for Muster. MusterDown expects the scrape job to be called "muster".
groups:
  - name: muster
    rules:
      - alert: MusterDown
        expr: up{job="muster"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The server does not answer. Look at its log.

      - alert: MusterStoreStalled
        expr: muster_store_stalled == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Results are waiting. Free the disk, or end what has locked the database.

      - alert: MusterMatchSetAside
        expr: muster_matches_set_aside_total > 0
        labels: {severity: warning}
        annotations:
          summary: A match could not resume after the last restart. The log says why.

      - alert: MusterRestarting
        expr: resets(process_cpu_seconds_total[30m]) >= 3 and on (job, instance) muster_build_info
        labels: {severity: critical}
        annotations:
          summary: The server has started three times in half an hour.

      - alert: MusterTicksLate
        expr: rate(muster_late_ticks_total[5m]) / rate(muster_ticks_total[5m]) > 0.01
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 1% of ticks are late. Lower limits.matches, or add cores.

      - alert: MusterNearlyFull
        expr: muster_players / muster_players_limit > 0.9 or muster_matches / muster_matches_limit > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Players or matches are at over 90% of their limit.

      - alert: MusterDiskLow
        expr: muster_disk_free_bytes < 2 ^ 30
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Under 1 GiB is free. Set replays.max_total_mib, or add room.

      - alert: MusterBackupOld
        expr: time() - muster_newest_backup_timestamp_seconds > 2 * 86400 and muster_backups_limit > 0
        for: 2h
        labels: {severity: warning}
        annotations:
          summary: There has been no daily backup for two days. The log says why.

      - alert: MusterDrainForgotten
        expr: muster_draining == 1 and muster_matches == 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The server has drained. Restart it, or run musterctl undrain.

      - alert: MusterReloadFailed
        expr: increase(muster_failed_reloads_total[1h]) > 0
        labels: {severity: warning}
        annotations:
          summary: A reload found a fault in the settings, which would also stop the next start.

      - alert: MusterLogDropping
        expr: increase(muster_dropped_log_lines_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: Lines of the log are being lost. Check what reads it.
