#!/usr/bin/env bash
# Builds the card image into build/image, and prints its path. docs/image.md describes each step.
#
#     make image [ARCH=armv6]
#
# Debian's packages are unpacked and never configured, so no ARM code runs, not even in QEMU.
HERE=$(dirname "$(readlink -f "$0")")
OUT=$(readlink -m "${IMAGE_DIR:?Run: make image}")
# shellcheck source=image/steps.sh
. "$HERE/steps.sh"
# shellcheck source=image/device_tree.sh
. "$HERE/device_tree.sh"

case ${ARCH:-} in
arm64)
    DEBIAN_ARCH=arm64 TRIPLET=aarch64-linux-gnu KERNEL=linux-image-arm64
    BOARDS=(bcm2837-rpi-{zero-2-w,3-a-plus,3-b,3-b-plus} bcm2711-rpi-4-b)
    FIRMWARE=(bootcode.bin start{,_cd,4,4cd}.elf fixup{,_cd,4,4cd}.dat)
    # A Pi 4 has another SD controller, behind two regulators, and another source of randomness.
    CARD_MODULES=(bcm2835 sdhci-iproc fixed gpio-regulator) RANDOM_MODULES=(bcm2835-rng iproc-rng200)
    ;;
armv6)
    DEBIAN_ARCH=armel TRIPLET=arm-linux-gnueabi KERNEL=linux-image-rpi
    BOARDS=(bcm2835-rpi-{zero,zero-w,a,a-plus,b,b-rev2,b-plus})
    FIRMWARE=(bootcode.bin start{,_cd}.elf fixup{,_cd}.dat)
    CARD_MODULES=() RANDOM_MODULES=(bcm2835-rng)
    ;;
*) refuse "ARCH must be arm64 or armv6." ;;
esac

TOOLS=(cpio debian-archive-keyring device-tree-compiler dosfstools e2fsprogs erofs-utils
    "gcc-$TRIPLET" genimage git kmod "libc6-dev-$DEBIAN_ARCH-cross" lz4 mtools python3 swig xz-utils)
PACKAGES=(busybox-static dosfstools e2fsprogs python3 python3-cbor2 python3-pil systemd xfonts-wqy)
# These come as dependencies, but serve only to install packages or to run X.
LEFT_OUT='^(debconf|dpkg|install-info|libperl.*|mailcap|mime-support|perl.*|tar|x11-.*|xfonts-(utils|encodings))$'
# Only commands typed in a shell need these. A contract in pyproject.toml keeps the game from them,
# and it uses platformdirs only outside systemd.
NEED_A_SHELL='^(jinja2|openpyxl|platformdirs|tomlkit)\b'
# The only stock units that the image keeps. Its own are in system/etc/systemd/system.
UNITS=({basic,final,poweroff,reboot,shutdown,sockets,sysinit,umount}.target
    systemd-{poweroff,reboot}.service systemd-journald.socket)
# The initramfs loads the first two lists of drivers, and the system the third.
PANEL_MODULES=(i2c-bcm2835 i2c-dev)
# raspberrypi-cpufreq only makes a device for cpufreq-dt. Without both, the processor stays slow.
CARD_MODULES+=(raspberrypi-cpufreq cpufreq-dt "${RANDOM_MODULES[@]}" crc32c_generic erofs)
# The Pi's watchdog driver is also the one that switches it off.
SYSTEM_MODULES=(ext4 vfat nls_cp437 nls_ascii bcm2835_wdt leds-gpio)
# The commands that the scripts may use, beside those of the packages.
APPLETS=(cat chgrp chmod dmesg grep i2cset i2ctransfer id mkdir modprobe mount mv rm sed seq sh
    sleep switch_root sync tail wc)
SITE=usr/lib/python3/dist-packages
NAME=pocket24-$(sed -n 's/^VERSION = "\(.*\)"$/\1/p' "$PROJECT/console/pocket24/version.py")-$ARCH
RESULTS=$PROJECT/build/image

# unpack TREE DEB...: the packages' files, and a line for each in the list of contents.
unpack() {
    local deb
    for deb in "${@:2}"; do
        dpkg-deb --fsys-tarfile "$deb" | tar -x -C "$1" --keep-directory-symlink
        dpkg-deb --show "$deb" >>"$1/packages"
    done
}

# Debian's Python on this host is the image's version, and bytecode is the same on any processor.
# The system never changes, so Python need not look at a source file to trust its bytecode.
compile_python() {
    /usr/bin/python3 -m compileall -q -f -j0 --invalidation-mode unchecked-hash -s "$1" -p / "$1/$2"
}

step_tools() { install_tools "${TOOLS[@]}"; }

step_system() {
    local packages directory
    use_apt bookworm "$DEBIAN_ARCH"
    cd work
    mapfile -t packages < <(apt-get -s install --no-install-recommends "${PACKAGES[@]}" |
        awk '$1 == "Inst" { print $2 }' | grep -Ev "$LEFT_OUT")
    apt-get -qq download "${packages[@]}"
    for directory in bin lib sbin; do
        mkdir -p system/usr/$directory && ln -s usr/$directory system/$directory
    done
    unpack system ./*.deb
    cd system
    (cd usr/lib/systemd/system && cp "${UNITS[@]}" "$OUT/work")
    rm -rf usr/lib/systemd/{system,user,*-generators} etc/systemd usr/lib/udev etc/pam.d \
        usr/share/{info,lintian,locale,man} usr/lib/python3.11/{sitecustomize.py,test} \
        "usr/lib/$TRIPLET/gconv"/{[A-H],[J-Z],IS}*.so
    install -D -m 644 -t usr/lib/systemd/system "${UNITS[@]/#/../}"
    find usr/share/doc -type f ! -name copyright -delete
    find usr/share/fonts -type f ! -name wenquanyi_9pt.pcf -delete
    # The copyright files refer to these texts.
    cp -rL /usr/share/common-licenses usr/share
    cd ..
    compile_python system usr/lib
    rm -rf ../system && mv system ..
}

step_kernel() {
    local release
    use_apt bookworm "$DEBIAN_ARCH"
    cd work
    release=$(kernel_release "$KERNEL")
    apt-get -qq download "linux-image-$release" raspi-firmware
    unpack . ./*.deb
    depmod -b . "$release"
    mkdir -p kernel/{boot,initramfs,system/usr/share/doc}
    # The 32-bit kernel unpacks itself. The firmware unpacks this one, as for Raspberry Pi OS.
    if [[ $ARCH == arm64 ]]; then gzip -9n; else cat; fi <"boot/vmlinuz-$release" >kernel/boot/vmlinuz
    cp "${FIRMWARE[@]/#/usr/lib/raspi-firmware/}" kernel/boot
    for board in "${BOARDS[@]}"; do
        find "usr/lib/linux-image-$release" -name "$board.dtb" -exec cp -t kernel/boot {} +
    done
    copy_modules "$release" kernel/initramfs "${PANEL_MODULES[@]}" "${CARD_MODULES[@]}" leds-gpio
    copy_modules "$release" kernel/system/usr "${SYSTEM_MODULES[@]}"
    # The signatures and type tables go too. No Pi needs them, and checking them slows each boot.
    find kernel -name '*.ko' -exec "$TRIPLET-strip" --strip-debug --remove-section .BTF {} +
    cp --parents usr/share/doc/*/copyright packages kernel/system
    # For tests/image/test_drivers.py, which looks for drivers that udev would have loaded.
    cp "lib/modules/$release/modules.alias" kernel
    rm -rf ../kernel && mv kernel ..
}

handhelds_libraries() { from_pyproject project dependencies | grep -Eiv "$NEED_A_SHELL"; }

# The game's libraries from PyPI. lgpio has no wheel for ARMv6, so it is cross-compiled for both.
step_libraries() {
    local site=libraries/$SITE
    use_apt bookworm "$DEBIAN_ARCH"
    cd work
    apt-get -qq download libpython3.11-dev && dpkg -x ./*.deb headers
    python3 -m pip install --quiet --no-compile --target $site \
        --requirement <(handhelds_libraries)
    # The two compiled ones come from Debian, and colorzero runs without setuptools.
    rm -rf "${site:?}"/{bin,share,gpiozerocli,PIL,pillow*,*cbor2*,setuptools*,pkg_resources,*distutils*}
    [[ -z $(find $site -name '*.so') ]] || refuse "a dependency was compiled for the host."

    python3 -m pip download --quiet --no-deps --no-binary lgpio 'lgpio>=0.2.2.0'
    tar -xf lgpio-*.tar.gz
    local source=(lgpio-*/)
    swig -python -outdir $site -o wrapper.c -I"${source[0]}"{,src} "${source[0]}lgpio.i"
    "$TRIPLET-gcc" -O2 -w -s -shared -fPIC -pthread -o $site/_lgpio.so -I"${source[0]}src" \
        -Iheaders/usr/include{,/python3.11} wrapper.c "${source[0]}"src/{lg*,rgpiod}.c
    install -D -m 644 "${source[0]}PKG-INFO" "$site/${source[0]%/}.dist-info/METADATA"
    cp "${source[0]}LICENSE" "$site/${source[0]%/}.dist-info"
    compile_python libraries $SITE
    rm -rf ../libraries && mv libraries ..
}

link_applets() {
    local applet
    for applet in "${APPLETS[@]}"; do [[ -e $1/$applet ]] || ln -s busybox "$1/$applet"; done
}

assemble_boot() {
    local tree
    cp -r ../kernel/{boot,initramfs} .
    cp "$HERE/boot/cmdline.txt" boot
    if [[ $ARCH == arm64 ]]; then cat; else sed '/^# 64-bit/,$d'; fi \
        <"$HERE/boot/config.txt" >boot/config.txt
    for tree in boot/*.dtb; do adapt_device_tree "$tree"; done
    # The firmware has known this board by two names.
    [[ $ARCH != arm64 ]] || cp boot/bcm2837-rpi-zero-2{-w,}.dtb

    mkdir -p initramfs/{bin,dev,etc,proc,root,sys}
    cp ../system/bin/busybox "$HERE/system/usr/lib/pocket24/blink" initramfs/bin
    link_applets initramfs/bin
    cp "$HERE/initramfs/init" initramfs
    python3 "$HERE/logo.py" >initramfs/etc/logo
    echo "${PANEL_MODULES[*]}" >initramfs/etc/modules.panel
    echo "${CARD_MODULES[*]}" >initramfs/etc/modules.card
    pack_initramfs initramfs | lz4 -q -l -9 >boot/initramfs
}

assemble_system() {
    mkdir game && cp -r "$HERE"/system/* game
    mkdir -p game/{$SITE,dev,media/pocket24,proc,run,sys,tmp,var/{lib/pocket24,tmp}}
    cp -r "$PROJECT"/{console/pocket24,drivers/pocket24_drivers} game/$SITE
    find game -name __pycache__ -prune -exec rm -r {} +
    compile_python game $SITE
    install -D -m 644 -t game/usr/lib/systemd/system "$PROJECT/systemd/pocket24.service"
    mkdir game/etc/systemd/system/pocket24.target.wants
    ln -s /usr/lib/systemd/system/pocket24.service game/etc/systemd/system/pocket24.target.wants
    # The doctor reads it, and the boot partition is never mounted.
    install -D -m 644 -t game/boot/firmware boot/config.txt
    echo "$NAME $(git -C "$PROJECT" describe --always --dirty 2>/dev/null)" >game/etc/pocket24-release

    # Hard links, so that the cached layers are not copied. Nothing below writes into a file.
    cp -al ../system system
    cp -al --remove-destination ../kernel/system/usr ../libraries/usr game/* system
    rm system/packages
    link_applets system/usr/bin
    python3 "$HERE/contents.py" system ../{system,kernel/system}/packages >"$NAME.packages.txt"
    mkfs.erofs --quiet -zlz4hc -C16384 -x-1 --all-root system.erofs system
}

assemble_files() {
    mkdir files
    cp "$HERE/files/README.txt" files
    # The installer's file, with another heading and without what only a shell can use.
    awk -f "$HERE/files/pocket24.toml.awk" "$PROJECT/systemd/pocket24.toml" >files/pocket24.toml
    sed -i 's/$/\r/' files/*
}

step_card() {
    cd work
    assemble_boot
    assemble_system
    assemble_files
    mkdir root && mv boot files root
    truncate -s 192M saves.ext4
    MKE2FS_CONFIG=$HERE/system/etc/mke2fs.conf mke2fs -q -t ext4 saves.ext4
    genimage --loglevel 0 --config "$HERE/card.cfg" --inputpath . >genimage.log 2>&1 ||
        refuse "genimage failed: $(<genimage.log)"
    xz -1 -T0 <images/card.img >"$NAME.img.xz"
    sha256sum "$NAME.img.xz" >"$NAME.img.xz.sha256"
    rm -rf ../card && mkdir ../card && mv "$NAME".* ../card
}

inputs_of() {
    declare -f "step_$1" unpack compile_python copy_modules
    case $1 in
    tools) state_of_tools "${TOOLS[@]}" ;;
    system) echo "${PACKAGES[*]} $LEFT_OUT ${UNITS[*]}" ;;
    kernel) declare -p BOARDS FIRMWARE {PANEL,CARD,SYSTEM}_MODULES ;;
    libraries) handhelds_libraries ;;
    card)
        cat {system,kernel,libraries}.done && echo "$NAME"
        (cd "$PROJECT" && find console drivers image systemd -name __pycache__ -prune -o -type f \
            -exec sha256sum {} + | sort)
        ;;
    esac
}

check_host
run_steps tools system kernel libraries card
mkdir -p "$RESULTS" && cp card/* "$RESULTS"
echo "$RESULTS/$NAME.img.xz"
