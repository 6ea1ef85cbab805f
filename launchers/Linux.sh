#!/bin/sh
# Opens cardgen's editor. macOS.command runs this too.
here=$(dirname "$0")

# A file manager gives no window, and the set-up has things to say.
if [ ! -t 1 ] && [ $# = 0 ] && [ -z "$CARDGEN_HAS_WINDOW" ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  export CARDGEN_HAS_WINDOW=1
  for terminal in "x-terminal-emulator -e" "gnome-terminal --" "konsole -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal "$0"
  done
fi

wait_to_be_read() {
  if [ -t 0 ]; then
    printf 'Press Enter to close. '
    read -r _
  fi
  exit 1
}

for python in python3 python3.14 python3.13 python3.12 python3.11; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    "$python" "$here/start.py" "$@" || wait_to_be_read
    exit 0
  fi
done
echo "cardgen needs Python 3.11 or later. Install it from https://www.python.org/downloads/ and try again."
wait_to_be_read
