#!/bin/sh
# The one machine that the device tree is dumped from and every guest runs on. Software emulation.
# Random addresses defeat QEMU's cache of translated code, and slow the guest several times over.
exec qemu-system-aarch64 -M virt,memory-backend=ram -accel tcg -cpu cortex-a53 -smp 1 \
    -m 512 -object memory-backend-memfd,id=ram,size=512M,share=on \
    -nic none -display none -monitor none -no-reboot \
    -kernel "$BOARD_DIR/vmlinuz" -initrd "$BOARD_DIR/initrd" \
    -append "console=ttyAMA0 quiet panic=-1 cryptomgr.notests nokaslr norandmaps mitigations=off \
rig_init=${RIG_INIT:-/sbin/init}" "$@"
