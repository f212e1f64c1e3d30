# shellcheck shell=bash
# Source this to get the tools that the checks need. It installs them once, with micromamba.

GRUNDY_TOOLS=${GRUNDY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/grundy-tools}

# Installs conda-forge packages into a folder of their own, and prints its `bin`.
conda_tools() {
    local prefix=$GRUNDY_TOOLS/$1
    shift
    if [[ $(cat "$prefix/packages" 2>/dev/null) != "$*" ]]; then
        command -v micromamba >/dev/null || {
            echo "micromamba is needed to install: $*" >&2
            return 2
        }
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2 || return
        echo "$*" >"$prefix/packages"
    fi
    echo "$prefix/bin"
}

# Puts the packages named, as in `typst=0.15`, on the PATH.
need() {
    local package bin
    for package in "$@"; do
        bin=$(conda_tools "${package%%=*}" "$package") || return
        PATH=$bin:$PATH
    done
}

# The oldest compiler that snippets must suit. It stays off the PATH.
need_old_rustc() {
    local bin host
    host=$(rustc -vV | sed -n 's/^host: //p')
    # Its one other need is a C compiler to link with, and the system has that.
    bin=$(conda_tools old-rust --no-deps rust=1.56 "rust-std-$host=1.56") || return
    export OLD_RUSTC=$bin/rustc
}

# Python, with what the scripts import and what lints them.
need_python() {
    local bin
    bin=$(conda_tools python python=3.12 latex2mathml ruff mypy) || return
    PATH=$bin:$PATH
}
