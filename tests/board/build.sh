#!/usr/bin/env bash
# Builds the emulated board into $BOARD_DIR. A step runs again only when its inputs change.
#
#     make board [STEPS="tools kernel dtb unpack base supplies"] [SUITE=trixie]
HERE=$(dirname "$(readlink -f "$0")")
OUT=$(readlink -m "${BOARD_DIR:?Run: make board}")
# shellcheck source=image/steps.sh
. "$HERE/../../image/steps.sh"

TOOLS=(apt-utils cpio debian-archive-keyring debootstrap device-tree-compiler e2fsprogs
    gcc-aarch64-linux-gnu git kmod make qemu-system-arm qemu-utils xz-utils)
# No more than Raspberry Pi OS Lite has. The rest is the installer's job.
BASE_PACKAGES=systemd,systemd-sysv,udev,dbus,kmod,procps,python3,python3-venv
MODULES=(crc32c_generic virtio_pci virtio_blk virtio_console ext4 gpio-virtio i2c-virtio i2c-dev)
# Backports has trixie's kernel, built with the compiler that this host has.
declare -A KERNEL_FROM=([bookworm]=bookworm [trixie]=bookworm-backports)
PI_ZERO_2_W=902120

step_tools() { install_tools "${TOOLS[@]}"; }

step_kernel() {
    local release version series kbuild deb headers
    use_apt bookworm arm64
    (cd work && apt-get -qq download busybox-static)
    use_apt "${KERNEL_FROM[$SUITE]}" amd64 arm64
    cd work
    release=$(kernel_release linux-image-arm64:arm64)
    version=$(apt-cache show "linux-image-$release:arm64" | sed -n 's/^Version: //p')
    series=$(cut -d. -f1,2 <<<"$release")
    kbuild=$(apt-cache depends "linux-headers-$release:arm64" | grep -o 'linux-kbuild-[^:>]*' | sed -n 1p)
    apt-get -qq download linux-{image,headers}-"$release:arm64" "$kbuild=$version" \
        "linux-headers-${release%-arm64}-common" "linux-source-$series=$version"
    for deb in *.deb; do dpkg -x "$deb" .; done
    cp "boot/vmlinuz-$release" ../vmlinuz

    # Debian builds neither virtio driver, so the two files are cross-compiled out of tree.
    mkdir drivers
    tar -C drivers -xf "usr/src/linux-source-$series.tar.xz" --occurrence=1 --transform 's,.*/,,' \
        "linux-source-$series"/drivers/{gpio/gpio-virtio.c,i2c/busses/i2c-virtio.c}
    cp "$HERE/kernel/bias.h" drivers
    sed -i -e '/^\/\* Interrupt handling/i #include "bias.h"' \
        -e 's/gc.label.*/gc.label = "pinctrl-bcm2835"; vgpio->gc.set_config = rig_set_config;/' \
        drivers/gpio-virtio.c
    # At a signal, or after a message that nobody acknowledged, this driver frees requests that are
    # still to be answered, which corrupts the heap. So it is made to wait for every one.
    sed -i -e 's/wait_for_completion_interruptible(\([^)]*\))/(wait_for_completion(\1), 0)/' \
        -e 's/if (!failed) {/{/' drivers/i2c-virtio.c
    echo 'obj-m := gpio-virtio.o i2c-virtio.o' >drivers/Kbuild
    headers=$PWD/usr/src/linux-headers-$release
    sed -i "s,include /usr,include $PWD/usr," "$headers/Makefile"
    rm -f "$headers/vmlinux" # With it, the build would want pahole.
    make -s -C "$headers" M="$PWD/drivers" ARCH=arm64 CROSS_COMPILE=aarch64-linux-gnu- modules
    cp drivers/*.ko "lib/modules/$release/kernel/"
    depmod -b . "$release"

    mkdir -p initrd/{bin,dev,root}
    cp bin/busybox initrd/bin
    cp "$HERE/kernel/init" initrd
    copy_modules "$release" initrd "${MODULES[@]}"
    pack_initramfs initrd >../initrd
}

step_dtb() {
    "$HERE/qemu.sh" -M dumpdtb=pi.dtb
    fdtput -r pi.dtb /pl061@9030000 /gpio-keys  # So that ours is gpiochip0.
    fdtput -p -t s pi.dtb /aliases i2c0 /chosen # Bus 0 is taken, so ours is i2c-1.
    fdtput -p -t x pi.dtb /system linux,revision $PI_ZERO_2_W
}

step_unpack() {
    debootstrap --foreign --arch=arm64 --variant=minbase --include=$BASE_PACKAGES \
        "$SUITE" work/root "$(debian_mirror)" >work/debootstrap.log
    cp -rT "$HERE/overlay" work/root
    rm -f unpacked.img
    mke2fs -q -t ext4 -d work/root unpacked.img 2G
}

step_base() {
    cp --sparse=always unpacked.img work/base.img
    RIG_INIT=/usr/local/sbin/rig-first-boot timeout 1h "$HERE/qemu.sh" -serial file:first-boot.log \
        -drive file=work/base.img,format=raw,if=virtio,cache=unsafe </dev/null
    grep -q 'The base system is complete' first-boot.log ||
        refuse "the first boot failed. See $OUT/first-boot.log"
    e2fsck -p work/base.img >/dev/null || (($? == 1)) # Process 1 can't unmount its own root.
    mv work/base.img base.img
}

# All that the installer may ask apt for.
wanted_packages() {
    sed -n -e 's/^PACKAGES=(\(.*\))$/\1/p' -e 's/^ *apt_install \([a-z].*\)/\1/p' "$PROJECT/install.sh"
}

wanted_wheels() {
    from_pyproject build-system requires
    from_pyproject project dependencies
}

step_supplies() {
    local package python offered=() download
    use_apt "$SUITE" arm64
    for package in $(wanted_packages); do
        if [[ $(apt-cache policy "$package") == *'Candidate: '[0-9]* ]]; then offered+=("$package"); fi
    done
    mkdir -p work/supplies/debs/partial
    apt-get -qq install --download-only --no-install-recommends \
        -o Dir::Cache::archives="$OUT/work/supplies/debs" "${offered[@]}" >/dev/null
    (cd work/supplies/debs && rm -r lock partial && apt-ftparchive packages . >Packages)

    python=$(apt-cache show python3 | sed -n 's/^Version: \(3\.[0-9]*\).*/\1/p')
    download=(python3 -m pip download --quiet --dest work/supplies/wheels)
    "${download[@]}" --no-deps --no-binary lgpio 'lgpio>=0.2.2.0'
    download+=(--only-binary :all: --python-version "$python"
        --platform=manylinux{2014,_2_28,_2_34}_aarch64)
    "${download[@]}" --requirement <(wanted_wheels) setuptools wheel
    "${download[@]}" 'lgpio>=0.2.2.0' 2>/dev/null || echo "PyPI has no lgpio for Python $python."
    rm -rf supplies && mv work/supplies .
}

# QEMU models the Pi's I2C controllers from 9.0 on. It is unpacked here, beside the host's own.
step_qemu() {
    use_apt bookworm-backports amd64
    (cd work && apt-get -qq download qemu-system-arm)
    rm -rf qemu && dpkg -x work/qemu-system-arm_*.deb qemu
}

inputs_of() {
    declare -f "step_$1"
    case $1 in
    tools) state_of_tools "${TOOLS[@]}" ;;
    kernel) echo "${MODULES[*]} ${KERNEL_FROM[$SUITE]}" && cat "$HERE"/kernel/* ;;
    dtb) echo $PI_ZERO_2_W && cat "$HERE/qemu.sh" && qemu-system-aarch64 --version ;;
    unpack) echo $BASE_PACKAGES && (cd "$HERE/overlay" && find . -type f | sort | xargs sha256sum) ;;
    base) cat unpack.done ;;
    supplies) cat base.done && wanted_packages && wanted_wheels ;;
    esac
}

check_host
if [[ ${container:-} == lxc* ]] || grep -qs container=lxc /proc/1/environ; then
    refuse "in LXC, debootstrap would mount things on the host."
fi
[[ ${SUITE:-} =~ ^(bookworm|trixie)$ ]] || refuse "SUITE must be bookworm or trixie."
(($#)) || set -- tools kernel dtb unpack base supplies
run_steps "$@"
