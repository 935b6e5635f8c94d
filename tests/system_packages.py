"""Installs what the tests need from the system's own packages, where that takes no password."""

import os
import shutil
import subprocess


def install(*packages):
    if not shutil.which("apt-get"):
        return
    prefix = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if prefix and not shutil.which("sudo"):
        return
    print(f"Installing the system's {', '.join(packages)} ...", flush=True)
    apt = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "DPkg::Lock::Timeout=300"]  # Two checks may install at once.
    subprocess.call([*apt, "update"])
    subprocess.call(
        [*apt, "install", "--yes", "--no-install-recommends", *packages], stdout=subprocess.DEVNULL
    )
