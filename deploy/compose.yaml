# docker compose -f deploy/compose.yaml up -d
name: muster

services:
  musterd:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    image: muster
    restart: unless-stopped
    init: true
    # The server saves its matches within 5 s.
    stop_grace_period: 15s
    # If the log says that all players come from one address, put `network_mode: host` in place of
    # these two lines.
    ports:
      - "27600:27600/udp"
    environment:
      MUSTER_SERVER_NAME: Muster
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  # The key, the database and the backups. `docker compose down --volumes` deletes them.
  data:
    name: muster-data
