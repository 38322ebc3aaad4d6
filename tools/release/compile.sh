# shellcheck shell=bash disable=SC2154
# Cross-compiles the library and the program, with Zig as the C compiler and the linker.

# What sqlx's build of SQLite turns on, and Cumbre never uses.
UNUSED_SQLITE=(FTS3 FTS3_PARENTHESIS FTS5 RTREE DBSTAT_VTAB)

# Takes the system as the jar's loader names it, then as cargo-zigbuild does.
compile() (
    local system=$1 zig_target=$2 triple=${2%%.*} library=libcumbre.so program=cumbre options=()
    local flags=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" "--remap-path-prefix=$toolchain=rust")
    case $system in
    # A shared library cannot hold its own libc. Zig links the program statically all the same.
    linux-musl-*) flags+=(-Ctarget-feature=-crt-static) ;;
    macos-*) library=libcumbre.dylib ;;
    windows-*) library=cumbre.dll program=cumbre.exe ;;
    esac
    # conda-forge has no standard library for musl or MinGW. RUSTC_BOOTSTRAP lets a stable cargo build one.
    [[ -d $toolchain/lib/rustlib/$triple ]] || options=('-Zbuild-std=std,panic_unwind')
    export RUSTC_BOOTSTRAP=1

    # cargo-zigbuild would keep this linker for its own target. Build scripts then link with `cc`, which may be absent.
    unset CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER
    ln -sf x86_64-conda-linux-gnu-cc "$toolchain/bin/cc"

    printf '\n== %s\n' "$system"
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        CFLAGS=-fvisibility=hidden \
        LIBSQLITE3_FLAGS=${UNUSED_SQLITE[*]/#/-USQLITE_ENABLE_} \
        cargo zigbuild --locked --profile dist --target "$zig_target" "${options[@]}"

    install -D "$target/$triple/dist/$library" "$staged/natives/$system/$library"
    install -D "$target/$triple/dist/$program" "$staged/programs/$system/$program"
)
