@echo off
rem A console waits for a windowed program, and gets its exit code, only from within a batch file.
"%~dp0..\Gliometer.exe" %*
exit /b %errorlevel%
