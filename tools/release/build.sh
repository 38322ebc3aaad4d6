#!/usr/bin/env bash
# ./dev release: everything that a release publishes, in dist/. It runs inside the toolchain of ./dev.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../.."
target=${CARGO_TARGET_DIR:-$PWD/target}
toolchain=$PWD/.toolchain-release
# Apart from the libraries of ./dev jar, so that neither jar picks up the other's.
staged=$target/staged-release

source tools/toolchain.sh
source tools/release/compile.sh
source tools/release/notices.sh
source tools/release/package.sh

if [[ $(uname -sm) != 'Linux x86_64' ]]; then
    echo "dev: a release is built on Linux on x86-64." >&2
    exit 2
fi
set_up_toolchain "$here/environment.yml" "$toolchain"
export PATH=$toolchain/bin:$PATH
version=$(cargo pkgid --package cumbre | sed 's/.*[#@]//')

rm -rf "$staged" dist
mkdir -p "$staged/notices" dist
write_notices

compile linux-x86_64 x86_64-unknown-linux-gnu.2.17
compile linux-aarch64 aarch64-unknown-linux-gnu.2.17
compile linux-musl-x86_64 x86_64-unknown-linux-musl
compile linux-musl-aarch64 aarch64-unknown-linux-musl
compile windows-x86_64 x86_64-pc-windows-gnu
compile macos-x86_64 x86_64-apple-darwin
compile macos-aarch64 aarch64-apple-darwin

package_jars
package_programs
(cd dist && sha256sum -- * >"$staged/SHA256SUMS" && mv "$staged/SHA256SUMS" . && ls -l)
