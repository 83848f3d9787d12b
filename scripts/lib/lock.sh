# shellcheck shell=sh
# macOS has no flock, so a lock is a symlink to its holder's process id: one atomic step makes and names it.

# Waits for the lock at $1, and holds it until this script exits.
hold_lock() {
  lock=$1
  announced=''
  until ln -s "$$" "$lock" 2>/dev/null; do
    if ! holder=$(readlink "$lock"); then
      # Either it was released just now, or no link can be made here.
      ln -s "$$" "$lock" 2>/dev/null && break
      [ -L "$lock" ] || fail "cannot create $lock; is the disk full?"
    elif [ "$holder" = "$$" ] || ! kill -0 "$holder" 2>/dev/null; then
      break_lock
    else
      [ -n "$announced" ] || say "waiting for the set-up in process $holder (if that is no set-up, delete $lock)"
      announced=yes
      sleep 1
    fi
  done
  trap 'rm -f "$lock"' EXIT
  trap 'exit 1' HUP INT TERM
}

# Only one waiter at a time may remove a dead holder's lock, or it could remove the next holder's.
break_lock() {
  if mkdir "$lock.$holder" 2>/dev/null; then
    if [ "$(readlink "$lock")" = "$holder" ]; then rm -f "$lock"; fi
    rmdir "$lock.$holder"
  else
    sleep 1
  fi
}
