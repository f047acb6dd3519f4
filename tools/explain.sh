#!/usr/bin/env bash
# Runs the kernel's compiler or linker. If it fails over floating point or libc, says what to use.
# Usage: explain.sh COMMAND...
set -uo pipefail

said=$(LC_ALL=C "$@" 2>&1)
status=$?
[ -z "$said" ] || printf '%s\n' "$said" >&2
[ $status != 0 ] || exit 0

# advise PATTERN TEXT: for a header that was not found or a function that is not known.
advise() {
    local function="(implicit declaration of function|undefined reference to) .($1)'"
    local header="error: ($1)\.h: No such file"
    if grep -qE "$function|$header" <<<"$said"; then
        printf '\nRetrace has no %s\n' "$2" >&2
    fi
}

floating="floating point. Use the 16.16 type \`fixed\` of lib/math/fixed.h instead:
  FIX(1.5), fix_mul(), fix_div(), fix_sqrt(), fix_sin(), fix_cos(), fix_atan2()."
advise '__[a-z]+[sdxt][fc][a-z0-9]*|math|(a?(sin|cos|tan)|atan2|sqrt|pow|exp|log|hypot|fabs|fmod|floor|ceil|l?round)[fl]?' \
    "$floating"
if grep -qE 'with (x87|SSE) disabled' <<<"$said"; then
    printf '\nRetrace has no %s\n' "$floating" >&2
fi
advise 'std(io|lib)|strings?|ctype|time|unistd|assert|limits|inttypes|v?[fs]?n?printf|put(s|char)|(m|c|re)alloc|free|s?rand(om)?|l?abs|mem[a-z]+|str[a-z]+|atoi|qsort|clock|u?sleep|exit|abort' \
    "libc. Use these instead:
  printf, sprintf    gfx_textf() and format_text()     lib/gfx/text.h, lib/format.h
  malloc             arena_take(stage->memory, size)   lib/arena.h
  rand               random_between(stage->random, ..) lib/math/random.h
  memcpy, abs        mem_copy(), mem_set(), int_abs()  lib/util.h
  time, sleep        stage->tick, 70 to a second       demos/demo.h
  assert, exit       panic()                           lib/panic.h"
if [[ $said =~ (undefined\ reference\ to|multiple\ definition\ of)\ .demo_ ]]; then
    echo $'\nEach demos/NAME.c must define `const struct demo demo_NAME`, with its own NAME.' >&2
fi
exit $status
