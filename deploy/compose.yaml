# The game and its rooms, with TLS. Point a domain at this machine, open ports 80 and 443, and here:
#
#     echo DOMAIN=snake.example.org >.env
#     docker compose up -d
#
# That builds the image. To download a released one instead, add IMAGE=its-name to .env.
name: blocksnake

services:
  game:
    image: ${IMAGE:-blocksnake}
    build: ..
    # Only Caddy can reach it, since it publishes no port.
    command: [--proxy, &subnet 172.29.84.0/24]
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Docker's default log grows without limit.
    logging: { driver: local }

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?put DOMAIN=snake.example.org, with your own name, in deploy/.env}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      # Only a few certificates a week are issued for one name, so they must outlive the container.
      - certificates:/data
    depends_on: [game]
    restart: unless-stopped
    logging: { driver: local }

networks:
  default:
    # Without it, Docker gives all IPv6 players one address, and so one address's limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: *subnet
        - subnet: fd6b:31c4:8437::/64

volumes:
  certificates:
