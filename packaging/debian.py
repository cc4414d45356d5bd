"""The .deb: the bundle in /usr/lib/ffapp, with what a desktop needs to show it."""

import shutil
import subprocess
from pathlib import Path
from string import Template

from icons import ICON, draw_icon
from identity import APPLICATION_ID, PACKAGING, VERSION

_LINUX = PACKAGING / "linux"
_FILES = {
    "share/applications/ffapp.desktop": _LINUX / "ffapp.desktop",
    "share/doc/ffapp/copyright": PACKAGING / "licences" / "README.txt",
    "share/icons/hicolor/scalable/apps/ffapp.svg": ICON,
    f"share/metainfo/{APPLICATION_ID}.metainfo.xml": _LINUX / "metainfo.xml",
}
_LINKS = {
    "bin/ffapp": "../lib/ffapp/ffapp",
    "share/doc/ffapp/licences": "../../../lib/ffapp/_internal/licences",
}


def build_deb(bundle: Path, scratch: Path, destination: Path) -> Path:
    root = scratch / "debian" / "ffapp"  # where dpkg-shlibdeps looks for a package's own libraries
    _lay_out(bundle, root / "usr")
    (root / "DEBIAN").mkdir()
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = Template((_LINUX / "control").read_text(encoding="utf-8")).substitute(
        version=VERSION,
        architecture=architecture,
        kibibytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        libraries=_libraries_needed(root / "usr/lib/ffapp", scratch),
    )
    (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    deb = destination / f"ffapp_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", root, deb], check=True)
    return deb


def _lay_out(bundle: Path, usr: Path) -> None:
    shutil.copytree(bundle, usr / "lib/ffapp", symlinks=True)
    draw_icon(usr / "share/icons/hicolor/128x128/apps/ffapp.png")
    for name in _FILES | _LINKS:
        (usr / name).parent.mkdir(parents=True, exist_ok=True)
    for name, source in _FILES.items():
        shutil.copyfile(source, usr / name)
    for name, target in _LINKS.items():
        (usr / name).symlink_to(target)


def _libraries_needed(bundle: Path, scratch: Path) -> str:
    """Read off the binaries, so that a library that this machine or the bundle lacks stops the build."""
    (scratch / "debian" / "control").touch()
    # Qt does without its GTK theme on a desktop that has no GTK.
    libraries = [path for path in bundle.rglob("*.so*") if not path.is_symlink() and "gtk" not in path.name]
    folders = {f"-l{path.parent}" for path in libraries}
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *folders, bundle / "ffapp", *libraries]
    answer = subprocess.run(command, cwd=scratch, text=True, stdout=subprocess.PIPE)
    if answer.returncode:
        raise SystemExit(f"a library is missing: install the packages in {_LINUX / 'build-packages.txt'}")
    return answer.stdout.strip().removeprefix("shlibs:Depends=")
