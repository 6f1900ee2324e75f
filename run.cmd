@echo off
rem Does on Windows what "run" does elsewhere.
setlocal
set "here=%~dp0"
set "python=%here%.venv\Scripts\python.exe"
set "is_new_enough=import sys; sys.exit(sys.version_info < (3, 11))"

"%python%" -m pip --version >nul 2>&1
if %errorlevel% equ 0 goto install
set "found=py -3"
%found% -c "%is_new_enough%" >nul 2>&1
if %errorlevel% equ 0 goto venv
set "found=python"
%found% -c "%is_new_enough%" >nul 2>&1
if %errorlevel% equ 0 goto venv
echo Hornochse needs Python 3.11 or later: install it from python.org, then run this again.
goto failed

:venv
%found% -m venv --clear "%here%.venv"
if %errorlevel% neq 0 goto failed

:install
set "extra=demo"
if "%~1"=="test" set "extra=dev"
rem Install again only when the lists of packages have changed, or the folder has moved.
set "wanted=import sys, pathlib; root = pathlib.Path(sys.prefix).parent; stamp = root / '.venv/installed-%extra%'; wanted = bytes(root) + (root / 'requirements.txt').read_bytes() + (root / 'pyproject.toml').read_bytes()"
"%python%" -c "%wanted%; sys.exit(stamp.read_bytes() != wanted)" >nul 2>&1
if %errorlevel% equ 0 goto start
echo Installing packages; this takes a minute the first time.
"%python%" -m pip install --quiet --disable-pip-version-check --editable "%here%.[%extra%]"
if %errorlevel% neq 0 goto failed
"%python%" -c "%wanted%; stamp.write_bytes(wanted)"

:start
if "%~1"=="test" goto test
if "%~1"=="" goto plain
"%python%" "%here%bot.py" %*
exit /b %errorlevel%

:test
cd /d "%here%"
"%python%" -c "import sys, pytest; sys.exit(pytest.main(['--numprocesses', 'auto', *sys.argv[2:]]))" %*
exit /b %errorlevel%

:plain
"%python%" "%here%bot.py" --or-demo
if %errorlevel% equ 0 exit /b 0

:failed
rem After a double-click, the window would close before the message is read.
if "%~1"=="" pause
exit /b 1
