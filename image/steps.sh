# shellcheck shell=bash
# What the card image's build and the emulated board's have in common. Set OUT, then source this.
#
# The host only downloads, unpacks and cross-compiles, and ARM code runs in QEMU alone. Keep it so:
# binfmt_misc, mounts and chroots act on the host's own kernel, where a mistake can take it down.
set -euo pipefail
umask 022
export LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive PATH=$PATH:/usr/sbin:/sbin

PROJECT=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/..")

refuse() { echo "This can't be built here: $*" >&2 && exit 2; }

check_host() {
    # shellcheck source=/dev/null
    [[ $(. /etc/os-release 2>/dev/null && echo "$ID $VERSION_CODENAME") == 'debian bookworm' &&
        $(uname -m) == x86_64 ]] || refuse "it needs Debian 12 on x86-64."
    [[ $(id -u) == 0 ]] || refuse "apt needs root."
    [[ $OUT != "$PROJECT"/* ]] || refuse "BOARD_CACHE must be outside the checkout."
}

state_of_tools() { dpkg-query -W -f '${Package} ${Status}\n' "$@" 2>&1 || true; }

install_tools() {
    (($(state_of_tools "$@" | grep -c 'ok installed$') < $#)) || return 0
    apt-get -qq update
    apt-get -qq install -y --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" >&2
}

# use_apt SUITE ARCHITECTURE...: from here on apt has lists of its own, and sees nothing installed.
use_apt() {
    local mirror
    mirror=$(debian_mirror)
    mkdir -p work/apt/{lists,archives}/partial
    echo "deb $mirror $1 main non-free-firmware" >work/apt/sources.list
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

# kernel_release PACKAGE: the release, such as 6.1.0-50-arm64, that a metapackage stands for today.
kernel_release() { apt-cache depends "$1" | sed -n 's/.*Depends: linux-image-\([^:]*\).*/\1/p'; }

# copy_modules RELEASE TREE MODULE...: from the kernel unpacked here, with all that they need.
copy_modules() {
    modprobe -d . -S "$1" -a --show-depends "${@:3}" |
        sed -n 's,^insmod .*/\(lib/modules/[^ ]*\).*,\1,p' | sort -u |
        xargs cp --parents -t "$2" "lib/modules/$1"/modules.{order,builtin,builtin.modinfo}
    find "$2" -name '*.xz' -exec unxz {} +
    depmod -b "$2" "$1"
}

pack_initramfs() { (cd "$1" && find . | sort | cpio --quiet -o -H newc -R 0:0); }

# from_pyproject KEY...: that value, or the items of that list a line each.
from_pyproject() {
    python3 -c 'import functools, sys, tomllib
value = functools.reduce(dict.get, sys.argv[1:], tomllib.load(sys.stdin.buffer))
print(*value if isinstance(value, list) else [value], sep="\n")' "$@" <"$PROJECT/pyproject.toml"
}

# run_steps NAME...: calls step_NAME in $OUT, unless `inputs_of NAME` prints what it did last time.
run_steps() {
    local step
    mkdir -p "$OUT"
    cd "$OUT"
    exec 9>lock && flock 9
    for step; do
        [[ $(type -t "step_$step") ]] || refuse "there is no step '$step'."
        [[ ! -e $step.done || $(<"$step.done") != "$(inputs_of "$step" | sha256sum)" ]] || continue
        echo "Building ${OUT##*/}: $step" >&2
        rm -rf work "$step.done" && mkdir work
        ("step_$step")
        rm -rf work
        inputs_of "$step" | sha256sum >"$step.done"
    done
}
