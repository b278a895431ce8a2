"""Which parts of the machine a submission may read."""

import os
import site
import sys
from pathlib import Path

import grader

SYSTEM = {
    "/": "bin lib lib64",
    "/usr": "bin lib lib64 libexec local/lib local/share/fonts",
    "/usr/share": "fontconfig fonts locale zoneinfo",
    "/etc": "fonts group ld.so.cache locale.alias localtime mime.types nsswitch.conf os-release passwd timezone",
    "/dev": "random urandom zero",
    "/proc": "cpuinfo loadavg meminfo stat uptime",
    "/sys": "devices/system/cpu devices/system/node kernel/mm/transparent_hugepage",
    # joblib counts the usable cores from these, and fails if they exist but cannot be read.
    "/sys/fs/cgroup": "cpu.max cpu/cpu.cfs_period_us cpu/cpu.cfs_quota_us",
}
# Never a whole prefix: `python -m venv .` makes one of a checkout or a home folder.
WITHIN_PREFIX = "bin lib lib64 pyvenv.cfg fonts share/zoneinfo"


def readable_paths() -> list[Path]:
    """Some may not exist. sys.path is no guide, since an editable install puts a whole checkout on it."""
    prefixes = dict.fromkeys((sys.prefix, sys.exec_prefix, sys.base_prefix, sys.base_exec_prefix), WITHIN_PREFIX)
    listed = [Path(root, name) for root, names in [*SYSTEM.items(), *prefixes.items()] for name in names.split()]
    return [*listed, *_python(), *_matplotlib(), Path(grader.__file__).parent]


def _python() -> list[Path]:
    packages = [entry for entry in sys.path if Path(entry).name in ("site-packages", "dist-packages")]
    return [Path(os.__file__).parent, *map(Path, (sys.executable, *site.getsitepackages(), *packages))]


def _matplotlib() -> list[Path]:
    """The font cache and the user's fonts that it names, once the parent has loaded them."""
    if (fonts := sys.modules.get("matplotlib.font_manager")) is None:
        return []
    return [Path(path) for path in (sys.modules["matplotlib"].get_cachedir(), *fonts.X11FontDirectories)]
