#!/usr/bin/env bash
# Installs, upgrades or removes the pocket24 console on a Raspberry Pi.
set -euo pipefail
umask 022
# Root's own Python packages must not stand in for ones that the service would then lack.
unset PYTHONHOME PYTHONPATH
export PYTHONNOUSERSITE=1
# apt's answers are read in English.
export LC_ALL=C.UTF-8 LANGUAGE='' DEBIAN_FRONTEND=noninteractive PATH=$PATH:/usr/sbin:/sbin

SOURCE=$(dirname "$(readlink -f "$0")")
# For the tests, which also put stand-ins for the system's commands on the PATH.
ROOT=${POCKET24_TEST_ROOT:-}
PREFIX=$ROOT/opt/pocket24
COMMAND=$ROOT/usr/local/bin/pocket24
CONFIG=$ROOT/etc/pocket24.toml
STATE=$ROOT/var/lib/pocket24
UNIT=$ROOT/etc/systemd/system/pocket24.service
RULES=$ROOT/etc/udev/rules.d/60-pocket24.rules
MODULES=$ROOT/etc/modules-load.d/pocket24.conf
REBOOT_FLAG=$ROOT/run/reboot-required

# PyPI has no wheels of the compiled libraries for every Pi, so apt is asked first.
PACKAGES=(python3-venv python3-pil python3-cbor2 python3-lgpio python3-spidev xfonts-wqy i2c-tools)
LGPIO='lgpio>=0.2.2.0'

dry_run=false uninstall=false purge=false
old_release='' new_release=''

usage() {
    cat <<'END'
Usage: sudo ./install.sh [--dry-run] [--uninstall [--purge]]

Installs the console. A second run upgrades it, and keeps the config and the saves.
  --dry-run    print the plan and change nothing
  --uninstall  remove the console, but keep the saves, and the config if it was edited
  --purge      with --uninstall: remove those too

Exit status: 0 done, 1 failed, 2 refused, 3 in place but not running.
END
}

warn() { echo "install.sh: $*" >&2; }
refuse() { warn "$@" && exit 2; }
has_systemd_running() { [[ -d $ROOT/run/systemd/system ]]; }
is_installed() { [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *'ok installed'* ]]; }
apt_offers() { [[ $(apt-cache policy "$1") == *'Candidate: '[0-9]* ]]; }
apt_install() { apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"; }

# step DESCRIPTION COMMAND...
step() {
    echo "* $1"
    if ! $dry_run; then "${@:2}"; fi
}

# The copy is renamed into place, so a power cut never leaves half a file.
put() {
    mkdir -p "$(dirname "$1")"
    cat >"$1.new" && sync "$1.new" && mv -fT "$1.new" "$1"
}

why_unsupported() {
    local system architecture
    # shellcheck source=/dev/null
    system=$(. "$ROOT/etc/os-release" 2>/dev/null && echo "${ID:-} ${VERSION_CODENAME:-}") || true
    architecture=$(dpkg --print-architecture 2>/dev/null) || true
    if [[ ! $system =~ ^(debian|raspbian)\ (bookworm|trixie)$ ]]; then
        echo "this needs Raspberry Pi OS or Debian, bookworm or trixie, not '${system:-unknown}'."
    elif [[ $architecture != arm* ]]; then
        echo "this is not a Raspberry Pi ($architecture). To play here, run: make play"
    elif ! command -v systemctl >/dev/null; then
        echo "this needs systemd."
    elif [[ ! -f $SOURCE/pyproject.toml ]]; then
        echo "the rest of pocket24 is missing from $SOURCE. Copy the whole directory."
    fi
}

install_packages() {
    local package missing=() offered=()
    for package in "${PACKAGES[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    apt-get update -q || warn "apt-get update failed; going on with the lists that apt has."
    for package in "${missing[@]}"; do
        if [[ $package == python3-venv ]] || apt_offers "$package"; then
            offered+=("$package")
        else
            echo "apt has no $package."
        fi
    done
    if ((${#offered[@]})); then apt_install "${offered[@]}"; fi
}

pip_install() {
    "$new_release/bin/python" -I -m pip install --no-cache-dir --disable-pip-version-check \
        --prefer-binary --compile "$@"
}

# A venv can't be moved, so each release is built where it will stay, beside the one in use.
build_release() {
    mkdir -p "$PREFIX/releases"
    new_release=$(mktemp -d "$PREFIX/releases/$(date +%Y%m%d)-XXXXXX")
    chmod 755 "$new_release"
    # Only the system's own Python sees apt's libraries.
    "$ROOT/usr/bin/python3" -I -m venv --system-site-packages "$new_release"
    pip_install "$SOURCE"
    if ! is_installed python3-lgpio && ! pip_install --only-binary :all: "$LGPIO" 2>/dev/null; then
        echo "There is no ready-made lgpio for this system, so it is compiled."
        apt_install gcc libc6-dev python3-dev swig
        PYPI=1 pip_install "$LGPIO" # PYPI=1 links the C library in.
    fi
    cat "$SOURCE/systemd/pocket24.service" >"$new_release/pocket24.service"
}

try_release() (
    cd "$new_release" # Importing lgpio makes a FIFO in the working directory.
    bin/pocket24 solve 3 3 8 8 >/dev/null
    bin/python -c 'import pocket24.app, gpiozero.pins.lgpio, luma.oled.device'
    rm -f .lgd-nfy*
    if [[ -e $CONFIG ]]; then bin/python -I "$SOURCE/systemd/install/check_config.py" "$CONFIG"; fi
)

add_user() {
    local group
    for group in pocket24 gpio i2c spi; do groupadd --system --force "$group"; done
    getent passwd pocket24 >/dev/null || useradd --system --gid pocket24 --no-create-home \
        --home-dir /var/lib/pocket24 --shell /usr/sbin/nologin pocket24
    usermod --append --groups gpio,i2c,spi pocket24
    mkdir -p "$STATE"
    chown pocket24: "$STATE"
}

write_config() { put "$CONFIG" <"$SOURCE/systemd/pocket24.toml"; }

# These come last, so that apt's and pip's output doesn't bury them.
give_advice() {
    if [[ -d $ROOT/etc/cloud && ! -e $ROOT/etc/cloud/cloud-init.disabled ]]; then
        echo "cloud-init slows each boot. If it has done its work:" \
            "sudo touch /etc/cloud/cloud-init.disabled"
    fi
    if grep -Eqs '(^| )(overlayroot=tmpfs|boot=overlay)' "$ROOT/proc/cmdline"; then
        warn "the overlay file system is on, so this install and every save vanish at power-off." \
            "Turn it off in raspi-config, reboot, and run this again."
    fi
}

install_console() {
    # shellcheck source=systemd/install/devices.sh
    . "$SOURCE/systemd/install/devices.sh"
    # shellcheck source=systemd/install/switching.sh
    . "$SOURCE/systemd/install/switching.sh"
    [[ ! -f $PREFIX/current/pocket24.service ]] || old_release=$(readlink -f "$PREFIX/current")
    if ! $dry_run; then trap undo_install EXIT; fi
    step "Install from apt, where it has them: ${PACKAGES[*]}" install_packages
    step "Build a new release in $PREFIX/releases" build_release
    step "Try the new release" try_release
    step "Put the system user pocket24 in the groups gpio, i2c and spi" add_user
    step "Open the pins and buses to those groups" open_devices
    enable_i2c
    if [[ -e $CONFIG ]]; then echo "* Keep $CONFIG"; else step "Write $CONFIG" write_config; fi
    step "Stop the console, and copy any saves to $SAVES_COPY" keep_saves
    step "Switch to the new release, link $COMMAND and start the service" activate_release
    give_advice
    if ! $dry_run; then say_how_it_ended; fi
}

remove_program() {
    if [[ -e $UNIT ]]; then
        if has_systemd_running; then systemctl stop pocket24; fi
        systemctl disable --quiet pocket24
    fi
    rm -rf "$UNIT" "$RULES" "$MODULES" "$COMMAND" "$PREFIX"
    if has_systemd_running; then systemctl daemon-reload; fi
}

remove_data() {
    rm -rf "$CONFIG" "$CONFIG".backup-[0-9]* "$STATE" "$UNIT.d"
    # Someone may well have given their own login this name.
    if [[ $(getent passwd pocket24) == */nologin ]]; then userdel pocket24; fi
}

uninstall_console() {
    step "Stop the service, and remove it, $PREFIX and $COMMAND" remove_program
    if $purge; then
        step "Remove $CONFIG and its backups, the saves in $STATE and the system user" remove_data
    elif cmp -s "$CONFIG" "$SOURCE/systemd/pocket24.toml"; then
        step "Remove $CONFIG, which was never edited" rm "$CONFIG"
        echo "* Keep the saves in $STATE (--purge removes them)"
    else
        echo "* Keep $CONFIG and the saves in $STATE (--purge removes them)"
    fi
    echo "* Keep apt's packages and the I2C settings, which other programs may use"
}

for flag; do
    case $flag in
    --dry-run) dry_run=true ;;
    --uninstall) uninstall=true ;;
    --purge) purge=true ;;
    -h | --help) usage && exit ;;
    *) refuse "unknown option '$flag'. See: ./install.sh --help" ;;
    esac
done
if $purge && ! $uninstall; then refuse "--purge goes with --uninstall."; fi
objection=$($uninstall || why_unsupported)

if $dry_run; then
    [[ -z $objection ]] || warn "a real run would refuse: $objection"
    echo "The plan (nothing is changed):"
else
    [[ -z $objection ]] || refuse "$objection"
    [[ $(id -u) == 0 ]] || refuse "this needs root. Run: sudo $0${*:+ $*}"
    exec 9>"$ROOT/run/pocket24-install.lock"
    flock --nonblock 9 || refuse "another install.sh is running."
fi
if $uninstall; then uninstall_console; else install_console; fi
