//go:build linux

package rig

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"sync"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"
)

// The sandbox's ranges.
const (
	podRange     = "10.244.0.0/16"
	serviceRange = "10.96.0.0/16"
)

// Responder answers HTTP at every pod's and every Service's address.
type Responder struct {
	hanging sync.Map
}

// Hang makes an address accept requests and never answer them.
func (r *Responder) Hang(address string) { r.hanging.Store(address, true) }

// serve is not net/http's, which would take several times the CPU from what is measured.
func (r *Responder) serve(listener net.Listener) error {
	for {
		conn, err := listener.Accept()
		if err != nil {
			return err
		}
		go r.answer(conn)
	}
}

func (r *Responder) answer(conn net.Conn) {
	defer conn.Close()
	var request [512]byte
	n, _ := conn.Read(request[:])
	local, _ := conn.LocalAddr().(*net.TCPAddr)
	if _, hangs := r.hanging.Load(local.IP.String()); hangs {
		_, _ = io.Copy(io.Discard, conn) // Until the client gives up.
	} else if bytes.HasPrefix(request[:n], []byte("GET ")) {
		_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nContent-Length: 6\r\nConnection: close\r\n\r\nhello\n")
	}
}

func (r *Rig) startResponder(ctx context.Context) error {
	r.Responder = &Responder{}
	for addresses, port := range map[string]string{podRange: ":8080", serviceRange: ":80"} {
		if err := makeLocal(addresses); err != nil {
			return fmt.Errorf("routing %s to loopback: %w", addresses, err)
		}
		config := net.ListenConfig{KeepAlive: -1}
		config.SetMultipathTCP(false)
		listener, err := config.Listen(ctx, "tcp4", port)
		if err != nil {
			return err
		}
		go func() { r.abort(r.Responder.serve(listener)) }()
	}
	return nil
}

// makeLocal has the sandbox's own network take a whole range for its own addresses.
func makeLocal(addresses string) error {
	_, network, err := net.ParseCIDR(addresses)
	if err != nil {
		return err
	}
	loopback, err := netlink.LinkByName("lo")
	if err != nil {
		return err
	}
	return netlink.RouteReplace(&netlink.Route{
		Dst: network, LinkIndex: loopback.Attrs().Index, Type: unix.RTN_LOCAL, Table: unix.RT_TABLE_LOCAL, Scope: netlink.SCOPE_HOST,
	})
}
