package netplay

import (
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
)

// Anybody who reaches the port is shown the host's public key, and can test guesses at the
// secret against it. Stretching makes a search of its 64 bits cost 2^80 hashes.
const stretching = 1 << 16

type role string

const (
	hostRole  role = "host"
	guestRole role = "guest"
)

var errStranger = errors.New("the other side does not hold the join code")

// tlsConfig derives a key for each role from the secret. One side proves its own and accepts only the other's,
// so the secret never travels, and one who learns it later still cannot read what was sent.
func (c Code) tlsConfig(own, other role) (*tls.Config, error) {
	master, err := pbkdf2.Key(sha256.New, string(c.secret[:]), []byte("skirmish join code"), stretching, sha256.Size)
	if err != nil {
		return nil, err
	}
	keys := map[role]ed25519.PrivateKey{}
	for _, r := range []role{own, other} {
		seed, err := hkdf.Expand(sha256.New, master, string(r), ed25519.SeedSize)
		if err != nil {
			return nil, err
		}
		keys[r] = ed25519.NewKeyFromSeed(seed)
	}
	blank := new(x509.Certificate)
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, keys[own].Public(), keys[own])
	if err != nil {
		return nil, err
	}
	expected := keys[other].Public().(ed25519.PublicKey)
	return &tls.Config{
		MinVersion:             tls.VersionTLS13,
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: keys[own]}},
		ClientAuth:             tls.RequireAnyClientCert,
		SessionTicketsDisabled: true,
		// No authority vouches for either side: VerifyConnection pins the key instead.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if len(state.PeerCertificates) == 0 || !expected.Equal(state.PeerCertificates[0].PublicKey) {
				return errStranger
			}
			return nil
		},
	}, nil
}
