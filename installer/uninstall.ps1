# Usage: uninstall.ps1 [-Purge]. Removes what install.ps1 installed, and asks before it removes your data or models.
#   -Purge  Remove those too, without asking.
# A copy of this script and of setup.ps1 stays with the program.
[CmdletBinding()]
param([switch]$Purge)
. (Join-Path $PSScriptRoot 'setup.ps1') -ForUser
trap { Say $_.Exception.Message; exit 1 }

if (-not (Test-Path -LiteralPath (Join-Path $Venv 'pyvenv.cfg'))) {
    Say "install.ps1 has installed nothing in $Venv. After pip, pipx or uv, run: desktop-agent uninstall"
    exit 0
}

$leftovers = $Command, (Join-Path $Cache 'wheels'), 'HKCU:\Software\Classes\AppUserModelId\DesktopAgent'
if ((Test-Path -LiteralPath $Python) -and (Test-Program $Python ($Agent + 'uninstall', '--help') -Quiet)) {
    # It asks on stderr, and reads the answers from the console.
    Invoke-Program $Python ($Agent + 'uninstall' + @(if ($Purge) { '--purge' })) | Out-Null
    if ($LASTEXITCODE) { exit $LASTEXITCODE }
}
else {
    Say 'The program no longer runs, so your data and models stay. If it starts at login, turn that off in Settings.'
    $leftovers += Join-Path $env:APPDATA 'Microsoft\Windows\Start Menu\Programs\Desktop Agent.lnk'
}

foreach ($path in $leftovers) {
    if (Test-Path -LiteralPath $path) { Remove-Item -LiteralPath $path -Recurse -Force }
}
if ((Test-Path -LiteralPath $Cache) -and -not (Get-ChildItem -LiteralPath $Cache -Force)) { [IO.Directory]::Delete($Cache) }

# Windows removes no folder that is in use. These three go last, so that after a failure this can be run again.
if ($PWD.Path.StartsWith($Venv, [StringComparison]::OrdinalIgnoreCase)) { Set-Location -LiteralPath $HOME }
[Environment]::CurrentDirectory = $HOME
try {
    Get-ChildItem -LiteralPath $Venv -Force | Where-Object Name -NotIn 'pyvenv.cfg', 'setup.ps1', 'uninstall.ps1' |
        Remove-Item -Recurse -Force
    Remove-Item -LiteralPath $Venv -Recurse -Force
}
catch { throw "$($_.Exception.Message) Close whatever uses $Venv, and run this again." }
Say 'Desktop Agent is removed.'
exit 0
