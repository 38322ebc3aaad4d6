# shellcheck shell=bash disable=SC2154
# Puts the servers' programs in $installed, and changes nothing else on the system.

refuse() {
    echo "with-databases: $*" >&2
    exit 2
}

create_environment() {
    local conda
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
        refuse "install micromamba, mamba or conda first: PostgreSQL comes from conda-forge."
    "$conda" create --quiet --yes --override-channels --channel conda-forge "$@"
}

install_postgresql() {
    create_environment --prefix "$installed/postgresql" postgresql=18 openssl
}

# Unpacks Debian's packages, with the libraries that this system lacks. Private lists and caches need no root.
install_mariadb() {
    local apt=$installed/apt package
    rm -rf "$apt"
    mkdir -p "$apt/lists/partial" "$apt/archives/partial" "$installed/mariadb"
    local options=(-qq -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o Debug::NoLocking=true
        -o "APT::Sandbox::User=$(id -un)")
    # The hooks that follow an update act on the system's own caches and services.
    printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >"$apt/no-hooks.conf"
    apt-get "${options[@]}" -c "$apt/no-hooks.conf" update || true
    apt-get "${options[@]}" install --download-only --reinstall --yes --no-install-recommends \
        mariadb-server-core mariadb-client-core ||
        refuse "apt could not fetch MariaDB. Install mariadb-server-core and mariadb-client-core."
    for package in "$apt"/archives/*.deb; do dpkg-deb --extract "$package" "$installed/mariadb"; done
    rm -rf "$apt"
}

install_once() {
    [[ -e $installed/$1/complete ]] && return
    echo "Setting up $1 in .toolchain-databases/"
    rm -rf "${installed:?}/$1"
    "install_$1"
    touch "$installed/$1/complete"
}

system_mariadb() { PATH=$PATH:/usr/sbin command -v mariadbd; }

install_databases() {
    install_once postgresql
    [[ -n $(system_mariadb) ]] && return
    command -v apt-get >/dev/null ||
        refuse "install MariaDB (\`brew install mariadb\`, \`dnf install mariadb-server\`), and put mariadbd on the PATH."
    install_once mariadb
}

# Gives each server a fixed place under $scratch/programs, wherever it came from.
link_programs() {
    mkdir "$scratch/programs"
    chmod 755 "$scratch" "$scratch/programs"
    if unprivileged test -x "$installed/postgresql/bin/postgres"; then
        ln -s "$installed/postgresql" "$scratch/programs/postgresql"
    else
        # A checkout in root's home is closed to other users, and conda's programs hold their own path.
        (umask 022 && create_environment --offline --prefix "$scratch/programs/postgresql" --clone "$installed/postgresql")
    fi
    local server mariadb=$installed/mariadb/usr
    if server=$(system_mariadb); then mariadb=$(dirname "$(dirname "$(readlink -f "$server")")"); fi
    ln -s "$mariadb" "$scratch/programs/mariadb"
}
