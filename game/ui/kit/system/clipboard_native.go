//go:build windows || darwin

package system

import "github.com/atotto/clipboard"

// Copy puts text on the clipboard.
func Copy(text string) error { return clipboard.WriteAll(text) }

// Paste returns the text on the clipboard.
func Paste() (string, error) { return clipboard.ReadAll() }
