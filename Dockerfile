# docker build -t pqtool .
# tar c photos | docker run -i --rm -v "$PWD/alice.pub:/alice.pub:ro" pqtool seal -r /alice.pub > photos.age

ARG BUILD_IMAGE=rust:1.94-slim-bookworm

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
# Linked statically, so that the final image needs nothing else. Naming the target keeps the flag
# away from build scripts and macros.
RUN target=$(rustc --print host-tuple) \
    && RUSTFLAGS="-C target-feature=+crt-static -C strip=symbols" cargo build --release --locked --target "$target" \
    && install -D "target/$target/release/pqtool" /image/pqtool \
    && install -d -m 700 /image/keyring

FROM scratch
COPY --from=build /image/pqtool /pqtool
COPY --from=build --chown=65532:65532 /image/keyring /keyring
USER 65532:65532
ENV PQTOOL_HOME=/keyring
ENTRYPOINT ["/pqtool"]
CMD ["--help"]
