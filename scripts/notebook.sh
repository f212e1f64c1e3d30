#!/usr/bin/env bash
# Typesets the snippets into target/notebook-LANGUAGE.pdf, to print for a contest without internet.
# Name the language, cpp or rust; with none, it makes both notebooks.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

[[ $# -gt 0 ]] || set -- cpp rust
for language in "$@"; do
    case $language in
        cpp) files=(snippets/cpp/*.cpp) ;;
        rust) files=(snippets/*.rs) ;;
        *)
            echo "no notebook in \`$language\`: name cpp or rust" >&2
            exit 2
            ;;
    esac
    need typst=0.15
    mkdir -p target
    typst compile --root . --input language="$language" --input files="${files[*]}" \
        scripts/notebook.typ "target/notebook-$language.pdf"
    echo "wrote target/notebook-$language.pdf"
done
