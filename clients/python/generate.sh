#!/usr/bin/env bash
# Writes the wire types from the schemas. With --check, it fails if they are stale instead.
set -euo pipefail
cd "$(dirname "$0")"

for name in command event; do
    fresh=$(jq --from-file ../usual.jq "../../schema/$name.schema.json" |
        datamodel-codegen --input-file-type jsonschema --custom-file-header "# Generated from the schema by generate.sh." \
        --output-model-type typing.TypedDict --target-python-version 3.11 --use-title-as-name \
        --use-standard-collections --use-union-operator --enum-field-as-literal all \
        --no-use-closed-typed-dict --disable-timestamp --formatters ruff-format)
    if [ "${1:-}" = --check ]; then
        diff - "croupier/${name}s.py" <<< "$fresh" >&2 || { echo "Stale; run $0" >&2; exit 1; }
    else
        echo "$fresh" > "croupier/${name}s.py"
    fi
done
