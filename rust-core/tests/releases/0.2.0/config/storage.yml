# Where players' progress is kept. A change here needs a restart.

# sqlite needs no set-up, and is for one server. Servers behind a proxy share one mysql, mariadb or postgresql.
type: sqlite

# For all but sqlite. The database must exist, and Cumbre makes its own tables in it.
host: localhost
# The usual one for the type, if it is empty.
port:
database: cumbre
user: cumbre
# Keep the quotes.
password: ""
# off, preferred (if the server offers it), required, or verified (required, with the certificate and its name checked).
tls: preferred
# For `verified` with a certificate that is not from a public authority: its file, in this folder.
tls-authority: ""

# How long each player's log and snapshots are kept.
keep-history: 30d

# Fills a new, empty database from a file that /cumbre backup wrote, such as backups/cumbre-20300101-120000.jsonl.gz.
# This is how to go back to a backup, and how to move from one database to another.
start-from: ""
