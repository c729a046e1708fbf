# Reads a Pi's config.txt and prints the lines to append for I2C at 400 kHz, if any.
# A setting under a filter such as [pi4] may not reach this board, so it is never relied on.
# A speed that the owner has set for every board is theirs to keep.

{
    sub(/#.*/, "")
    gsub(/[ \t\r]/, "")
    $0 = tolower($0)
}

/^\[/ {
    filtered = ($0 != "[all]")
}

sub(/^dtparam=/, "") {
    count = split($0, settings, ",")
    for (i = 1; i <= count; i++) {
        split(settings[i], setting, "=")
        if (setting[1] ~ /^i2c(_arm|1)?_baudrate$/ && !filtered)
            has_speed = 1
        else if (setting[1] ~ /^i2c(_arm|1)?$/ && setting[2] ~ /^(off|no|false|0)$/)
            is_on = 0
        else if (setting[1] ~ /^i2c(_arm|1)?$/ && !filtered)
            is_on = 1
    }
}

END {
    if (is_on && has_speed) exit
    if (filtered) print "[all]"
    print "# For the pocket24 display"
    if (!is_on) print "dtparam=i2c_arm=on"
    if (!has_speed) print "dtparam=i2c_arm_baudrate=400000"
}
