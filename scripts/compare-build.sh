#!/usr/bin/env bash
# Times the README's first command from nothing, for an earlier commit and for HEAD, and then the
# two binaries on the same work. Run it on an idle machine.
#
# Usage: scripts/compare-build.sh [COMMIT]    (default: the first release)
set -euo pipefail
cd "$(dirname "$0")/.."
commits=("${1:-d6e7919}" HEAD)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset CARGO_TARGET_DIR RUSTC_WRAPPER
TIMEFORMAT=%R

# Prints the seconds that a command takes in the folder of side $1.
seconds() {
    local side=$1
    shift
    (cd "$work/$side" && export GRUNDY_CACHE=$PWD/cache && time "$@" >log 2>&1) 2>&1 ||
        { tail "$work/$side/log" >&2 && return 1; }
}

row() {
    awk -v what="$1" -v old="$2" -v new="$3" \
        'BEGIN { printf "| %s | %.2f | %.2f | %.2f |\n", what, old, new, new / old }'
}

# The two take turns for five rounds, and each keeps its best.
compare() {
    local what=$1 side
    shift
    rm -f "$work"/times-*
    for side in 0 1 0 1 0 1 0 1 0 1; do
        seconds "$side" target/release/grundy "$@" >>"$work/times-$side"
    done
    row "$what" "$(sort -n "$work/times-0" | head -1)" "$(sort -n "$work/times-1" | head -1)"
}

builds=()
for side in 0 1; do
    mkdir "$work/$side"
    git archive "${commits[side]}" | tar -x -C "$work/$side"
    (cd "$work/$side" && cargo fetch --locked --quiet)
    builds+=("$(seconds "$side" cargo run --release -- verify)")
    cat >"$work/$side/a.cpp" <<'END'
#include <cstdio>
int main() { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a ^ b); }
END
    cp "$work/$side/a.cpp" "$work/$side/b.cpp"
done

printf '| seconds | %s | %s | ratio |\n|---|--:|--:|--:|\n' "${commits[@]}"
row 'build and verify' "${builds[@]}"
compare 'verify' verify --seed 1
compare 'stress, 3,000 cases' stress a.cpp --brute b.cpp --input 'a=1..1e9 b=1..1e9' --cases 3000 --seed 1
compare 'guess, Wythoff' guess --game wythoff
compare 'guess, Nim' guess --game nim
