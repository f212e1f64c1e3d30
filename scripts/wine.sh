#!/usr/bin/env bash
# Builds grundy for Windows on Linux, and tries it under Wine with Windows builds of GCC and Python.
#
#   scripts/wine.sh              plays a round, and runs the runner's tests
#   scripts/wine.sh COMMAND…     runs one command, with cargo set to build for Windows and to run
#                                under Wine: `cargo check`, `cargo test --test it stress::`, `wine cmd`
#
# It needs Debian's wine, wine64 and gcc-mingw-w64-x86-64-posix, and fetches the rest.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

target=x86_64-pc-windows-gnu
for program in wine x86_64-w64-mingw32-gcc; do
    command -v $program >/dev/null || {
        echo "$program is missing: apt-get install wine wine64 gcc-mingw-w64-x86-64-posix" >&2
        exit 2
    }
done

# Wine 8 lacks the library from which Rust's standard library takes random numbers.
need_wine_prefix() {
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    mkdir -p "$WINEPREFIX"
    [[ -f $library ]] || wine wineboot --init
    [[ -f $library ]] && return
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$WINEPREFIX/forward.def"
    x86_64-w64-mingw32-gcc -shared -o "$library" "$WINEPREFIX/forward.def"
}

# GCC 5.3 is as old as that of the Dev-C++ which many schools use.
need_compilers() {
    local prefix
    prefix=$(conda_tools windows --platform win-64 m2w64-gcc python=3.11)
    prefix=Z:${prefix%/bin}
    export WINEPATH="$prefix;$prefix/Library/bin;$prefix/Library/mingw-w64/bin"
}

export WINEPREFIX=$GRUNDY_TOOLS/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='
[[ -d $(rustc --print target-libdir --target $target) ]] || rustup target add $target
need_wine_prefix
need_compilers
export CARGO_BUILD_TARGET=$target CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
# Nothing here is timed, and an unoptimised build is ready far sooner.
export CARGO_PROFILE_DEV_OPT_LEVEL=0

if (($#)); then
    exec "$@"
fi
cd "$(dirname "$0")/.."
# No rustc for Windows is installed here.
cargo test --test portable -- --skip in_rust
