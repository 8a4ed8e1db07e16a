#!/usr/bin/env bash
# usage: set_simulator_test.sh [valgrind] PROGRAM    Runs examples/set_simulator.cpp as a user would.
set -euo pipefail
program=("$@")
records=(../shared/data/endgame/*.in)
if [[ $1 == valgrind ]]; then
  command -v valgrind >/dev/null || exit 77
  program=(valgrind --quiet --error-exitcode=99 --leak-check=full --errors-for-leak-kinds=all "$2")
  records=()
fi

# expect STATUS INPUT LAST_LINES
expect() {
  local status=0 output
  output=$(printf %s "$2" | "${program[@]}" 2>&1) || status=$?
  [[ $status == "$1" && $output == *$3 ]] && return
  printf 'input: %s\nexit status %s, output:\n%s\n' "$2" "$status" "$output"
  exit 1
}

free='1111 1112 1121 1122 1211 1212 1221 1222 2111 2112 2121 2122'
expect 0 '' '='
expect 0 "$(echo {1..3}{1..3}{1..3}{1..3})" $'- 3331 3332 3333\n='
expect 0 "$free 3331 3332" $'+\n'"= $free 3331 3332*"
expect 2 $'1111 1112\n1111' 'set_simulator: line 2*1111*'

for deck in "${records[@]}"; do
  [[ -e $deck || -n ${CI:-} ]] || continue
  "${program[@]}" <"$deck" | cmp - <(tr -d '\r' <"${deck%.in}.out")
done
