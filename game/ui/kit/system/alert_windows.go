package system

import "golang.org/x/sys/windows"

// Alert shows a message in a box, and waits until it is closed. A program that
// was started by a double-click has no console: Ebitengine closes it at once.
func Alert(message string) {
	if text, err := windows.UTF16PtrFromString(message); err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Skirmish"), windows.MB_ICONERROR) // nowhere is left to report to
	}
}
