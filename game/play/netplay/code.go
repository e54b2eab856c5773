package netplay

import (
	"cmp"
	"crypto/rand"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"
	"net/netip"
	"slices"
	"strings"

	"skirmish/data/files/names"
)

// A long code is an IPv4 address and port, the secret and a check byte. A short
// one is the secret and two check bytes, and is followed by "@" and an address.
const (
	secretBytes = 8
	placeBytes  = 6
	longBytes   = placeBytes + secretBytes + 1
	shortBytes  = secretBytes + 2

	groupLength = 4
	// alphabet is Crockford's, which has no letters that are mistaken for digits.
	alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

// Code is all that a guest needs: where the host is, and the secret by which each knows the other.
type Code struct {
	// Address is a host and a port.
	Address string
	secret  [secretBytes]byte
}

func newCode() (c Code) {
	rand.Read(c.secret[:])
	return c
}

func encoding() *base32.Encoding { return base32.NewEncoding(alphabet).WithPadding(base32.NoPadding) }

// sealed fills data up to a size with one or two check bytes, which make the whole a multiple of a
// prime. One wrong character, or two neighbours exchanged, then never gives another valid code.
func sealed(data []byte, size int) []byte {
	check := make([]byte, size-len(data))
	prime := big.NewInt([]int64{1: 251, 2: 65521}[len(check)])
	whole := new(big.Int).SetBytes(slices.Concat(data, check))
	return slices.Concat(data, whole.Mod(whole.Neg(whole), prime).FillBytes(check))
}

// String gives the code in groups of four characters.
func (c Code) String() string {
	data, suffix := sealed(c.secret[:], shortBytes), "@"+c.Address
	if place, err := netip.ParseAddrPort(c.Address); err == nil && place.Addr().Is4() {
		data = binary.BigEndian.AppendUint16(place.Addr().AsSlice(), place.Port())
		data, suffix = sealed(append(data, c.secret[:]...), longBytes), ""
	}
	var groups []string
	for group := range slices.Chunk(encoding().AppendEncode(nil, data), groupLength) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-") + suffix
}

// ParseCode reads a code as it was pasted or taken down by ear. An "@" and an
// address after any code say where to find the host instead.
func ParseCode(text string) (Code, error) {
	letters, address, _ := strings.Cut(strings.Trim(names.Tidy(text), "\"'`“”‘’. "), "@")
	letters = strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(strings.ToUpper(names.Key(letters)))
	long, short := encoding().EncodedLen(longBytes), encoding().EncodedLen(shortBytes)
	if stray := strings.Trim(letters, alphabet); stray != "" {
		return Code{}, fmt.Errorf("a join code has no %q in it: check it with the host", []rune(stray)[0])
	}
	if len(letters) != long && (len(letters) != short || address == "") {
		return Code{}, fmt.Errorf("a join code has %d letters and digits, or %d and then an address; this has %d", long, short, len(letters))
	}
	data, _ := encoding().DecodeString(letters) // its length and letters were checked
	var c Code
	port, placed := uint16(DefaultPort), 0
	if len(data) == longBytes {
		port, placed = binary.BigEndian.Uint16(data[4:]), placeBytes
		c.Address = netip.AddrPortFrom(netip.AddrFrom4([4]byte(data)), port).String()
	}
	if !slices.Equal(data, sealed(data[:placed+secretBytes], len(data))) {
		return Code{}, errors.New("the join code has a wrong letter or digit: check it with the host")
	}
	copy(c.secret[:], data[placed:])
	var err error
	c.Address, err = reachable(cmp.Or(address, c.Address), port)
	return c, err
}
