#!/bin/sh
# Every system command that the installer calls, by the name it is linked under.
# It logs the call, fails if the call matches $FAIL, and keeps its facts as files in $FACTS.
name=${0##*/}
call="${PYPI:+PYPI=$PYPI }$name $*"
echo "$call" >>"$FACTS/calls"
for last; do :; done
# shellcheck disable=SC2254 # They are patterns.
case $call in
${FAIL:-}) exit 1 ;;
${INTERRUPT:-}) [ -e "$FACTS/interrupted" ] || { : >"$FACTS/interrupted" && kill -TERM $PPID; } ;;
esac

saves=${POCKET24_TEST_ROOT:-}/var/lib/pocket24/pocket24.sqlite3
release_is() { grep -q "$1" "$POCKET24_TEST_ROOT/opt/pocket24/current/pocket24.service"; }

case "$name $*" in
"id -u") echo "${USER_ID:-0}" ;;
"dpkg --print-architecture") echo "${ARCHITECTURE:-arm64}" ;;
dpkg-query*) [ -e "$FACTS/installed-$last" ] && echo "install ok installed" ;;
apt-cache*) case " ${APT_LACKS:-} " in
    *" $last "*) echo "  Candidate: (none)" ;;
    *) echo "  Candidate: 1.0" ;;
    esac ;;
"apt-get install"*) for word; do : >"$FACTS/installed-$word"; done ;;
getent*) cat "$FACTS/passwd" 2>/dev/null ;;
useradd*) echo "pocket24:x:999:999::/var/lib/pocket24:/usr/sbin/nologin" >"$FACTS/passwd" ;;
userdel*) rm "$FACTS/passwd" ;;
python3*venv*)
    mkdir "$last/bin" && for link in python pocket24; do ln -s "$0" "$last/bin/$link"; done ;;
python*check_config.py*) [ -z "${REAL_PYTHON:-}" ] || { shift && exec "$REAL_PYTHON" "$@"; } ;;
stat*) cat "$last" ;; # A stand-in for a device holds its group's name.
"systemctl restart"*)
    if release_is MIGRATES; then echo migrated >"$saves" && echo half >"$saves-journal"; fi
    ! release_is NEVER_STARTS ;;
"systemctl is-active"*) ! release_is SOON_STOPS ;;
"systemctl show"*StatusText*) if release_is GETS_NO_PINS; then echo "Waiting: No permission"; fi ;;
"systemctl show"*) if release_is KEEPS_CRASHING; then echo $$; else echo steady; fi ;;
esac
