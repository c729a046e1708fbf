# shellcheck shell=bash
# Part of install.sh: opens the pins and the buses to the service.

open_devices() {
    put "$RULES" <"$SOURCE/systemd/60-pocket24.rules"
    put "$MODULES" <<<i2c-dev
    has_systemd_running || return 0
    modprobe -q i2c-dev || true # It may be built in, or belong to a kernel not yet booted.
    udevadm control --reload || touch "$REBOOT_FLAG"
    regroup gpio "$ROOT"/dev/gpiochip* "$ROOT"/dev/gpiomem*
    regroup i2c "$ROOT"/dev/i2c-*
    regroup spi "$ROOT"/dev/spidev*
}

# regroup GROUP NODE...
# Only where the group is wrong: on Raspberry Pi OS, each trigger of a GPIO chip makes or removes
# the link /dev/gpiochip4, which other programs use.
regroup() {
    local node
    for node in "${@:2}"; do
        if [[ -e $node && ! -L $node && $(stat -c %G "$node") != "$1" ]]; then
            udevadm trigger --action=change --settle "$node" || touch "$REBOOT_FLAG"
        fi
    done
}

append_to_boot_config() {
    local file=$1 lines=$2 text
    text=$(cat "$file")
    [[ -e $file.before-pocket24 ]] || cp "$file" "$file.before-pocket24"
    printf '%s\n\n%s\n' "$text" "$lines" | put "$file"
    touch "$REBOOT_FLAG"
}

# Not by raspi-config: it ignores the file's sections, and plain Debian lacks it.
enable_i2c() {
    local file=$ROOT/boot/firmware/config.txt lines
    [[ -f $file ]] || file=$ROOT/boot/config.txt
    # Debian generates its config.txt, and Raspberry Pi OS leaves a signpost at the old place.
    if [[ ! -f $file ]] || grep -Eiq 'do not (edit|modify)' "$file"; then
        echo "* Leave I2C as it is: there is no config.txt to edit"
        return
    fi
    lines=$(awk -f "$SOURCE/systemd/install/i2c_lines.awk" "$file")
    if [[ -z $lines ]]; then
        echo "* Leave $file as it is: it enables I2C and sets its speed"
    else
        step "Back up $file and append:"$'\n'"    ${lines//$'\n'/$'\n'    }" \
            append_to_boot_config "$file" "$lines"
    fi
}
