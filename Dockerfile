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
    && install -D -t /image "target/$target/release/pqtool" "target/$target/release/age-plugin-pqtool" \
    && install -D -m 644 -t /image/licences LICENSE-MIT LICENSE-APACHE \
    && tools/licence-notices "$target" > /image/licences/third-party-licences.txt \
    && install -m 644 "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" /image/licences/rust-std-copyright.html \
    && install -m 644 /usr/share/doc/libc6/copyright /image/licences/glibc-copyright \
    && install -m 644 /usr/share/common-licenses/LGPL-2.1 /image/licences \
    && install -d -m 700 /keyring

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=65532:65532 /keyring /keyring
USER 65532:65532
ENV PQTOOL_HOME=/keyring
ENTRYPOINT ["/pqtool"]
CMD ["--help"]
