# shellcheck shell=bash
# Sourced by the scripts here: where things are, and how to build and run for Arm.
# Nothing of this is in .cargo/config.toml, which a build on a Raspberry Pi would also read.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$ROOT" || exit
# Where .ci/install puts the programs that Debian does not have.
export PQTOOL_TOOLS=${PQTOOL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pqtool-tools}
export PATH=$PQTOOL_TOOLS/rust/bin:$PQTOOL_TOOLS/bin:$PATH:$PQTOOL_TOOLS/powershell/bin
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$ROOT/target}

export X86_64=x86_64-unknown-linux-gnu
export AARCH64=aarch64-unknown-linux-gnu
export ARMV7=armv7-unknown-linux-gnueabihf
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_LINKER=arm-linux-gnueabihf-gcc
# QEMU_CPU picks the emulated core; the default has every extension.
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
export CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_RUNNER="qemu-arm -L /usr/arm-linux-gnueabihf"
# qemu 7.2 can deadlock when a program with threads forks, on a lock in GLib's slice allocator.
export G_SLICE=always-malloc

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

is_host() {
    [ "$1" = "$(rustc --print host-tuple)" ]
}

has_std() {
    [ -d "$(rustc --print target-libdir --target "$1")" ]
}

# cargo_for TARGET COMMAND [ARG...]: builds the standard library too where none is installed.
cargo_for() {
    local target=$1 command=$2
    shift 2
    if is_host "$target"; then
        cargo "$command" --locked "$@"
    elif has_std "$target"; then
        cargo "$command" --locked --target "$target" "$@"
    else
        # Tests need `test`. With it always there, builds and tests share what they compile.
        local crates=std,test
        [[ $target != *-none-* ]] || crates=core,alloc
        # In a shared folder, each change of RUSTC_BOOTSTRAP would rebuild the macros and all that uses them.
        RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$CARGO_TARGET_DIR/build-std \
            cargo "$command" --locked -Zbuild-std="$crates" --target "$target" "$@"
    fi
}

# build_release TARGET: builds pqtool and the secret probe as they ship, and prints their folder.
build_release() {
    cargo_for "$1" build --quiet --release --bins --examples >&2 || exit
    if is_host "$1"; then
        echo "$CARGO_TARGET_DIR/release"
    elif has_std "$1"; then
        echo "$CARGO_TARGET_DIR/$1/release"
    else
        echo "$CARGO_TARGET_DIR/build-std/$1/release"
    fi
}

# run_on TARGET [QEMU OPTION...] PROGRAM [ARG...]
run_on() {
    local target=$1
    shift
    case $target in
        "$AARCH64") qemu-aarch64 -L /usr/aarch64-linux-gnu "$@" ;;
        "$ARMV7") qemu-arm -L /usr/arm-linux-gnueabihf "$@" ;;
        *) "$@" ;;
    esac
}

# cargo_test TARGET [ARG...]: an emulated target tests the release build, which runs faster and is needed anyway.
cargo_test() {
    local build=--release
    ! is_host "$1" || build=--all-features
    cargo_for "$1" test "$build" "${@:2}"
}

# unit_tests TARGET: builds the library's unit tests and prints the program's path.
unit_tests() {
    cargo_test "$1" --lib --no-run 2>&1 | sed -n 's/^ *Executable .*(\(.*\))$/\1/p' | grep .
}

# Makes $SCRATCH, a folder that goes away when the script ends.
make_scratch() {
    SCRATCH=$(mktemp -d)
    trap 'rm -rf "$SCRATCH"' EXIT
}

# main_job COMMAND...: from key to sealed file and back, with the given way of running pqtool.
main_job() {
    local folder
    folder=$(mktemp -d -p "$SCRATCH")
    "$@" keygen --quiet --scheme smaug-128 -o "$folder/alice.key" 2>/dev/null
    tar c src | "$@" seal -r "$folder/alice.pub" -o "$folder/src.age"
    "$@" open -k "$folder/alice.key" "$folder/src.age" | tar x -C "$folder"
    diff -r src "$folder/src"
}

# plugin_job TARGET FOLDER: through age and back, with a key that needs the plugin in that folder.
plugin_job() {
    local target=$1 programs=$2 folder
    folder=$(mktemp -d -p "$SCRATCH")
    # age starts the plugin by its name, so an emulated one needs a script in front.
    printf '#!/usr/bin/env bash\n. %q\nrun_on %q %q "$@"\n' "$ROOT/tools/env.sh" "$target" "$programs/age-plugin-pqtool" \
        >"$folder/age-plugin-pqtool"
    chmod +x "$folder/age-plugin-pqtool"
    run_on "$target" "$programs/pqtool" keygen --quiet --scheme smaug-128 |
        run_on "$target" "$programs/pqtool" convert --to age -o "$folder/identity"
    PATH=$folder:$PATH age -e -i "$folder/identity" README.md |
        run_on "$target" "$programs/pqtool" open -k "$folder/identity" | cmp - README.md
}
