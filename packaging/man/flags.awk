# Turns CLI11's --help into roff. With `command` set, the help is that command's; with `list_commands`, it only names them.
# An entry is "  --flag TYPE:RANGE=DEFAULT Needs: --other", with its description from column 31 or on the next line.

function replaced(text, old, new,    at, done) {
  for (done = ""; (at = index(text, old)) > 0; text = substr(text, at + length(old)))
    done = done substr(text, 1, at - 1) new
  return done text
}
function roff(text) { return replaced(replaced(text, "\\", "\\e"), "-", "\\-") }
function trimmed(text) { gsub(/^ +| +$/, "", text); return text }
function listed(flags) { return replaced(trimmed(flags), " ", ", ") }
function print_sentence(text) { if (text != "") print "\\&" roff(text) (text ~ /[.?!]$/ ? "" : ".") }

# Takes the first match out of `entry`, and returns it without so many characters at either end.
function take(pattern, before, after,    found) {
  if (!match(entry, pattern)) return ""
  found = substr(entry, RSTART + before, RLENGTH - before - after)
  entry = substr(entry, 1, RSTART - 1) substr(entry, RSTART + RLENGTH)
  return found
}

function print_entry(    name, excludes, needs, variable, repeats, usual, range) {
  gsub(/, +/, ",", entry)
  name = take("^[^ ]+", 0, 0)
  if (list_commands && in_commands) print name
  if (list_commands || in_commands || (command != "" && name ~ /--help$/)) return

  excludes = take(" Excludes:.*", 10, 0)
  needs = take(" Needs:.*", 7, 0)
  variable = take(" \\(Env:[^)]*\\)", 6, 1)
  take(" REQUIRED", 0, 0)
  repeats = take(" \\.\\.\\.", 0, 0)
  usual = take("=.*", 1, 0)
  if (usual ~ /^\[.*\]$/) usual = substr(usual, 2, length(usual) - 2)
  range = take(":-?[0-9.]+\\.\\.-?[0-9.]+", 1, 0)
  sub(/:\{/, " {", entry)
  sub(/^ (UINT|INT)/, " N", entry)
  sub(/^ FLOAT/, " X", entry)

  print ".TP"
  if (name !~ /^-/) print "\\fI" roff(toupper(name)) "\\fR" repeats
  else print "\\fB" replaced(roff(name), ",", "\\fR, \\fB") "\\fI" roff(entry) "\\fR" repeats
  print_sentence(description)
  if (range != "" && index(description, replaced(range, "..", " to ")) == 0)
    print_sentence("From " replaced(range, "..", " to "))
  if (usual != "") print_sentence("Default: " usual)
  if (variable != "") print_sentence("Also taken from $" variable)
  if (needs != "") print_sentence("Needs " listed(needs))
  if (excludes != "") print_sentence("Not with " listed(excludes))
}

function end_entry() {
  if (first_line == "") return
  # A line that fills the first column has its description below.
  if (substr(first_line, 30, 1) != " " || (below != "" && substr(first_line, 29, 1) != " ")) {
    entry = trimmed(first_line)
    description = trimmed(below)
  } else {
    entry = trimmed(substr(first_line, 1, 30))
    description = trimmed(substr(first_line, 31) below)
  }
  print_entry()
  first_line = below = ""
}

NR == 1 && !list_commands {
  if (command == "") {
    print ".SH OPTIONS"
  } else {
    print ".SH \"COMMAND: " roff(command) "\""
    print_sentence($0)
  }
}
/^Usage: / && command != "" { print ".PP\n.B " roff(substr($0, 8)) }
/^[A-Za-z][^:]*:$/ {
  end_entry()
  in_list = 1
  in_commands = tolower($0) == "subcommands:"
  if (!list_commands && tolower($0) !~ /^(options|positionals|subcommands):$/) print ".SS " roff(substr($0, 1, length($0) - 1))
}
in_list && /^ / {
  if (substr($0, 1, 30) ~ /^ +$/) {
    below = below " " trimmed($0)
  } else {
    end_entry()
    first_line = $0
  }
}
END { end_entry() }
