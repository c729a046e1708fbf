#!/bin/sh
# The one machine that the device tree is dumped from and every guest runs on. Software emulation.
exec qemu-system-aarch64 -M virt,memory-backend=ram -accel tcg -cpu cortex-a53 -smp 1 \
    -m 512 -object memory-backend-memfd,id=ram,size=512M,share=on \
    -nic none -display none -monitor none -no-reboot "$@"
