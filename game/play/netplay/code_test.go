package netplay

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests only read and write codes: nothing is dialled.

func codeAt(address string) Code {
	return Code{Address: address, secret: [secretBytes]byte{0, 1, 2, 3, 4, 5, 8, 33}}
}

func TestACodeSurvivesBeingReadOutOrPasted(t *testing.T) {
	for _, address := range []string{"192.168.1.20:47343", "[2001:db8::1]:80", "ana.example:47343"} {
		code := codeAt(address)
		letters, place, _ := strings.Cut(code.String(), "@")
		if place != "" {
			place = " @ " + place
		}
		for _, typed := range []string{
			code.String(), "  “" + code.String() + "”\r\n", code.String() + ".", strings.ToLower(letters) + place,
			strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(letters) + place, strings.ReplaceAll(letters, "-", "–") + place,
		} {
			got, err := ParseCode(typed)
			require.NoError(t, err, typed)
			assert.Equal(t, code, got, typed)
		}
	}
	assert.Regexp(t, `^\w{4}(-\w{4}){5}$`, codeAt("10.0.0.1:1").String())
	first := newCode()
	assert.NotEqual(t, first, newCode())
}

func TestAnAddressAfterACodeTakesThePlaceOfItsOwn(t *testing.T) {
	for suffix, want := range map[string]string{"@ana.example": "ana.example:5000", "@203.0.113.9:81": "203.0.113.9:81", "@::1": "[::1]:5000"} {
		got, err := ParseCode(codeAt("192.168.1.20:5000").String() + suffix)
		require.NoError(t, err)
		assert.Equal(t, codeAt(want), got)
	}
}

func TestEveryOneLetterSlipIsCaught(t *testing.T) {
	for _, address := range []string{"192.168.1.20:47343", "ana.example:47343"} {
		code := codeAt(address).String()
		letters, _, _ := strings.Cut(code, "@")
		for i, right := range letters {
			for _, wrong := range strings.ReplaceAll(alphabet, string(right), "") {
				_, err := ParseCode(code[:i] + string(wrong) + code[i+1:])
				require.Error(t, err, "%c at %d", wrong, i)
			}
		}
	}
}

func TestABadCodeSaysWhatIsWrong(t *testing.T) {
	good := codeAt("192.168.1.20:47343").String()
	for text, want := range map[string]string{
		"": "this has 0", good[:27]: "this has 22", good + "?": `no '?'`, good + "@a b": "not an address",
		good + "@host:99999": "not a port", good + "@:80": "needs a host",
	} {
		_, err := ParseCode(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestTheCodeNamesTheAddressThatAFriendCanReach(t *testing.T) {
	var found []netip.Addr
	for _, text := range []string{"127.0.0.1", "172.17.0.1", "fe80::1", "169.254.3.3", "100.64.0.7", "192.168.1.20"} {
		found = append(found, netip.MustParseAddr(text))
	}
	assert.Equal(t, []string{"192.168.1.20", "172.17.0.1", "100.64.0.7", Loopback}, ranked(found))

	for _, c := range [][3]string{
		{"", "127.0.0.1:5000", "127.0.0.1:5000"},
		{"", "[::]:5000", LocalAddresses()[0] + ":5000"},
		{"ana.example", "[::]:5000", "ana.example:5000"},
		{"203.0.113.9:81", "192.168.1.20:5000", "203.0.113.9:81"},
	} {
		got, err := advertised(c[0], netip.MustParseAddrPort(c[1]))
		require.NoError(t, err)
		assert.Equal(t, c[2], got)
	}
}

func FuzzParseCode(f *testing.F) {
	f.Add(codeAt("192.168.1.20:47343").String())
	f.Add(codeAt("[::1]:80").String())
	f.Fuzz(func(t *testing.T, text string) {
		code, err := ParseCode(text)
		if err != nil {
			return
		}
		again, err := ParseCode(code.String())
		require.NoError(t, err)
		require.Equal(t, code, again)
	})
}
