// Package system is what the window needs of the operating system and Ebitengine does not give:
// the clipboard, and a message box.
package system
