#!/usr/bin/env bash
# Checks the format of every source under problems/, and runs clippy on each as a binary of a
# scratch package. With OLD_RUSTC set, each solution's bundle must also compile on that rustc.
# A solution.cpp must be C++98, and avoid what the old judges lack or disagree on.
# GRUNDY may name a binary to bundle with, which spares a build.
# Usage: scripts/lint-problems.sh [PROBLEM...]
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."
root=$PWD
package=${CARGO_TARGET_DIR:-target}/lint-problems

folders=("${@/#/problems/}")
((${#folders[@]})) || folders=(problems/*/)
sources=()
for folder in "${folders[@]%/}"; do
    sources+=("$folder"/*.rs "$folder"/wrong/*.rs)
    [[ -f $folder/solution.rs ]] || { echo "error: no $folder/solution.rs" >&2; exit 2; }
done
rustfmt --edition 2021 --check "${sources[@]}"

for folder in "${folders[@]%/}"; do
    [[ -f $folder/solution.cpp ]] || continue
    g++ -std=c++98 -pedantic -Wall -Wextra -Wno-long-long -Werror -fsyntax-only "$folder/solution.cpp"
    # Every header must be standard, and no format for 64 bits suits both Windows and Linux.
    if grep -HnE '#include.*\.h[>"]|%[0-9]*(ll|I64)' "$folder/solution.cpp"; then
        echo "error: not every old judge accepts this" >&2
        exit 1
    fi
done

mkdir -p "$package"
{
    # `rust-version` keeps clippy from asking for what old judges lack, and makes it name any use.
    printf '[package]\nname = "problems"\nversion = "0.0.0"\nedition = "2021"\n'
    printf 'rust-version = "1.56"\n[workspace]\n[dependencies]\n'
    printf "grundy = { path = '%s', default-features = false }\n" "$root"
    for source in "${sources[@]}"; do
        name=${source%.rs}
        printf "[[bin]]\nname = '%s'\npath = '%s'\n" "${name//\//-}" "$root/$source"
    done
} >"$package/Cargo.toml"
cargo clippy --quiet --offline --keep-going --manifest-path "$package/Cargo.toml" -- -D warnings

if [[ -n ${OLD_RUSTC:-} ]]; then
    for folder in "${folders[@]%/}"; do
        bundle=$package/$(basename "$folder").rs
        ${GRUNDY:-cargo run --quiet --} bundle "$folder/solution.rs" >"$bundle"
        "$OLD_RUSTC" --edition 2018 -D warnings --emit metadata --out-dir "$package" "$bundle"
    done
fi
echo "${#sources[@]} sources are clean"
