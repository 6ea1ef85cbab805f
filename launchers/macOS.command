#!/bin/sh
# Opens cardgen's editor.
exec sh "$(dirname "$0")/Linux.sh" "$@"
