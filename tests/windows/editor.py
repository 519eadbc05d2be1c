"""A window of the system's own controls, with one field. F2 opens a message box, F3 a file dialog and F4 a menu."""

import sys
from contextlib import suppress

import win32con
import win32gui


def paint(window, message, first, second):
    if message == win32con.WM_DESTROY:
        win32gui.PostQuitMessage(0)
    elif message == win32con.WM_SETFOCUS:
        win32gui.SetFocus(win32gui.GetWindow(window, win32con.GW_CHILD))
    return win32gui.DefWindowProc(window, message, first, second)


def answer(window, key):
    if key == win32con.VK_F2:
        win32gui.MessageBox(window, "Sure?", "A question", win32con.MB_OKCANCEL)
    elif key == win32con.VK_F3:
        with suppress(win32gui.error):
            win32gui.GetSaveFileNameW(hwndOwner=window, Title="Ablegen", Flags=win32con.OFN_EXPLORER)
    elif key == win32con.VK_F4:
        win32gui.AppendMenu(menu := win32gui.CreatePopupMenu(), win32con.MF_STRING, 1, "An item of a menu")
        win32gui.TrackPopupMenu(menu, 0, 200, 200, 0, window, None)


kind = win32gui.WNDCLASS()
kind.lpszClassName, kind.lpfnWndProc = "Editor", paint
top = win32gui.CreateWindow(
    win32gui.RegisterClass(kind), sys.argv[1], win32con.WS_OVERLAPPEDWINDOW, 100, 100, 500, 300, 0, 0, 0, None
)
style = win32con.WS_CHILD | win32con.WS_VISIBLE | win32con.ES_MULTILINE | win32con.ES_NOHIDESEL
win32gui.CreateWindow("EDIT", "", style, 0, 0, 500, 300, top, 0, 0, None)
win32gui.ShowWindow(top, win32con.SW_SHOW)
while (got := win32gui.GetMessage(0, 0, 0))[0] > 0:
    if got[1][1] == win32con.WM_KEYDOWN:
        answer(top, got[1][2])
    win32gui.TranslateMessage(got[1])
    win32gui.DispatchMessage(got[1])
