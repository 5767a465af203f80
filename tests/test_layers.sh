#!/bin/sh
# Each folder of src may include only itself and the folders below it, and the libraries and system
# services each have their one home.
set -eu
cd "${SOURCE_DIR:-$(dirname "$0")/..}/src"
status=0

# refuse MESSAGE GREP-ARGUMENT...
refuse() {
    message=$1
    shift
    if grep -nE "$@"; then
        echo "^ $message"
        status=1
    fi
}

while read -r folder allowed; do
    pattern=$(echo "$folder $allowed" | sed 's/ *$//; s/ /|/g')
    if grep -n '#include "' "$folder"/*.[ch] | grep -vE "#include \"($pattern)/[a-z_]+\\.h\""; then
        echo "^ src/$folder may include only: $folder $allowed"
        status=1
    fi
done <<EOF
sim
map sim
replay sim map
solve sim input
input sim
view sim
term view input
store
EOF

refuse 'only src/term may use ncurses and libtermkey' \
    '#include <(n?curses|term|termkey)\.h>' -r . --exclude-dir=term
refuse 'only src/store may use SQLite' '#include <sqlite3\.h>' -r . --exclude-dir=store
refuse 'src/sim, src/input and src/view do no I/O and read no clock' \
    '#include <(unistd|fcntl|poll|time|sys/[a-z]+)\.h>|\<(fopen|fprintf|printf|puts)\(' -r sim input view
refuse 'src/sim uses integers only' '\<(float|double) [a-z_(]+ ?[=;,()]|<math\.h>' -r sim
exit "$status"
