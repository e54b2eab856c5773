package ui

import "github.com/ebitengine/purego"

// hushAudioDriver stops ALSA from printing a page of errors on a machine with no sound card.
// Its error handler becomes a function of its own that ignores its arguments and does nothing.
func hushAudioDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	setHandler, _ := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	idle, _ := purego.Dlsym(alsa, "snd_asoundlib_version")
	if setHandler != 0 {
		purego.SyscallN(setHandler, idle)
	}
}
