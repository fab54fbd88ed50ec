# Two images: `app` is the program, and `proxy` is Caddy, which serves it over https.
# compose.yaml builds both, from the top of the repository.

FROM debian:bookworm-slim AS app

# Pango and HarfBuzz set the text of the PDFs.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        ca-certificates python3-venv libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 \
    && rm -rf /var/lib/apt/lists/*

# A new volume takes the owner and the mode of the folder that it is mounted on.
RUN useradd --uid 1000 --create-home callbreak \
    && install --directory --owner callbreak --mode 700 /data /backups

COPY . /source
RUN python3 -m venv /opt/callbreak \
    && /opt/callbreak/bin/pip install --no-cache-dir -c /source/constraints.txt '/source[postgres]'

ENV PATH=/opt/callbreak/bin:/usr/bin:/bin
ENV CALLBREAK_DATA_DIR=/data
ENV CALLBREAK_BACKUP_DIR=/backups
USER callbreak
WORKDIR /home/callbreak
VOLUME ["/data", "/backups"]
EXPOSE 8000

# The long start leaves time to migrate a large database after an upgrade.
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["callbreak", "serve", "--host", "0.0.0.0", "--port", "8000", "--no-browser"]


FROM caddy:2 AS proxy

# The file is built in, not mounted, so that `docker compose up` restarts Caddy when it changes.
COPY deploy/Caddyfile /etc/caddy/Caddyfile
