# The web game and its room server, on port 8080 with no TLS. deploy/compose.yaml adds TLS.

FROM rust:1.95-slim-bookworm AS build
# Debian keeps only the newest version of a package, so a pinned one would soon not install.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends nodejs npm python3 \
    && rm -rf /var/lib/apt/lists/* \
    && rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
# The caches save building Bevy again after an update. They are in no layer, so results are copied out.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/root/.cache/blocksnake \
    --mount=type=cache,target=/source/target \
    ./dev web --build \
    && cargo build --release --locked --no-default-features \
    && install -Ds target/release/blocksnake /out/blocksnake \
    && cp -R web/dist /out/site \
    && python3 -X utf8 tools/licences.py "$(rustc --print host-tuple)" wasm32-unknown-unknown >/out/site/LICENCES.txt \
    && chmod -R a+rX /out

FROM gcr.io/distroless/cc-debian13:nonroot
# The base has no programs. BusyBox acts as wget under that name, for the health check and /metrics.
COPY --from=busybox:1.37-musl /bin/busybox /usr/bin/wget
COPY --from=build /out/blocksnake /usr/bin/blocksnake
COPY --from=build /out/site /usr/share/blocksnake/site
# The base's `nonroot`, as a number so that Kubernetes can tell that it is not root.
USER 65532:65532
EXPOSE 8080
# Docker can hand a container the host's HTTP proxy, which `-Y off` leaves out.
HEALTHCHECK CMD ["wget", "-q", "-Y", "off", "-O", "-", "http://127.0.0.1:8080/healthz"]
# Arguments to `docker run`, such as `--proxy CIDR`, are added to these.
ENTRYPOINT ["blocksnake", "serve", "--listen", "0.0.0.0", "--port", "8080", "--site", "/usr/share/blocksnake/site"]
