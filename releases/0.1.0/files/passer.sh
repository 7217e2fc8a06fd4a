while read -r _; do echo '{"cmd":"pass"}'; done
