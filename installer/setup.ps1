# Dot-sourced by the other scripts. Each step returns at once when its work is done, and talks only on stderr.
# Windows PowerShell 5.1 reads a script without a byte order mark in the ANSI code page, so these files stay ASCII.
param([switch]$ForUser) # The installed copy, rather than the checkout's own.
Set-StrictMode -Version 3
$ErrorActionPreference = 'Stop'

$Root = Split-Path -Parent $PSScriptRoot
$Venv = if ($ForUser) { Join-Path $env:LOCALAPPDATA 'desktop-agent-program' } else { Join-Path $Root '.venv' }
$Python = Join-Path $Venv 'Scripts\python.exe'
$Project = Join-Path $Root 'pyproject.toml'
$Cache = Join-Path $env:LOCALAPPDATA 'desktop-agent-cache'
# Windows puts this folder on every user's PATH, so PATH itself is never edited.
$Command = Join-Path $env:LOCALAPPDATA 'Microsoft\WindowsApps\desktop-agent.exe'
$AuthorsWheels = 'https://abetlen.github.io/llama-cpp-python/whl/cpu'
$Agent = '-P', '-m', 'desktop_agent'

function Say([string]$Text) { [Console]::Error.WriteLine($Text) }

# No, unless someone is there to say yes.
function Confirm-Choice([string]$Question) {
    if ([Console]::IsInputRedirected) { return $false }
    [Console]::Error.Write("$Question [y/N] ")
    [Console]::ReadLine() -match '^\s*y(es)?\s*$'
}

# 5.1 drops empty arguments and garbles those with quotes. So the line is quoted here, and --% passes it on as it is.
function Invoke-Program([string]$Program, [string[]]$Words) {
    $PSNativeCommandArgumentPassing = 'Legacy'
    $ErrorActionPreference = 'Continue' # Or 5.1 would take a line on a redirected stderr for a failure.
    $quoted = foreach ($word in $Words) {
        if ($word -match '^[^\s"]+\z') { $word }
        else { '"' + ($word -replace '(\\+)(?="|\z)', '$1$1' -replace '"', '\"') + '"' }
    }
    $global:LASTEXITCODE = 1 # It stays so if the program cannot be started.
    try {
        $env:DESKTOP_AGENT_LINE = " $($quoted -join ' ')"
        & $Program --% %DESKTOP_AGENT_LINE%
    }
    finally { $env:DESKTOP_AGENT_LINE = $null }
}

# Whether it succeeded. What it prints goes to stderr.
function Test-Program([string]$Program, [string[]]$Words, [switch]$Quiet) {
    $ErrorActionPreference = 'Continue'
    if ($Quiet) { Invoke-Program $Program $Words 2>&1 | Out-Null }
    else { Invoke-Program $Program $Words | ForEach-Object { Say $_ } }
    $LASTEXITCODE -eq 0
}

function Test-Pip([string[]]$Words, [switch]$Quiet) {
    Test-Program $Python (@('-I', '-m', 'pip', '--disable-pip-version-check') + $Words) -Quiet:$Quiet
}

function Get-Digest([string]$Text) {
    $hash = [Security.Cryptography.SHA256]::Create().ComputeHash([Text.Encoding]::UTF8.GetBytes($Text))
    [BitConverter]::ToString($hash, 0, 8).Replace('-', '')
}

function Read-Text([string]$Path) {
    if (Test-Path -LiteralPath $Path) { [IO.File]::ReadAllText($Path) } else { '' }
}

# The program and its first arguments. A bare `python` may be the Store's placeholder, which fails the trial.
function Find-Python {
    $trial = 'import sys, sysconfig, ensurepip; ' +
    "sys.exit(not (3, 11) <= sys.version_info < (3, 14) or sysconfig.get_platform() != 'win-amd64')"
    $candidates = @(, @('python')) + @(foreach ($minor in 13, 12, 11) {
            , @('py', "-3.$minor")
            , @(Join-Path $env:LOCALAPPDATA "Programs\Python\Python3$minor\python.exe")
        })
    foreach ($words in $candidates) {
        if (-not (Get-Command $words[0] -CommandType Application -ErrorAction Ignore)) { continue }
        if (Test-Program $words[0] (@($words | Select-Object -Skip 1) + '-I', '-c', $trial) -Quiet) { return , $words }
    }
}

function Install-Venv {
    # The trial fails where the Python that it was made from has since been removed.
    $isMade = Test-Path -LiteralPath (Join-Path $Venv 'Scripts\pip.exe')
    if ($isMade -and (Test-Program $Python '-I', '-c', 'pass' -Quiet)) { return }
    $found = Find-Python
    $hasWinget = Get-Command winget -ErrorAction Ignore
    if (-not $found -and $hasWinget -and (Confirm-Choice 'Python is missing. Install 3.13 for you alone, with winget?')) {
        $null = Test-Program winget 'install', '--exact', '--id', 'Python.Python.3.13', '--source', 'winget',
        '--scope', 'user', '--architecture', 'x64'
        $found = Find-Python
    }
    if (-not $found) {
        throw 'Desktop Agent needs Python 3.11, 3.12 or 3.13 for x64. Install one from python.org, and run this again.'
    }
    Say "Making a Python environment in $Venv."
    if (-not (Test-Program $found[0] (@($found | Select-Object -Skip 1) + '-I', '-m', 'venv', '--clear', $Venv))) {
        throw 'The Python environment could not be made; the reason is above.'
    }
}

# Succeeds only if the wheel in this folder also loads here.
function Test-Llama([string]$Folder) {
    $wheel = @([IO.Directory]::GetFiles($Folder, 'llama_cpp_python-*.whl')) | Select-Object -First 1
    $wheel -and (Test-Pip 'install', '-q', '--force-reinstall', '--no-deps', $wheel) -and
    (Test-Pip 'install', '-q', $wheel) -and
    (Test-Program $Python '-I', '-c', 'import llama_cpp; llama_cpp.llama_backend_init()')
}

# The author's wheels have no GPU support, and crash on a processor without AVX2, which is feature 40.
function Get-Llama([string]$Folder, [string]$Requirement) {
    $hasAvx2 = 'import ctypes, sys; sys.exit(not ctypes.windll.kernel32.IsProcessorFeaturePresent(40))'
    if ($env:CMAKE_ARGS -or -not (Test-Program $Python '-I', '-c', $hasAvx2)) { return $false }
    Say 'Looking for a ready-made llama.cpp.'
    Test-Pip -Quiet 'download', '-q', '--no-deps', '--only-binary', ':all:', '--retries', '1', '--timeout', '15',
    '--index-url', $AuthorsWheels, '--dest', $Folder, $Requirement
}

function Build-Llama([string]$Folder, [string]$Requirement) {
    Say 'Compiling llama.cpp. This takes 5 to 15 minutes on two cores, and is done once.'
    $options = $env:CMAKE_ARGS
    try {
        $env:CMAKE_ARGS = "-DLLAVA_BUILD=OFF $options"
        $isBuilt = Test-Pip 'wheel', '--no-deps', '--no-cache-dir', '--no-binary', 'llama-cpp-python',
        '--wheel-dir', $Folder, $Requirement
    }
    finally { $env:CMAKE_ARGS = $options } # A script shares its caller's environment.
    if (-not $isBuilt) {
        throw 'llama.cpp did not compile. It needs Build Tools for Visual Studio, with "Desktop development with C++".'
    }
}

function Install-Llama {
    $requirement = [regex]::Match((Read-Text $Project), 'llama-cpp-python==[0-9.]+').Value
    $stamp = Join-Path $Venv '.llama'
    # A wheel compiled here suits only this processor and these options, and stays until others are asked for.
    $build = Get-Digest "$requirement $env:CMAKE_ARGS $env:PROCESSOR_IDENTIFIER"
    if ((Read-Text $stamp).StartsWith("$requirement $(if ($env:CMAKE_ARGS) { $build })")) { return }
    $folder = [IO.Directory]::CreateDirectory((Join-Path $Cache "wheels\$build")).FullName
    [IO.File]::Delete($stamp)
    if (-not (Test-Llama $folder) -and -not ((Get-Llama $folder $requirement) -and (Test-Llama $folder))) {
        [IO.Directory]::GetFiles($folder) | ForEach-Object { [IO.File]::Delete($_) }
        Build-Llama $folder $requirement
        if (-not (Test-Llama $folder)) {
            throw 'llama.cpp compiled, but does not load. Install the Microsoft Visual C++ Redistributable for x64.'
        }
    }
    [IO.File]::WriteAllText($stamp, "$requirement $build")
}

# Installs the packages unless that has succeeded for this pyproject.toml in this place.
function Install-Once([string]$Name, [string]$What, [scriptblock]$Packages) {
    $stamp, $wanted = (Join-Path $Venv ".$Name"), (Get-Digest ($Root + (Read-Text $Project)))
    if ((Read-Text $stamp) -eq $wanted) { return }
    Say "Installing $What."
    if (-not (Test-Pip (@('install', '-q') + @(& $Packages)))) {
        throw 'The Python packages could not be installed; the reason is above.'
    }
    [IO.File]::WriteAllText($stamp, $wanted)
}

function Install-Product {
    $turn = New-Object Threading.Mutex $false, "desktop-agent-setup-$(Get-Digest $Root)"
    try {
        if (-not $turn.WaitOne(0)) {
            Say 'Another set-up is running. Waiting for it.'
            $null = $turn.WaitOne()
        }
    }
    catch [Threading.AbandonedMutexException] { Say 'An earlier set-up was cut short. Going on from there.' }
    try {
        Install-Venv
        Install-Llama
        Install-Once product 'Desktop Agent and its Python packages' { '--editable', $Root }
    }
    finally { $turn.ReleaseMutex() }
}
