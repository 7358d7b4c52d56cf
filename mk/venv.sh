#!/bin/sh
# Makes a virtual environment that holds the pinned tools, unless a whole one is there.
# Usage: venv.sh PYTHON FOLDER REQUIREMENTS
set -eu
python=$1 venv=$2 requirements=$3

stop() {
    printf '%s\n' "$@" >&2
    exit 2
}

# Written last, so that a run that was cut short is done again. It has the folder's own path
# because the tools' first lines do, and they stop working when it is moved.
description() {
    (cd "$venv" && pwd -P) && cat "$requirements"
}

if [ -f "$venv/installed" ] && description | cmp -s - "$venv/installed" &&
    "$venv/bin/python" -c '' 2>/dev/null; then
    exit 0
fi

"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    stop "This needs Python 3.11 or later, and $python is older or isn't installed." \
        "To name another: make PYTHON=python3.12 ..."
"$python" -c 'import ensurepip, venv' 2>/dev/null ||
    stop "$python can't make a virtual environment." \
        "On Debian and Ubuntu: sudo apt install python3-venv"
if [ -n "$(ls -A "$venv" 2>/dev/null)" ] && [ ! -e "$venv/pyvenv.cfg" ]; then
    stop "$venv isn't a virtual environment. Remove it, or name another folder."
fi

echo "Installing the tools of $requirements in $venv"
rm -rf "$venv"
mkdir -p "$venv"
: >"$venv/pyvenv.cfg"
"$python" -m venv "$venv"
"$venv/bin/python" -m pip install --quiet --disable-pip-version-check --requirement "$requirements"
description >"$venv/installed"
