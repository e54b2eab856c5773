package netplay

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// DefaultPort is where a host listens unless it is told otherwise.
const DefaultPort = 47343

// Loopback is the address at which only this machine can reach a host.
const Loopback = "127.0.0.1"

const longestHostName = 253

// LocalAddresses lists this machine's IPv4 addresses: those of home and office networks first, and Loopback last.
func LocalAddresses() []string {
	var found []netip.Addr
	interfaces, _ := net.Interfaces() // without them there is still Loopback
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				found = append(found, prefix.Addr())
			}
		}
	}
	return ranked(found)
}

func ranked(found []netip.Addr) (addresses []string) {
	// Containers and virtual machines tend to take 172.16.0.0/12, where no friend is.
	likely := []netip.Prefix{netip.MustParsePrefix("172.16.0.0/12"), netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("192.168.0.0/16")}
	rank := func(a netip.Addr) int {
		return slices.IndexFunc(likely, func(p netip.Prefix) bool { return p.Contains(a) })
	}
	slices.SortStableFunc(found, func(a, b netip.Addr) int { return cmp.Compare(rank(b), rank(a)) })
	for _, a := range found {
		if a.Is4() && a.IsGlobalUnicast() {
			addresses = append(addresses, a.String())
		}
	}
	return append(addresses, Loopback)
}

// split reads "host:port", "host", ":port" or "port".
func split(address string, usualPort uint16) (host string, port uint16, err error) {
	address = strings.TrimSpace(address)
	host, digits, err := net.SplitHostPort(address)
	switch {
	case address != "" && strings.Trim(address, "0123456789") == "":
		host, digits = "", address
	case err != nil:
		host, digits = strings.Trim(address, "[]"), strconv.Itoa(int(usualPort))
	}
	_, notIP := netip.ParseAddr(host)
	odd := func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".-_%:", r)
	}
	if len(host) > longestHostName || strings.ContainsFunc(host, odd) || notIP != nil && strings.ContainsAny(host, ":%") {
		return "", 0, fmt.Errorf("%.80q is not an address: write one like 192.168.1.20:%d", address, DefaultPort)
	}
	number, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return "", 0, fmt.Errorf("%.80q is not a port: that is a number up to 65535", digits)
	}
	return host, uint16(number), nil
}

func joined(host string, port uint16) string { return net.JoinHostPort(host, strconv.Itoa(int(port))) }

// reachable completes an address that a guest is to dial.
func reachable(address string, usualPort uint16) (string, error) {
	host, port, err := split(address, usualPort)
	if err == nil && (host == "" || port == 0) {
		err = errors.New("the address for the guest needs a host, and a port other than 0")
	}
	return joined(host, port), err
}

// listen opens the host's port.
func listen(address string) (net.Listener, error) {
	host, port, err := split(address, DefaultPort)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", joined(host, port))
	if err != nil {
		return nil, fmt.Errorf("cannot host at %s (%w). If the port is in use, close the other game or choose another port; "+
			"the address must be one of this machine's", joined(host, port), rootCause(err))
	}
	return listener, nil
}

// advertised is the address that goes in the code: the one asked for, or else the one that is listened at.
func advertised(asked string, bound netip.AddrPort) (string, error) {
	if asked == "" {
		asked = bound.Addr().Unmap().String()
		if bound.Addr().IsUnspecified() {
			asked = LocalAddresses()[0]
		}
	}
	return reachable(asked, bound.Port())
}

// rootCause drops the layers in which package net repeats the address.
func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
