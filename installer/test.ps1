# Usage: installer\test.ps1 [PYTEST ARGS]. Sets up whatever is missing, then lints, type-checks and tests.
# The tests in tests\windows take the mouse and keyboard, so run it on a desktop that nobody is using.
. (Join-Path $PSScriptRoot 'setup.ps1')
trap { Say $_.Exception.Message; exit 1 }

Install-Product
Install-Once tools 'the test tools' {
    $group = "print(*tomllib.load(open(sys.argv[1], 'rb'))['dependency-groups']['dev'], sep=chr(10))"
    Invoke-Program $Python '-I', '-c', "import sys, tomllib; $group", $Project
}

$usersHome, $usersMode = $env:DESKTOP_AGENT_HOME, $env:PYTHONUTF8
$throwaway = Join-Path ([IO.Path]::GetTempPath()) ([Guid]::NewGuid())
$failed = @()
Push-Location -LiteralPath $Root
try {
    # The tests run on the default settings, and write their own files without naming an encoding.
    $env:DESKTOP_AGENT_HOME, $env:PYTHONUTF8 = $throwaway, '1'
    foreach ($words in 'models add', 'models add smollm2-360m', 'models add smollm2-135m') {
        if (-not (Test-Program $Python ($Agent + $words.Split()))) { throw "desktop-agent $words failed." }
    }
    foreach ($check in 'ruff check', 'ruff format --check', 'mypy', 'lint-imports', 'pytest') {
        Say "== $check"
        $tool, $words = $check.Split()
        if ($tool -eq 'pytest') { $words = $args }
        Invoke-Program (Join-Path $Venv "Scripts\$tool.exe") $words
        if ($LASTEXITCODE) { $failed += $check }
    }
}
finally {
    $env:DESKTOP_AGENT_HOME, $env:PYTHONUTF8 = $usersHome, $usersMode
    Pop-Location
    Remove-Item -LiteralPath $throwaway -Recurse -Force -ErrorAction Ignore
}
if ($failed) { throw "Failed: $($failed -join ', ')" }
