# shellcheck shell=bash disable=SC2154 # install.sh sets the two releases' paths.
# Part of install.sh: puts the new release in the old one's place, and the old one back if it fails.

SAVES=$STATE/pocket24.sqlite3
SAVES_COPY=$SAVES.before-upgrade
stopped_old=false saves_copied=false running=true

# copy_saves FROM TO. After a pulled plug the journal holds part of the file, so it goes too.
# The service's user owns the directory, so root follows no link in it.
copy_saves() {
    local part
    for part in '' -journal; do
        [[ -s $1$part ]] || continue
        if ! { cp -aT --remove-destination "$1$part" "$2$part.new" && sync -f "$STATE"; }; then
            rm -f "$2.new" "$2-journal.new"
            return 1
        fi
    done
    rm -f "$2-journal"
    if [[ -s $1 ]]; then mv -fT "$2.new" "$2"; else rm -f "$2"; fi
    if [[ -s $1-journal ]]; then mv -fT "$2-journal.new" "$2-journal"; fi
    sync -f "$STATE"
}

# The new release may migrate the saves to a format that the old one can't read.
keep_saves() {
    if [[ -n $old_release ]] && has_systemd_running; then
        stopped_old=true
        systemctl stop pocket24
    fi
    copy_saves "$SAVES" "$SAVES_COPY"
    saves_copied=true
}

put_saves_back() {
    $saves_copied || return 0
    if has_systemd_running; then systemctl stop pocket24 || true; fi
    copy_saves "$SAVES_COPY" "$SAVES" || warn "the saves as they were are in $SAVES_COPY."
}

switch_to() {
    put "$UNIT" <"$1/pocket24.service"
    ln -sfT "$1" "$PREFIX/current.new"
    mv -fT "$PREFIX/current.new" "$PREFIX/current"
    if has_systemd_running; then systemctl daemon-reload; fi
}

starts_and_stays_up() {
    local run
    systemctl restart pocket24 || return 1
    run=$(systemctl show --value --property InvocationID pocket24)
    sleep 5
    # A daemon that can't get its pins tells systemd that it is ready, so as not to hold up a boot.
    systemctl is-active --quiet pocket24 &&
        [[ $(systemctl show --value --property StatusText pocket24) != Waiting:* ]] &&
        [[ $(systemctl show --value --property InvocationID pocket24) == "$run" ]]
}

activate_release() {
    sync -f "$new_release"
    switch_to "$new_release"
    mkdir -p "$(dirname "$COMMAND")"
    ln -sfT "$PREFIX/current/bin/pocket24" "$COMMAND"
    systemctl enable --quiet pocket24
    if ! has_systemd_running; then
        touch "$REBOOT_FLAG"
    elif ! starts_and_stays_up; then
        journalctl --unit pocket24 --lines 10 --no-pager >&2 || true
        # If the old release fails as well, the fault is the board's, and the new one may stay.
        if [[ -n $old_release ]]; then
            put_saves_back
            switch_to "$old_release"
            if starts_and_stays_up; then
                stopped_old=false saves_copied=false # It is being played on again.
                warn "the new release does not start." && exit 1
            fi
            switch_to "$new_release"
        fi
        running=false
    fi
    trap - EXIT
    find "$PREFIX/releases" -mindepth 1 -maxdepth 1 ! -samefile "$new_release" -exec rm -rf {} +
}

undo_install() {
    set +e
    trap '' HUP INT PIPE TERM
    if [[ -n $old_release ]]; then
        put_saves_back
        if [[ ! $PREFIX/current -ef $old_release ]] ||
            ! cmp -s "$UNIT" "$old_release/pocket24.service"; then
            switch_to "$old_release"
        fi
        if $stopped_old; then systemctl restart pocket24; fi
    fi
    if [[ -n $new_release && ! $PREFIX/current -ef $new_release ]]; then rm -rf "$new_release"; fi
    warn "stopped${old_release:+; the earlier release is still in place}." \
        "Mend the cause above and run this again."
}

say_how_it_ended() {
    if ! $running; then
        warn "the console is in place, but it is not running. Left to do:"
        if [[ -e $REBOOT_FLAG ]]; then echo "  * Reboot, which may be all it needs: sudo reboot" >&2; fi
        echo "  * Find the cause: sudo systemctl stop pocket24; sudo pocket24 doctor" >&2
        echo "  * Mend it, and start the console: sudo systemctl start pocket24" >&2
        exit 3
    elif [[ -e $REBOOT_FLAG ]]; then
        echo "Installed. A reboot is due: sudo reboot"
    else
        echo "Installed. No reboot is needed."
    fi
}
