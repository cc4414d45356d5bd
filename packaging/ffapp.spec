# The PyInstaller recipe for Linux, Windows and macOS. It bundles the ffapp that is installed: see bundle.py.

import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import identity
from icons import draw_icon
from notices import notices

analysis = Analysis(
    [str(contents.PACKAGE / "__main__.py")],
    hiddenimports=[*contents.modules(), "isal.igzip_lib"],  # isal imports it from C
    datas=contents.data_files(),
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.needed(analysis.binaries), contents.needed(analysis.datas)
if sys.platform == "linux":
    binaries = contents.without_debug_symbols(binaries, Path(workpath))
datas += notices(analysis.pure, binaries, Path(workpath))

icon_suffix = {"win32": ".ico", "darwin": ".icns"}.get(sys.platform)
icon = icon_suffix and str(draw_icon(Path(workpath, "ffapp" + icon_suffix)))
modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# A Windows program either opens a console or cannot print to one, so there are two.
programs = [program("ffapp", console=True)]
if sys.platform != "linux":
    programs.append(program("ffapp-gui", console=False))
folder = COLLECT(*programs, binaries, datas, name="ffapp")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{identity.NAME}.app",
        icon=icon,
        bundle_identifier=identity.APPLICATION_ID,
        version=identity.VERSION,
        info_plist={
            "CFBundleExecutable": "ffapp-gui",
            "LSApplicationCategoryType": "public.app-category.education",
            "LSBackgroundOnly": False,
        },
    )
