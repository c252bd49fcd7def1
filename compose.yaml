# The whole game at https://DOMAIN. docs/hosting/server.md says how to run it.
name: tysiac

services:
  tysiac:
    build: .
    # Only Caddy can reach it, from whichever private network Docker has chosen.
    command:
      - --site=/site
      - --public-url=https://${DOMAIN:?name your domain first, as in echo DOMAIN=cards.example.org > .env}
      - --trusted-proxy=10.0.0.0/8
      - --trusted-proxy=172.16.0.0/12
      - --trusted-proxy=192.168.0.0/16
    volumes:
      - games:/data
    # Each player holds a socket, and a container may start with room for only 1,024.
    ulimits:
      nofile: 65536
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:-}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - tysiac
    restart: unless-stopped

volumes:
  games:
  certificates:
