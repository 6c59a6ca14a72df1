"""Modules that run inside Pyodide, not on the machine that builds."""
