name: Bundles

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # An old Ubuntu, as a Linux bundle needs a C library no older than its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - name: Keep line ends, which the pack's checksums cover
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install the Linux tools
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          xargs sudo apt-get install -y --no-install-recommends <packaging/linux/build-packages.txt
      - name: Install the Windows tools
        if: runner.os == 'Windows'
        run: |
          choco install --yes --no-progress make nsis
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"

      - run: make bundle PYTHON=python

      - name: Self-test the archive and the .deb
        if: runner.os == 'Linux'
        run: |
          sudo make check-bundle
          sudo apt-get install -y ./dist/*.deb
          xvfb-run -a ffapp self-test --screenshot dist/window.png
      - name: Self-test what the installer installs
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          $folder = "$env:LOCALAPPDATA\Programs\False Friends"
          & "$folder\ffapp.exe" self-test --screenshot dist/window.png
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          exit (Start-Process "$folder\ffapp-gui.exe" -ArgumentList self-test -Wait -PassThru).ExitCode
      - name: Self-test the app in the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -readonly -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          programs="$RUNNER_TEMP/image/False Friends.app/Contents/MacOS"
          "$programs/ffapp" self-test
          "$programs/ffapp-gui" self-test --screenshot dist/window.png

      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: ffapp-${{ runner.os }}
          path: dist/
