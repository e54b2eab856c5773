//go:build !linux

package ui

// hushAudioDriver has nothing to do: only Linux's driver prints.
func hushAudioDriver() {}
