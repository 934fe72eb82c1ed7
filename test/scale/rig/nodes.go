//go:build linux

package rig

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MissingImage is the image that the simulated nodes cannot pull.
const MissingImage = "example.com/missing:1"

// podsPerNode is high, since the scheduler and the nodes' Leases are not what is measured.
const podsPerNode = 500

//go:embed stages.yaml
var stages []byte

func (r *Rig) startNodes(ctx context.Context) error {
	config := filepath.Join(r.scratch, "stages.yaml")
	if err := os.WriteFile(config, stages, 0o600); err != nil {
		return err
	}
	room := corev1.ResourceList{
		corev1.ResourcePods: *resource.NewQuantity(2*podsPerNode, resource.DecimalSI),
		corev1.ResourceCPU:  resource.MustParse("1k"), corev1.ResourceMemory: resource.MustParse("1Ti"),
	}
	err := Each(ctx, 0, r.Services/podsPerNode+1, func(i int) error {
		return r.Admin.Create(ctx, &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("simulated-", i)},
			Status:     corev1.NodeStatus{Capacity: room, Allocatable: room},
		})
	})
	if err != nil {
		return err
	}
	_, err = r.launch(ctx, "bin/tools/kwok", nil, "--kubeconfig="+os.Getenv("KUBECONFIG"), "--config="+config,
		"--manage-all-nodes", "--cidr="+podRange, "--node-lease-duration-seconds=40")
	return err
}

func (r *Rig) awaitNodes(ctx context.Context) error {
	return Until(ctx, "the nodes to take pods", func() error {
		nodes := &corev1.NodeList{}
		if err := r.Admin.List(ctx, nodes); err != nil {
			return err
		}
		for _, node := range nodes.Items {
			if len(node.Spec.Taints) > 0 {
				return fmt.Errorf("%s has the taint %s", node.Name, node.Spec.Taints[0].Key)
			}
		}
		return nil
	})
}
