// Package data holds the built-in units, maps, scenarios, cards and rule numbers.
package data

import "embed"

// FS holds every TOML file in this folder and in the folders directly under it.
//
//go:embed *.toml */*.toml
var FS embed.FS
