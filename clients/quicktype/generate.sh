#!/usr/bin/env bash
# Writes the packages `command` and `event` for each example beside this script.
set -euo pipefail
cd "$(dirname "$0")"

generate() {
    local language=$1 name=$2 type=$3
    rm -rf "${language:?}/$name"
    mkdir "$language/$name"
    npx --yes quicktype@26.0.0 --src-lang schema --src "../../schema/$name.schema.json" \
        --package "$name" --out "$language/$name/$type.$language"
}

for language in go java; do
    generate "$language" command Command
    generate "$language" event Event
done
