# Usage: install.ps1 [-Login]. Installs Desktop Agent for this user, or upgrades it. It needs no administrator.
#   -Login  Start its service at login.
[CmdletBinding()]
param([switch]$Login)
. (Join-Path $PSScriptRoot 'setup.ps1') -ForUser
trap { Say $_.Exception.Message; exit 1 }

$isUpgrade = Test-Path -LiteralPath (Join-Path $Venv 'uninstall.ps1')
if ((Test-Path -LiteralPath $Venv) -and (Get-ChildItem -LiteralPath $Venv -Force) -and
    -not (Test-Path -LiteralPath (Join-Path $Venv 'pyvenv.cfg'))) {
    throw "$Venv is in the way. Move it, and try again."
}

# Windows does not let pip replace the files of a program that is running.
$wasServing = $isUpgrade -and "$(Invoke-Program $Python ($Agent + 'serve', '--stop'))" -match 'has ended'
try {
    Install-Venv
    Install-Llama
    Say 'Installing Desktop Agent and its Python packages.'
    if (-not (Test-Pip 'install', '-q', $Root)) {
        throw "They could not be installed; the reason is above. If Desktop Agent's window is open, quit it first."
    }
}
finally {
    if ($wasServing) {
        Say 'Starting the service again. If the window is open, quit it and open it again.'
        Start-Process (Join-Path $Venv 'Scripts\pythonw.exe') ($Agent + 'serve') -WorkingDirectory $HOME
    }
}

foreach ($name in 'setup.ps1', 'uninstall.ps1') {
    [IO.File]::Copy((Join-Path $PSScriptRoot $name), (Join-Path $Venv $name), $true)
}
# pip's launcher holds the whole path of its Python, so a copy works from anywhere.
$null = [IO.Directory]::CreateDirectory((Split-Path -Parent $Command))
[IO.File]::Copy((Join-Path $Venv 'Scripts\desktop-agent.exe'), $Command, $true)
if (-not (Get-Command desktop-agent -ErrorAction Ignore)) { Say "Add $(Split-Path -Parent $Command) to your PATH." }

if (-not (Test-Program $Python ($Agent + 'menu'))) { Say 'Going on without an entry in the Start menu.' }
if (-not (Test-Program $Python ($Agent + 'models', 'add'))) {
    if ($LASTEXITCODE -eq 130) { exit 130 }
    Say 'The models are still missing. "desktop-agent models add" fetches them.'
}
if ($Login -and -not (Test-Program $Python ($Agent + 'serve', '--at-login'))) {
    throw 'It is installed, but does not start at login; the reason is above.'
}
Say "Installed. Open it from the Start menu, or run desktop-agent. To remove it: $(Join-Path $Venv 'uninstall.ps1')"
exit 0
