# shellcheck shell=bash
# Creates, starts and stops the servers whose programs and data are in $CUMBRE_TEST_SCRATCH.

scratch=${CUMBRE_TEST_SCRATCH:?is set by tools/with-databases}

# PostgreSQL does not run as root.
unprivileged() {
    if ((EUID == 0)); then
        setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "$@"
    else
        "$@"
    fi
}

# Runs a program of one server, away from the user's PGHOST, MYSQL_HOST and the like.
from_postgresql() {
    (cd "$scratch" && unprivileged env -i PATH=/usr/bin:/bin "$scratch/programs/postgresql/bin/$1" "${@:2}")
}

from_mariadb() {
    local base=$scratch/programs/mariadb
    env -i PATH="$base/sbin:$base/bin:/usr/bin:/bin" \
        LD_LIBRARY_PATH="$base/lib/$(uname -m)-linux-gnu:$base/../lib/$(uname -m)-linux-gnu" \
        "$1" --no-defaults "${@:2}"
}

# Shows what a step printed only if it fails.
quietly() {
    "$@" >"$scratch/step.log" 2>&1 </dev/null || {
        cat "$scratch/step.log" >&2
        return 1
    }
}

issue_certificate() {
    local request=("$scratch/programs/postgresql/bin/openssl" req -x509 -config /dev/null -newkey rsa:2048 -noenc -days 30)
    quietly "${request[@]}" -subj "/CN=Cumbre tests" -addext basicConstraints=critical,CA:TRUE \
        -keyout "$scratch/authority.key" -out "$scratch/authority.pem"
    quietly "${request[@]}" -subj /CN=localhost -addext subjectAltName=DNS:localhost \
        -CA "$scratch/authority.pem" -CAkey "$scratch/authority.key" -keyout "$scratch/server.key" -out "$scratch/server.pem"
}

# Only binding tells whether a port is free. These are below the ones that the system hands out by itself.
start_on_free_port() {
    for _ in 1 2 3 4 5; do
        echo $((20000 + RANDOM % 12000)) >"$scratch/$1.port"
        "start_$1" && return
    done
    return 1
}

report_failed_start() {
    echo "with-databases: $1 did not start." >&2
    tail -n 20 "$scratch/$1/log" >&2
    return 1
}

create_postgresql() {
    local home=$scratch/postgresql
    mkdir -m 700 "$home"
    cp "$scratch"/server.{pem,key} "$home/"
    if ((EUID == 0)); then chown -R nobody "$home"; fi
    quietly from_postgresql initdb --pgdata "$home/data" --username postgres --encoding UTF8 --no-locale --no-sync \
        --auth-local trust --auth-host scram-sha-256
    cat >>"$home/data/postgresql.conf" <<CONF
listen_addresses = '127.0.0.1'
unix_socket_directories = '$home'
ssl = on
ssl_cert_file = '$home/server.pem'
ssl_key_file = '$home/server.key'
CONF
    start_on_free_port postgresql
    quietly from_postgresql psql --no-psqlrc --host "$home" --port "$(<"$scratch/postgresql.port")" --username postgres \
        --set ON_ERROR_STOP=1 --command "CREATE USER cumbre CREATEDB PASSWORD 'cumbre'" \
        --command "CREATE DATABASE cumbre OWNER cumbre"
}

postgresql_control() {
    from_postgresql pg_ctl --pgdata "$scratch/postgresql/data" --silent --wait "$@" </dev/null >/dev/null 2>&1
}

start_postgresql() {
    postgresql_control status && return
    postgresql_control start --log "$scratch/postgresql/log" --options "-p $(<"$scratch/postgresql.port")" ||
        report_failed_start postgresql
}

stop_postgresql() {
    if postgresql_control status; then postgresql_control stop --mode fast; fi
}

mariadb_options=(--datadir="$scratch/mariadb/data" --tmpdir="$scratch/mariadb" --skip-name-resolve --innodb-log-file-size=32M)

ask_mariadb() { from_mariadb mariadb --socket="$scratch/mariadb/socket" --user=root --execute "$1"; }

create_mariadb() {
    mkdir -m 700 "$scratch/mariadb"
    quietly from_mariadb mariadb-install-db --basedir="$scratch/programs/mariadb" "${mariadb_options[@]}" \
        --auth-root-authentication-method=normal --skip-test-db
    start_on_free_port mariadb
    # The rights on `%` reach every database and nothing of the server's, such as its files.
    quietly ask_mariadb "CREATE DATABASE cumbre; CREATE USER cumbre IDENTIFIED BY 'cumbre'; GRANT ALL ON \`%\`.* TO cumbre;
        DELETE FROM mysql.global_priv WHERE User = 'root' AND Host <> 'localhost'; FLUSH PRIVILEGES"
}

start_mariadb() {
    local home=$scratch/mariadb deadline=$((SECONDS + 60))
    [[ -e $home/pid ]] && return
    from_mariadb mariadbd --basedir="$scratch/programs/mariadb" "${mariadb_options[@]}" --user="$(id -un)" \
        --bind-address=127.0.0.1 --port="$(<"$scratch/mariadb.port")" --socket="$home/socket" --pid-file="$home/pid" \
        --ssl-cert="$scratch/server.pem" --ssl-key="$scratch/server.key" </dev/null >>"$home/log" 2>&1 &
    until ask_mariadb "SELECT 1" >/dev/null 2>&1; do
        if ! kill -0 $! 2>/dev/null || ((SECONDS > deadline)); then
            report_failed_start mariadb
            return
        fi
        sleep 0.1
    done
}

# The server removes its pid file as the last step of stopping.
stop_mariadb() {
    local pid
    pid=$(cat "$scratch/mariadb/pid" 2>/dev/null) || return 0
    kill "$pid" 2>/dev/null || return 0
    while [[ -e $scratch/mariadb/pid ]] && kill -0 "$pid" 2>/dev/null; do sleep 0.1; done
}
