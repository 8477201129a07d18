"""The default value of a key under HKEY_CURRENT_USER, on Windows."""

from contextlib import suppress
from importlib import import_module


def read(key: str) -> str | None:
    winreg = import_module("winreg")
    with suppress(FileNotFoundError):
        return str(winreg.QueryValue(winreg.HKEY_CURRENT_USER, key))
    return None


def write(key: str, value: str) -> None:
    winreg = import_module("winreg")
    winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, value)


def delete(key: str) -> None:
    winreg = import_module("winreg")
    with suppress(FileNotFoundError):
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
