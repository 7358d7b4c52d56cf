#!/bin/sh
# The steps of `make install` and `make uninstall`, run from the top of the source.
# Usage: install.sh install DESTDIR PREFIX DICELAB
#        install.sh uninstall DESTDIR PREFIX
set -eu
umask 022

# Some shells leave the ~ of PREFIX=~/.local as it is.
case $3 in
\~ | \~/*) prefix=$2$HOME${3#\~} ;;
*) prefix=$2$3 ;;
esac
home=$prefix/share/dicelab
# What an installation put in $home. Only that is ever removed, so files added there survive.
record=$home/installed-files

program=$prefix/bin/dicelab
manual=$prefix/share/man/man1/dicelab.1
bash_completion=$prefix/share/bash-completion/completions/dicelab
zsh_completion=$prefix/share/zsh/site-functions/_dicelab

stop() {
    echo "$*" >&2
    exit 2
}

# The sources are among them because the students' kit and the autograder are made from them.
own_files() {
    find Makefile common docs golden graders mk \
        \( -path graders/example-class -o -name '.*' -o -name __pycache__ \) -prune -o -type f -print
}

remove_own_files() (
    [ -f "$record" ] || return 0
    cd "$home"
    tr '\n' '\0' <installed-files | xargs -0 rm -f --
    rm installed-files
    find . -depth -type d ! -name . -exec rmdir {} + 2>/dev/null || true
)

# Writes a command's output by renaming, which also works while the old program is running.
put() {
    path=$1 mode=$2
    shift 2
    mkdir -p "${path%/*}"
    "$@" >"$path.partial" || {
        rm -f "$path.partial"
        stop "Can't write $path"
    }
    chmod "$mode" "$path.partial"
    mv -f "$path.partial" "$path"
}

install_all() {
    if [ -e "$home/Makefile" ] && [ ! -f "$record" ]; then
        stop "$home is there already, and make install didn't make it. Choose another PREFIX."
    fi
    if ! mkdir -p "$home" "$prefix/bin" || [ ! -w "$home" ] || [ ! -w "$prefix/bin" ]; then
        stop "Can't write in $prefix. Use sudo, or: make install PREFIX=~/.local"
    fi
    remove_own_files
    put "$record" 644 own_files
    sed 's|/[^/]*$||' "$record" | sort -u | while IFS= read -r folder; do
        [ ! -d "$folder" ] || mkdir -p "$home/$folder"
    done
    while IFS= read -r file; do
        cat "$file" >"$home/$file"
        [ ! -x "$file" ] || chmod 755 "$home/$file"
    done <"$record"
    put "$manual" 644 "$1" manual
    put "$bash_completion" 644 "$1" completion bash
    put "$zsh_completion" 644 "$1" completion zsh
    put "$program" 755 cat "$1"
    echo "Installed $program"
}

uninstall_all() {
    if [ ! -f "$record" ]; then
        echo "dicelab isn't installed in $prefix"
        return
    fi
    rm -f "$program" "$manual" "$bash_completion" "$zsh_completion"
    remove_own_files
    rmdir "$home" 2>/dev/null || echo "Kept the files that were added to $home"
    echo "Removed dicelab from $prefix"
}

case $1 in
install) install_all "$4" ;;
uninstall) uninstall_all ;;
esac
