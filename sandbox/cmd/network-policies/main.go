//go:build linux

// Command network-policies enforces NetworkPolicies on the sandbox's node, with kube-network-policies.
package main

import (
	"context"
	"flag"
	"log"
	"os"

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
	factory.Start(ctx.Done())
	return controller.Run(ctx)
}
