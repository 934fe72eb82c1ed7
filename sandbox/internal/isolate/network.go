//go:build linux

package isolate

import (
	"errors"
	"fmt"
	"net"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"

	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

// Network gives the sandbox its name and address, and sends the range routed to a bridge with no ports.
func Network(routed string) error {
	return setUp(func(bridge *netlink.Bridge) error { return addRoute(bridge, routed, nil) })
}

// NetworkWithNode gives the bridge one port, for the node, and sends the pods' and Services' ranges to it.
func NetworkWithNode() error {
	node := net.ParseIP(layout.NodeIP)
	return setUp(func(bridge *netlink.Bridge) error {
		return errors.Join(addTap(bridge), addRoute(bridge, layout.ServiceCIDR, node), addRoute(bridge, layout.PodCIDR, node))
	})
}

func setUp(connect func(*netlink.Bridge) error) error {
	bridge, err := addBridge()
	if err == nil {
		err = connect(bridge)
	}
	if err != nil {
		return fmt.Errorf("setting up the sandbox's network: %w", err)
	}
	return nil
}

func addBridge() (*netlink.Bridge, error) {
	loopback := &netlink.Device{LinkAttrs: netlink.LinkAttrs{Name: "lo"}}
	bridge := &netlink.Bridge{LinkAttrs: netlink.NewLinkAttrs()}
	bridge.Name = "node0"
	address := &netlink.Addr{IPNet: &net.IPNet{IP: net.ParseIP(layout.ControlPlaneIP), Mask: net.CIDRMask(24, 32)}}
	return bridge, errors.Join(
		unix.Sethostname([]byte(layout.NodeName)),
		netlink.LinkSetUp(loopback),
		netlink.LinkAdd(bridge),
		netlink.AddrAdd(bridge, address),
		netlink.LinkSetUp(bridge),
	)
}

func addTap(bridge *netlink.Bridge) error {
	tap := &netlink.Tuntap{LinkAttrs: netlink.NewLinkAttrs(), Mode: netlink.TUNTAP_MODE_TAP}
	tap.Name = layout.GuestLink
	return errors.Join(netlink.LinkAdd(tap), netlink.LinkSetMaster(tap, bridge), netlink.LinkSetUp(tap))
}

func addRoute(bridge *netlink.Bridge, routed string, gateway net.IP) error {
	_, destination, err := net.ParseCIDR(routed)
	if err != nil {
		return err
	}
	return netlink.RouteAdd(&netlink.Route{LinkIndex: bridge.Index, Dst: destination, Gw: gateway})
}
