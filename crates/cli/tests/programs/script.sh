#!/bin/sh
# A right sand simulator in a third style: a script, with its cells in a dictionary, and with marks
# on the grains that have moved in place of a skip.
[ -r "$1" ] || { echo "$1: cannot open file" >&2 && exit 1; }
exec awk -v steps="$2" '
  function refuse(phrase) { print phrase > "/dev/stderr"; exit 3 }
  function number(least, most,  word) {
    word = words[++read]
    if (word !~ /^[0-9]+$/ || word + 0 < least || word + 0 > most) refuse("bad dimensions")
    return word + 0
  }
  function tries(down, right, onto,  to) {
    to = (r + down) SUBSEP (c + right)
    if (!(to in cell) || cell[to] != onto) return 0
    cell[to] = cell[r, c]; cell[r, c] = onto; moved[to] = step
    return 1
  }
  function show(file,  line) {
    for (r = 0; r < rows; r++) { line = ""; for (c = 0; c < cols; c++) line = line cell[r, c]; print line > file }
  }
  { for (i = 1; i <= NF; i++) words[++total] = $i }
  END {
    rows = number(1, 64); cols = number(1, 128); count = number(0, 99)
    symbol["sand"] = "o"; symbol["water"] = "~"
    for (i = 0; i < count; i++) {
      r = number(0, rows); where[i] = r SUBSEP number(0, cols)
      if (!(words[++read] in symbol)) refuse("unknown character")
      what[i] = symbol[words[read]]
    }
    for (r = 0; r < rows; r++) {
      if (length(words[++read]) < cols) refuse("grid ended early")
      if (words[read] ~ /[^.#o~]/) refuse("unknown character")
      for (c = 0; c < cols; c++) cell[r, c] = substr(words[read], c + 1, 1)
    }
    print "<html><textarea hidden>\n" rows, cols, steps + 1 > "replay.html"
    show("replay.html")
    for (step = 1; step <= steps; step++) {
      for (i = 0; i < count; i++) if (cell[where[i]] == ".") cell[where[i]] = what[i]
      for (r = rows - 1; r >= 0; r--) for (c = 0; c < cols; c++) {
        if (moved[r, c] == step) continue
        if (cell[r, c] == "o") done = tries(1, 0, ".") || tries(1, 0, "~") || tries(1, -1, ".") || tries(1, 1, ".")
        else if (cell[r, c] == "~") done = tries(1, 0, ".") || tries(1, -1, ".") || tries(1, 1, ".") || tries(0, -1, ".") || tries(0, 1, ".")
      }
      show("replay.html")
    }
    print "</textarea></html>" > "replay.html"
    print rows, cols "\n0" > "out.txt"
    show("out.txt")
  }' <"$1"
