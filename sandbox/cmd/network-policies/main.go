//go:build linux

// Command network-policies enforces NetworkPolicies on the sandbox's node, with kube-network-policies.
package main

import (
	"context"
	"encoding/binary"
	"flag"
	"log"
	"os"

	"github.com/google/nftables"
	"github.com/google/nftables/binaryutil"
	"github.com/google/nftables/expr"
	"github.com/google/nftables/xt"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/kube-network-policies/pkg/networkpolicy"

	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

const queue = 100

func main() {
	kubeconfig := flag.String("kubeconfig", "", "path to the kubeconfig")
	flag.Parse()
	// This changes the firewall of whichever network namespace it is in.
	if name, _ := os.Hostname(); name != layout.NodeName || *kubeconfig == "" {
		log.Fatal("this program is internal to the sandbox")
	}
	log.Fatal(run(context.Background(), *kubeconfig))
}

func run(ctx context.Context, kubeconfig string) error {
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return err
	}
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return err
	}
	factory := informers.NewSharedInformerFactory(client, 0)
	controller, err := networkpolicy.NewController(client,
		factory.Networking().V1().NetworkPolicies(), factory.Core().V1().Namespaces(), factory.Core().V1().Pods(),
		nil, nil, nil, nil,
		networkpolicy.Config{QueueID: queue, NodeName: layout.NodeName, FailOpen: true})
	if err != nil {
		return err
	}
	if err := divertNewConnections(); err != nil {
		log.Printf("relying on the controller's own rules, since the kernel has no NFQUEUE target: %v", err)
	}
	factory.Start(ctx.Done())
	return controller.Run(ctx)
}

// divertNewConnections sends the first packet of every forwarded connection to the controller for
// a verdict. Its own rules do that with nftables' queue expression, which small kernels such as
// Firecracker's leave out; this rule uses the older NFQUEUE target, which they keep.
func divertNewConnections() error {
	conn, err := nftables.New()
	if err != nil {
		return err
	}
	table := conn.AddTable(&nftables.Table{Name: "network-policies", Family: nftables.TableFamilyIPv4})
	conn.FlushTable(table)
	chain := conn.AddChain(&nftables.Chain{
		Name: "forward", Table: table, Type: nftables.ChainTypeFilter,
		Hooknum: nftables.ChainHookForward, Priority: nftables.ChainPrioritySecurity,
	})
	// The kernel's xt_NFQ_info_v3: the first queue, how many, and flags, padded to 8 bytes.
	const acceptWithNoListener = 1
	var info xt.Unknown
	for _, field := range []uint16{queue, 1, acceptWithNoListener, 0} {
		info = binary.NativeEndian.AppendUint16(info, field)
	}
	zero := make([]byte, 4)
	conn.AddRule(&nftables.Rule{Table: table, Chain: chain, Exprs: []expr.Any{
		&expr.Ct{Register: 1, Key: expr.CtKeySTATE},
		&expr.Bitwise{SourceRegister: 1, DestRegister: 1, Len: 4, Mask: binaryutil.NativeEndian.PutUint32(expr.CtStateBitNEW), Xor: zero},
		&expr.Cmp{Op: expr.CmpOpNeq, Register: 1, Data: zero},
		&expr.Target{Name: "NFQUEUE", Rev: 3, Info: &info},
	}})
	return conn.Flush()
}
