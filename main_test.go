package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheNoticesCoverEveryLinkedLibraryAndFont(t *testing.T) {
	for _, system := range []string{"linux", "windows", "darwin"} {
		output := func(name string, args ...string) string {
			command := exec.Command(name, args...)
			command.Env, command.Stderr = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0"), t.Output()
			text, err := command.Output()
			require.NoError(t, err)
			return string(text)
		}
		notices := output("bash", ".ci/notices")
		wanted := []string{"== Go ==", "roboto/ttfs/LICENSE ==", "noto/OFL.txt ==", "SIL OPEN FONT LICENSE", "## GLFW", "licenses/ftl.txt =="}
		for module := range strings.FieldsSeq(output("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", ".")) {
			wanted = append(wanted, "== "+module+" v")
		}
		for _, text := range wanted {
			assert.Positive(t, strings.Count(notices, text), "%s lacks %q", system, text)
		}
	}
}
