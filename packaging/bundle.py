"""Builds this system's downloads into dist/. `make bundle` runs it where only the wheel is installed."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__
from debian import build_deb
from icons import draw_icon
from identity import NAME, PACKAGING, VERSION

BUILD, DIST = PACKAGING.parent / "build" / "bundle", PACKAGING.parent / "dist"
FOLDER = BUILD / "ffapp"
MOST_LINUX_BYTES = 130_000_000


def for_linux() -> list[Path]:
    (FOLDER / "licences").symlink_to("_internal/licences")
    archive = DIST / f"ffapp-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = ["--use-compress-program=xz -1 -T0", "--owner=0", "--group=0"]  # -3 is slow, and saves 2 MB
    subprocess.run(["tar", *options, "-cf", archive, "-C", BUILD, FOLDER.name], check=True)
    downloads = [archive, build_deb(FOLDER, BUILD / "deb", DIST)]
    if large := [path.name for path in downloads if path.stat().st_size > MOST_LINUX_BYTES]:
        raise SystemExit(f"over {MOST_LINUX_BYTES:,} bytes: {', '.join(large)}")
    return downloads


def for_windows() -> list[Path]:
    installer = DIST / f"ffapp-{VERSION}-windows-setup.exe"
    values = {"VERSION": VERSION, "FOLDER": FOLDER, "ICON": draw_icon(BUILD / "ffapp.ico"), "OUT": installer}
    options = (f"-D{name}={value}" for name, value in values.items())
    subprocess.run(["makensis", "-V2", *options, PACKAGING / "windows" / "installer.nsi"], check=True)
    return [installer]


def for_macos() -> list[Path]:
    image, shown = DIST / f"ffapp-{VERSION}-macos-{platform.machine()}.dmg", BUILD / "image"
    shown.mkdir()
    (BUILD / f"{NAME}.app").rename(shown / f"{NAME}.app")
    (shown / "Applications").symlink_to("/Applications")
    subprocess.run(["hdiutil", "create", "-ov", "-volname", NAME, "-srcfolder", shown, image], check=True)
    return [image]


def main() -> None:
    shutil.rmtree(BUILD, ignore_errors=True)
    DIST.mkdir(exist_ok=True)
    places = [f"--distpath={BUILD}", f"--workpath={BUILD / 'work'}"]
    PyInstaller.__main__.run([str(PACKAGING / "ffapp.spec"), "--log-level=WARN", *places])
    for path in {"linux": for_linux, "win32": for_windows, "darwin": for_macos}[sys.platform]():
        print(f"{path.name}: {path.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
