//go:build linux

package isolate

import (
	"fmt"
	"net"
	"os"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"

	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

// Network gives the node its name and address, and sends the range routed to a bridge with no ports.
// A packet needs a route before kube-proxy's rules can rewrite it; this one leads nowhere.
func Network(routed string) error {
	if err := unix.Sethostname([]byte(layout.NodeName)); err != nil {
		return fmt.Errorf("setting the host name: %w", err)
	}
	_, destination, err := net.ParseCIDR(routed)
	if err != nil {
		return err
	}
	loopback := &netlink.Device{LinkAttrs: netlink.LinkAttrs{Name: "lo"}}
	bridge := &netlink.Bridge{LinkAttrs: netlink.NewLinkAttrs()}
	bridge.Name = "node0"
	address := &netlink.Addr{IPNet: &net.IPNet{IP: net.ParseIP(layout.NodeIP), Mask: net.CIDRMask(24, 32)}}
	steps := []func() error{
		func() error { return netlink.LinkSetUp(loopback) },
		func() error { return netlink.LinkAdd(bridge) },
		func() error { return netlink.AddrAdd(bridge, address) },
		func() error { return netlink.LinkSetUp(bridge) },
		func() error { return netlink.RouteAdd(&netlink.Route{LinkIndex: bridge.Index, Dst: destination}) },
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return fmt.Errorf("setting up the sandbox's network: %w", err)
		}
	}
	return nil
}

// Forwarding lets pods reach each other through Services. Both settings are per namespace.
func Forwarding() error {
	if err := os.WriteFile("/proc/sys/net/ipv4/ip_forward", []byte("1"), 0o600); err != nil {
		return err
	}
	if err := os.WriteFile("/proc/sys/net/bridge/bridge-nf-call-iptables", []byte("1"), 0o600); err != nil {
		return fmt.Errorf("filtering bridged traffic, which needs `modprobe br_netfilter` on the host: %w", err)
	}
	return nil
}
