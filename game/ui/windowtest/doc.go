// Package windowtest holds the tests that run the real program in a real window,
// and play it with a real pointer. They need Xvfb, xdotool and ImageMagick, and skip without them.
package windowtest
