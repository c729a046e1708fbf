#!/usr/bin/env bash
# Builds the emulated board into $BOARD_DIR. A step runs again only when its inputs change.
#
#     make board [STEPS="tools kernel dtb unpack base supplies"] [SUITE=trixie]
#
# The host only downloads, unpacks and cross-compiles, and ARM code runs in QEMU alone. Keep it so:
# binfmt_misc, mounts and chroots act on the host's own kernel, where a mistake can take it down.
set -euo pipefail
umask 022
export LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive PATH=$PATH:/usr/sbin:/sbin

HERE=$(dirname "$(readlink -f "$0")")
PROJECT=$(readlink -f "$HERE/../..")
OUT=$(readlink -m "${BOARD_DIR:?Run: make board}")

TOOLS=(apt-utils cpio debian-archive-keyring debootstrap device-tree-compiler e2fsprogs
    gcc-aarch64-linux-gnu git kmod make qemu-system-arm qemu-utils xz-utils)
# No more than Raspberry Pi OS Lite has. The rest is the installer's job.
BASE_PACKAGES=systemd,systemd-sysv,udev,dbus,kmod,procps,python3,python3-venv
MODULES=(crc32c_generic virtio_pci virtio_blk virtio_console ext4 gpio-virtio i2c-virtio i2c-dev)
# Backports has trixie's kernel, built with the compiler that this host has.
declare -A KERNEL_FROM=([bookworm]=bookworm [trixie]=bookworm-backports)
PI_ZERO_2_W=902120

refuse() { echo "The emulated board can't be built here: $*" >&2 && exit 2; }

check_host() {
    # shellcheck source=/dev/null
    [[ $(. /etc/os-release 2>/dev/null && echo "$ID $VERSION_CODENAME") == 'debian bookworm' &&
        $(uname -m) == x86_64 ]] || refuse "it needs Debian 12 on x86-64."
    [[ $(id -u) == 0 ]] || refuse "apt and debootstrap need root."
    if [[ ${container:-} == lxc* ]] || grep -qs container=lxc /proc/1/environ; then
        refuse "in LXC, debootstrap would mount things on the host."
    fi
    [[ $OUT != "$PROJECT"/* ]] || refuse "BOARD_CACHE must be outside the checkout."
    [[ ${SUITE:-} =~ ^(bookworm|trixie)$ ]] || refuse "SUITE must be bookworm or trixie."
}

# use_apt SUITE ARCHITECTURE...: from here on apt has lists of its own, and sees nothing installed.
use_apt() {
    local mirror
    mirror=$(debian_mirror)
    mkdir -p work/apt/{lists,archives}/partial
    echo "deb $mirror $1 main" >work/apt/sources.list
    cat >work/apt/apt.conf <<END
Dir::Etc::sourcelist "$OUT/work/apt/sources.list"; Dir::Etc::sourceparts "/nonexistent";
Dir::State::lists "$OUT/work/apt/lists"; Dir::State::status "/dev/null";
Dir::Cache "$OUT/work/apt"; APT::Sandbox::User "root";
APT::Architecture "$2"; APT::Architectures { $(printf '"%s"; ' "${@:2}")};
END
    export APT_CONFIG=$OUT/work/apt/apt.conf
    apt-get -qq update --error-on=any
}

debian_mirror() {
    env -u APT_CONFIG apt-get indextargets --format "\$(REPO_URI)" 'Label: Debian' | sed -n 1p |
        grep . || refuse "apt knows no Debian mirror. Run: apt-get update"
}

step_tools() {
    apt-get -qq update
    apt-get -qq install -y --no-install-recommends "${TOOLS[@]}"
}

step_kernel() {
    local release version series kbuild deb headers
    use_apt bookworm arm64
    (cd work && apt-get -qq download busybox-static)
    use_apt "${KERNEL_FROM[$SUITE]}" amd64 arm64
    cd work
    release=$(apt-cache depends linux-image-arm64:arm64 |
        sed -n 's/.*Depends: linux-image-\(.*\):arm64/\1/p')
    version=$(apt-cache show "linux-image-$release:arm64" | sed -n 's/^Version: //p')
    series=$(cut -d. -f1,2 <<<"$release")
    kbuild=$(apt-cache depends "linux-headers-$release:arm64" | grep -om1 'linux-kbuild-[^:>]*')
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
    modprobe -d . -S "$release" -a --show-depends "${MODULES[@]}" |
        sed -n 's,^insmod .*/\(lib/modules/[^ ]*\).*,\1,p' | sort -u |
        xargs cp --parents -t initrd "lib/modules/$release"/modules.{order,builtin,builtin.modinfo}
    find initrd -name '*.xz' -exec unxz {} +
    depmod -b initrd "$release"
    (cd initrd && find . | cpio --quiet -o -H newc) >../initrd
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
    python3 -c 'import sys, tomllib; toml = tomllib.load(sys.stdin.buffer)
print(*toml["build-system"]["requires"], *toml["project"]["dependencies"], sep="\n")' \
        <"$PROJECT/pyproject.toml"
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

inputs_of() {
    declare -f "step_$1"
    case $1 in
    tools) dpkg-query -W -f '${Package} ${Status}\n' "${TOOLS[@]}" 2>&1 || true ;;
    kernel) echo "${MODULES[*]} ${KERNEL_FROM[$SUITE]}" && cat "$HERE"/kernel/* ;;
    dtb) echo $PI_ZERO_2_W && cat "$HERE/qemu.sh" && qemu-system-aarch64 --version ;;
    unpack) echo $BASE_PACKAGES && (cd "$HERE/overlay" && find . -type f | sort | xargs sha256sum) ;;
    base) cat unpack.done ;;
    supplies) cat base.done && wanted_packages && wanted_wheels ;;
    esac
}

check_host
mkdir -p "$OUT"
cd "$OUT"
(($#)) || set -- tools kernel dtb unpack base supplies
for step; do
    [[ $(type -t "step_$step") ]] || refuse "there is no step '$step'."
    [[ ! -e $step.done || $(<"$step.done") != "$(inputs_of "$step" | sha256sum)" ]] || continue
    echo "Building the board: $step"
    rm -rf work "$step.done" && mkdir work
    ("step_$step")
    rm -rf work
    inputs_of "$step" | sha256sum >"$step.done"
done
