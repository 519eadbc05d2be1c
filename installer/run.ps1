# Usage: installer\run.ps1 [ARGS]. Sets up whatever is missing, then runs `desktop-agent ARGS` in the caller's folder.
. (Join-Path $PSScriptRoot 'setup.ps1')
trap { Say $_.Exception.Message; exit 1 }

Install-Product

# Help and `stop` must not wait for a download, and `models` may choose another model before the default is fetched.
$first = @($args) -ne '--json' | Select-Object -First 1
if ($first -notin 'models', 'stop' -and $args -notcontains '--help') {
    # After any other failure the command still runs: it may need no model, and reports errors in its own format.
    Invoke-Program $Python ($Agent + 'models', 'add') | Out-Null
    if ($LASTEXITCODE -eq 130) { exit 130 }
}

Invoke-Program $Python ($Agent + $args)
exit $LASTEXITCODE
