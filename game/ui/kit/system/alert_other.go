//go:build !windows

package system

// Alert does nothing: only Windows takes standard error away from a program.
func Alert(string) {}
