# The site, over https, with daily backups. docs/hosting.md has the steps.
#
#   echo DOMAIN=scores.example.org > .env
#   docker compose up -d

name: callbreak

x-service: &service
  pull_policy: build # Every `up` builds what has changed, so the same command upgrades.
  restart: unless-stopped
  logging:
    driver: local # Unlike Docker's default, this one deletes old lines.

services:
  # The app publishes no port, so it can be reached only through Caddy.
  app:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      target: app
    init: true # A small first process passes signals on, and clears up after ended workers.
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      CALLBREAK_PUBLIC_URL: https://${DOMAIN:?Name your site first, as in `echo DOMAIN=scores.example.org > .env`}
      CALLBREAK_TRUSTED_PROXY: "*" # Caddy's address may change, and nothing else can connect.
    volumes:
      - data:/data
      - backups:/backups

  caddy:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      target: proxy
    depends_on: [app]
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data

volumes:
  data:
  backups:
  certificates:
