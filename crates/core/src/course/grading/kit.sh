#!/bin/sh
# Sandbox's test kit. It runs your program on some hundreds of small inputs, and writes results.txt.
#
#     sh kit.sh PROGRAM [SECONDS]
#
# PROGRAM is your compiled sand simulator or, in the kit for Life, your updateBoard.c. SECONDS is
# how long one run may take. Drop results.txt on Sandbox's page to see what passes. The kit needs
# no network. The program runs with your own rights.
#
# The settings and the inputs are at the foot of the script.
# shellcheck disable=SC2154

fail() {
  printf 'Error: %s\n' "$1" >&2
  exit 2
}

# Ends the run whose first process is $1, with all that it has started.
stop() {
  kill -s KILL -- "-$1" 2>/dev/null || kill -KILL "-$1" 2>/dev/null || kill -s KILL "$1" 2>/dev/null
}

# Prints "memory" or "processes" if the run $1 has too much of either.
excess() {
  ps -A -o pgid= -o rss= 2>/dev/null | awk -v group="$1" -v kb="$memory_kb" -v most="$processes" '
    $1 == group { count++; held += $2 }
    END { if (count > most) print "processes"; else if (held > kb) print "memory" }'
}

# Whether a file of the run in the folder $1 has reached the limit. The signal for that may be ignored.
is_flooded() {
  [ -n "$(find "$1" "$1.said" -size "+$((file_blocks - 1))" 2>/dev/null)" ]
}

# Looks in on whatever is running, and ends it if it is past a limit.
watch() {
  last='' tenths=0 pause=0.1 step=1
  sleep "$pause" 2>/dev/null || pause=1 step=10
  while kill -0 "$$" 2>/dev/null && sleep "$pause"; do
    { read -r number pid limit folder <"$work/running"; } 2>/dev/null || continue
    [ "$number" = "$last" ] || { last=$number tenths=0 && continue; }
    tenths=$((tenths + step))
    reason=$(excess "$pid")
    ! is_flooded "$folder" || reason=flood
    [ "$tenths" -lt "$limit" ] || reason=${reason:-timeout}
    [ -z "$reason" ] || { echo "$reason" >"$work/ended.$number" && stop "$pid"; }
  done
  [ -z "$pid" ] || stop "$pid"
}

# Runs a command for at most $1 tenths of a second, in the folder $2. What it prints goes to
# $2.said, and `ended` is set to its status, or to why it was ended.
bounded() {
  limit=$1 folder=$2 count=$((count + 1))
  shift 2
  (cd "$folder" && ulimit -f "$file_blocks" && exec $own_group "$@") </dev/null >"$folder.said" 2>&1 &
  pid=$!
  printf '%s\n' "$count $pid $limit $folder" >"$work/running"
  wait "$pid" 2>/dev/null
  ended=$?
  : >"$work/running"
  stop "$pid"
  pid=''
  [ "$ended" = 0 ] || ! is_flooded "$folder" || ended=flood
  [ ! -f "$work/ended.$count" ] || read -r ended <"$work/ended.$count"
}

# Compiles the student's file and the driver into $1, with any further flags.
compile() {
  built=$1
  shift
  for result in $result_flags; do
    # shellcheck disable=SC2086 # Each of these is a list of words.
    bounded 600 "$work/include" ${CC:-cc} $flags "$result" "$@" -I "${program%/*}/" -I "$work/include" \
      "$work/driver.c" "$program" -o "$built" -lm
    [ "$ended" != 0 ] || return 0
    [ -f "$work/errors" ] || cp "$work/include.said" "$work/errors"
  done
  return 1
}

build() {
  # shellcheck disable=SC2086
  set -- ${CC:-cc}
  command -v "$1" >/dev/null || fail "there is no C compiler called $1; install one, or set CC"
  mkdir "$work/include"
  print_header >"$work/include/updateBoard.h"
  print_driver >"$work/driver.c"
  compile "$work/plain" || return 0
  export ASAN_OPTIONS="$sanitizer_options"
  # shellcheck disable=SC2086
  compile "$work/sanitized" $sanitizing && bounded 100 "$work/include" "$work/sanitized" && [ "$ended" = 0 ] && return
  echo 'The compiler has no address sanitizer, so a read outside the board may go unseen.' >&2
  cp "$work/plain" "$work/sanitized"
}

# Gives each case a folder, a world file, its part of the results, and a line in its check's plan.
unpack() {
  print_suite | (cd "$work" && LC_ALL=C awk '
    function end_case() { if (task != "") { close(world); print name, task, steps, size * (steps + 1) > plan; task = "" } }
    function begin_part() { end_case(); close(part); name = check "." ++number; part = name ".part" }
    BEGIN { part = "heading" }
    /^check/ { check++; begin_part(); close(plan); plan = check ".plan"; is_begun = 1 }
    /^case / {
      if (!is_begun) begin_part()
      task = $2; steps = $3; world = name ".txt"; is_begun = size = 0; gap = ""
      print name
    }
    /^\|/ && task != "" {
      line = substr($0, 2, length($0) - 2); gsub(/%25/, "%", line)
      printf "%s%s", gap, line > world; gap = "\n"; size += length(line)
    }
    { print > part }
    END { end_case() }' | xargs mkdir)
}

# Runs the case $1, whose task is $2, with $3 steps and $4 cells to visit.
run_case() {
  # Once two runs have hung, a small world gets less time, or an endless loop would cost minutes.
  limit=$((10 * seconds))
  [ "$hangs" -lt 2 ] || [ "$4" -gt 2000 ] || limit=$((limit / 20 + 3))
  case $kind:$2 in
    sand:missing) bounded "$limit" "$work/$1" "$program" no-such-world.txt "$3" --quiet ;;
    sand:*) bounded "$limit" "$work/$1" "$program" "../$1.txt" "$3" --quiet ;;
    life:bounds) bounded "$limit" "$work/$1" "$work/sanitized" "../$1.txt" "$3" "$2" ;;
    life:*) bounded "$limit" "$work/$1" "$work/plain" "../$1.txt" "$3" "$2" ;;
  esac
  [ "$ended" != timeout ] || hangs=$((hangs + 1))
}

# For each case of the check $1, prints its name, how it ended, and the files to keep of it.
run_check() {
  ended=0
  while read -r name task steps size; do
    said=- wrote=$name/out.txt bytes=$snapshot_bytes
    [ "$task" != replay ] || wrote=$name/replay.html bytes=$replay_bytes
    case $ended in
      # One that had to be ended has settled the check.
      [a-z]*) ended=not ;;
      *) if [ "$kind" = life ] && [ ! -f "$work/plain" ]; then
        ended=not-compiled said=errors
      else
        run_case "$name" "$task" "$steps" "$size"
      fi ;;
    esac
    case $ended in [a-z]*) wrote=- ;; *) said=$name.said ;; esac
    [ -f "$work/$wrote" ] || wrote=-
    echo "$name $ended $said $wrote $bytes"
    [ ! -t 2 ] || printf '\r%s of %s' "${name#*.}" "$cases" >&2
  done <"$work/$1.plan"
}

# Turns such lines into results. One awk for a whole check is much quicker than tools for each case.
report() {
  (cd "$work" && LC_ALL=C awk -v said_bytes="$said_bytes" '
    # Read by lines, a file would not show whether it ends in a newline.
    function whole(file,  text, piece, pieces) {
      RS = "\001"
      while (pieces < 999 && (getline piece < file) > 0) text = (pieces++ ? text RS : "") piece
      close(file); RS = "\n"
      return text
    }
    function block(keyword, text) {
      gsub(/%/, "%25", text); gsub(/\r/, "%0D", text); gsub(/\n/, "|\n|", text)
      print keyword "\n|" text "|"
    }
    $2 == "program" { block("program", whole("program")); printf "%s", whole("heading"); next }
    {
      printf "%sran %s\n", whole($1 ".part"), $2
      if ($3 != "-" && (text = whole($3)) != "") block("said", substr(text, 1, said_bytes))
      if ($4 != "-") block("wrote", substr(whole($4), 1, $5))
    }')
}

run_all() {
  echo "$signature"
  printf '%s' "$1" >"$work/program"
  echo '- program' | report
  check=1
  while [ -f "$work/$check.plan" ]; do
    run_check "$check" >"$work/outcomes"
    report <"$work/outcomes" || fail "the results cannot be written"
    rm -rf "${work:?}/$check".*
    check=$((check + 1))
  done
  [ ! -t 2 ] || printf '\r' >&2
  echo end
}

tidy() {
  exec 2>/dev/null
  [ -z "$pid" ] || stop "$pid"
  [ -z "$watcher" ] || kill "$watcher" 2>/dev/null
  rm -rf "$work"
}

main() {
  [ "$#" = 1 ] || [ "$#" = 2 ] || fail "expected one program: sh $0 PROGRAM [SECONDS]"
  seconds=${2:-$seconds}
  case $seconds in '' | 0* | *[!0-9]*) fail "expected a whole number of seconds, found $seconds" ;; esac
  case $1 in /*) program=$1 ;; *) program=$PWD/$1 ;; esac
  [ -f "$program" ] || fail "there is no file called $1"
  case $kind:$1 in
    life:*.c) ;;
    life:*) fail "this kit is for Life, so it takes your updateBoard.c" ;;
    sand:*.c | sand:*.cpp | sand:*.cc) fail "this kit is for sand, so it takes your compiled program, not its source" ;;
    sand:*) [ -x "$program" ] || fail "$1 is not executable; try chmod +x" ;;
  esac
  [ -w . ] || fail "results.txt cannot be written in this folder"

  count=0 hangs=0 pid='' watcher=''
  work=$(mktemp -d) || fail "no temporary folder can be made"
  case $work in /*) ;; *) work=$PWD/$work ;; esac
  trap tidy EXIT
  trap 'exit 130' INT TERM HUP
  # Each run gets a process group of its own, so that it can be ended with all its children.
  own_group=''
  if command -v setsid >/dev/null; then own_group=setsid; else set -m; fi
  # shellcheck disable=SC3045 # Where this is unknown, a crash only leaves a file that is then removed.
  ulimit -c 0 2>/dev/null
  watch >/dev/null 2>&1 &
  watcher=$!

  [ "$kind" = sand ] || build
  unpack || fail "the inputs cannot be unpacked"
  run_all "$1" >"$work/results.txt"
  mv "$work/results.txt" results.txt || fail "results.txt cannot be written in this folder"
  echo "Wrote results.txt. Drop it on Sandbox's page to see what passes."
}
