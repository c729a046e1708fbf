# shellcheck shell=bash
# Debian's device trees take no dtparam= or overlay from config.txt, so the build edits them.

I2C0=/soc/i2c@7e205000 I2C1=/soc/i2c@7e804000
ACTIVE_LOW=1

adapt_device_tree() {
    switch_off_unused_devices "$1"
    fdtput -t u "$1" $I2C1 clock-frequency 400000
    fdtput -t s "$1" /aliases i2c1 $I2C1
    # Linux reads a bus's number from the digits of its alias, so i2c01 is bus 1 as well.
    add_spare_bus "$1" $I2C1 i2c01 bus1-100khz 100000
    add_spare_bus "$1" $I2C0 i2c0 bus0-400khz 400000
    add_spare_bus "$1" $I2C0 i2c00 bus0-100khz 100000
    fdtput -t s "$1" /leds/led-act linux,default-trigger none
    [[ $1 != *rpi-zero.dtb ]] || mend_led_polarity "$1"
}

switch_off_unused_devices() {
    local node
    for node in $(fdtget -l "$1" /soc | sed 's,^,/soc/,'); do
        if [[ $node =~ /(hdmi|i2c|usb|vec)@ && $node != "$I2C1" ]] ||
            [[ $(fdtget -l "$1" "$node") == *wifi@* ]]; then
            fdtput -t s "$1" "$node" status disabled
        fi
    done
}

# add_spare_bus TREE NODE ALIAS NAME HERTZ: the driver takes a bus's speed from its node alone, so
# each speed has a copy of the node. No driver claims a copy until `choose-bus` tells it to.
add_spare_bus() {
    local spare=/soc/$4@${2#*@} property bytes
    fdtput -c "$1" "$spare"
    for property in reg interrupts clocks pinctrl-names pinctrl-0 '#address-cells' '#size-cells'; do
        bytes=$(fdtget -t bx "$1" "$2" "$property")
        # shellcheck disable=SC2086 # Each byte is an argument.
        fdtput -t bx "$1" "$spare" "$property" $bytes
    done
    fdtput -t s "$1" "$spare" compatible pocket24,spare-i2c
    fdtput -t u "$1" "$spare" clock-frequency "$5"
    fdtput -t s "$1" /aliases "$3" "$spare"
}

# A plain Zero's LED lights when its pin is low, as Raspberry Pi's own tree says. Debian's says high.
mend_led_polarity() {
    local chip pin
    read -r chip pin _ < <(fdtget "$1" /leds/led-act gpios)
    fdtput "$1" /leds/led-act gpios "$chip" "$pin" $ACTIVE_LOW
}
