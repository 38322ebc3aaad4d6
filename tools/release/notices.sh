# shellcheck shell=bash disable=SC2154
# Gathers the licences of what the library and the program link. Gradle adds those of the jar's Java libraries.

# Slow, so the list is kept for as long as its inputs are the same.
list_crates() {
    local list=$1
    # All but its licence matcher is quicker to build and run unoptimized.
    [[ -x $toolchain/bin/cargo-about ]] || cargo install cargo-about@0.9.3 --locked --features cli --root "$toolchain" \
        --debug --config profile.dev.debug=false --config profile.dev.package.spdx.opt-level=2
    cargo fetch --locked
    cargo about generate --frozen --fail --config "$here/about.toml" --output-file "$list" "$here/about.hbs"
}

write_notices() {
    local notices=$staged/notices crates zig
    crates=$target/rust-crates-$(cat Cargo.lock "$here"/about.* | cksum | cut -d' ' -f1).txt
    [[ -s $crates ]] || list_crates "$crates"
    cp "$crates" "$notices/rust-crates.txt"
    cp "$toolchain/share/doc/rust/COPYRIGHT-library.html" "$notices/rust-standard-library.html"

    # Zig links start-up code, an unwinder and arithmetic routines of its own.
    zig=$(python -c 'import ziglang; print(ziglang.__path__[0])')
    cp "$zig/LICENSE" "$notices/zig.txt"
    cp "$zig/lib/libunwind/LICENSE.TXT" "$notices/llvm-libunwind.txt"
    cp "$zig/lib/libc/mingw/COPYING" "$notices/mingw-w64.txt"
    cp "$zig/lib/libc/musl/COPYRIGHT" "$notices/musl.txt"
}
