# Turns the installer's pocket24.toml into the SD image's, which has no shell, no SPI and one font.
NR == 1 {
    print "# Settings for the pocket24 console. To change one, remove the # before it, edit it, and save."
    print "# Then eject the SD card, put it back in the console, and switch on."
}
NR <= 2 { next }

# A key's comments come before it, so they are held back until the key is known to stay.
NR > 4 && /^# / { sub(/I2C only: the/, "The"); sub(/I2C only: f/, "Set f"); held = held $0 "\n"; next }
/^\[font\]/ || /^#(pin_factory|interface|spi_device|dc_pin|path) / { held = ""; next }
/^#bus / { held = "# The bus: 1 is pins 3 and 5, and 0 is pins 27 and 28. The address is 0x3C or 0x3D.\n" }
/^#off_seconds / {
    held = held "# Left as it is, this is 900 with a battery's gauge, and 0 without.\n"
    $3 = 900
}
{ printf "%s%s\n", held, $0; held = "" }
