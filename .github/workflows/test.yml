name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.os }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.12", "3.13"]
        include:
          # Ubuntu's Chromium is a snap, which cannot start on the tests' private desktops.
          - os: ubuntu-latest
            image: debian:12
    container:
      image: ${{ matrix.image }}
      # The tests make mount and network namespaces, and trace their own children.
      options: --init --shm-size 2g --security-opt seccomp=unconfined --security-opt apparmor=unconfined
    steps:
      - name: Prepare the container
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git procps
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The scripts take the first Python on the path. The shell scripts also fetch llama-server with micromamba.
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os != 'Windows'
        with:
          environment-name: python
          create-args: python=${{ matrix.python }}
          condarc: "channels: [conda-forge]"
      - uses: actions/setup-python@v6
        if: runner.os == 'Windows'
        with:
          python-version: ${{ matrix.python }}
      - name: Keep the models
        uses: actions/cache@v4
        with:
          path: |
            ~/.local/share/desktop-agent-models
            ~/Library/Application Support/desktop-agent-models
            ~/AppData/Local/desktop-agent-models
          key: models-${{ runner.os }}-${{ hashFiles('models/catalog.toml') }}

      - name: Lint, type-check and test on Linux
        if: runner.os == 'Linux'
        shell: bash -leo pipefail {0}
        run: installer/test.sh

      - name: Lint, type-check and test on Windows
        if: runner.os == 'Windows'
        shell: powershell
        run: installer\test.ps1
      - name: Install and uninstall on Windows
        if: runner.os == 'Windows' && !cancelled()
        shell: powershell
        run: |
          installer\install.ps1
          if ($LASTEXITCODE) { exit 1 }
          desktop-agent skills list
          if ($LASTEXITCODE) { exit 1 }
          installer\uninstall.ps1
          if ($LASTEXITCODE -or (Get-Command desktop-agent -ErrorAction Ignore)) { exit 1 }

      # Given arguments, the script does not ask for full coverage of safety/, which only Linux's tests reach.
      - name: Lint, type-check and test on macOS
        if: runner.os == 'macOS'
        shell: bash -leo pipefail {0}
        run: installer/test.sh tests
