# shellcheck shell=bash
# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf 'error: %s\n%s\n' "$*" "$output" >&2
        return 1
    }
}
