// Command circl runs Cloudflare's CIRCL as a peer for pqtool's CSIDH-512.
//
//	circl agree PUBLIC_KEY   prints a fresh public key, then the raw value it shares with PUBLIC_KEY
//	circl time RUNS          prints the mean nanoseconds to validate a key and derive the shared value
//
// Keys and shared values are in hexadecimal.
package main

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/cloudflare/circl/dh/csidh"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "circl:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "agree":
		return agree(args[1])
	case len(args) == 2 && args[0] == "time":
		return measure(args[1])
	default:
		return errors.New("usage: circl agree PUBLIC_KEY | circl time RUNS")
	}
}

func agree(peerHex string) error {
	var peer csidh.PublicKey
	if raw, err := hex.DecodeString(peerHex); err != nil || !peer.Import(raw) {
		return fmt.Errorf("the public key must be %d bytes in hexadecimal", csidh.PublicKeySize)
	}
	private, public, err := generate()
	if err != nil {
		return err
	}
	shared, err := derive(private, &peer)
	if err != nil {
		return err
	}
	exported := make([]byte, csidh.PublicKeySize)
	public.Export(exported)
	_, err = fmt.Printf("%x\n%x\n", exported, shared)
	return err
}

func measure(count string) error {
	runs, err := strconv.Atoi(count)
	if err != nil || runs < 1 {
		return fmt.Errorf("the number of runs must be a positive integer, not %q", count)
	}
	_, peer, err := generate()
	if err != nil {
		return err
	}
	// CIRCL's time depends on the private key, so each run has a new one.
	var total time.Duration
	for range runs {
		private, public, err := generate()
		if err != nil {
			return err
		}
		start := time.Now()
		if _, err := derive(private, peer); err != nil {
			return err
		}
		total += time.Since(start)
		peer = public
	}
	_, err = fmt.Println(total.Nanoseconds() / int64(runs))
	return err
}

func generate() (*csidh.PrivateKey, *csidh.PublicKey, error) {
	private, public := new(csidh.PrivateKey), new(csidh.PublicKey)
	if err := csidh.GeneratePrivateKey(private, rand.Reader); err != nil {
		return nil, nil, err
	}
	csidh.GeneratePublicKey(public, private, rand.Reader)
	return private, public, nil
}

// derive validates the peer's key, which DeriveSecret does first, and computes the shared value.
func derive(private *csidh.PrivateKey, peer *csidh.PublicKey) ([csidh.SharedSecretSize]byte, error) {
	var shared [csidh.SharedSecretSize]byte
	if !csidh.DeriveSecret(&shared, peer, private, rand.Reader) {
		return shared, errors.New("CIRCL refuses the public key")
	}
	return shared, nil
}
