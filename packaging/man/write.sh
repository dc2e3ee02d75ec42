#!/usr/bin/env bash
# write.sh PROGRAM TEMPLATE PAGE: writes a manual page. @FLAGS@ in the template stands for what the program's --help
# lists, and each of its commands' --help, so that no flag is described twice.
set -euo pipefail

program=$1 template=$2 page=$3
as_roff() { LC_ALL=C awk -f "$(dirname "$0")/flags.awk" "$@"; }

flags() {
  local help command
  help=$("$program" --help)
  as_roff <<<"$help"
  for command in $(as_roff -v list_commands=1 <<<"$help"); do
    "$program" "$command" --help | as_roff -v "command=$command"
  done
}

version=$("$program" --version)
date=$(date -u ${SOURCE_DATE_EPOCH:+-d "@$SOURCE_DATE_EPOCH"} +%F)
mkdir -p "$(dirname "$page")"
{
  sed -e "s/@VERSION@/${version##* }/" -e "s/@DATE@/$date/" -e '/^@FLAGS@$/,$d' "$template"
  flags
  sed '1,/^@FLAGS@$/d' "$template"
} >"$page.part"
mv "$page.part" "$page"
