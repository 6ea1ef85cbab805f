@echo off
rem Opens cardgen's editor.
set "NEW_ENOUGH=import sys; sys.exit(max(sys.version_info[:2], (3, 11)) != sys.version_info[:2])"
set "PYTHON=py -3"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if not errorlevel 1 goto start
set "PYTHON=python"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if not errorlevel 1 goto start
echo cardgen needs Python 3.11 or later. Install it from https://www.python.org/downloads/ and try again.
pause
exit /b 1

:start
%PYTHON% "%~dp0start.py" %*
if errorlevel 1 pause
