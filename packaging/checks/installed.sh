#!/usr/bin/env bash
# Usage: installed.sh SOURCE. Installs a wheel or a git+file:// URL away from the checkout, and self-tests it.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"${PYTHON:-python3}" -m venv venv
venv/bin/pip install --quiet "$1"
xvfb-run -a venv/bin/ffapp self-test
xvfb-run -a venv/bin/ffapp-gui self-test >/dev/null
(venv/bin/ffapp lab 2>&1 || true) | grep -F 'pip install ".[lab]"'
