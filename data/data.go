// Package data holds the built-in units, maps, scenarios, cards and rule numbers.
package data

import "embed"

// FS holds every TOML file in this folder and in the folders directly under it, and the units' pictures.
//
//go:embed *.toml */*.toml units
var FS embed.FS
