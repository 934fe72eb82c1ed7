//go:build linux

package cluster

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/landfall-dev/landfall/sandbox/internal/image"
	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

const (
	operatorNamespace = "landfall-system"
	operatorName      = "landfall-manager"
)

// placeholderImage matches the image name that config/default leaves for the installer to set.
var placeholderImage = regexp.MustCompile(`(?m)image: controller(:\S+)?$`)

// Install puts this build of the operator into the sandbox that the caller is in, and waits for it.
func (i Installation) Install(ctx context.Context) error {
	client, err := newClient()
	if err != nil {
		return err
	}
	if err := i.deploy(ctx); err != nil {
		return err
	}
	if err := poll(ctx, operatorReady(client)); err != nil {
		return fmt.Errorf("the operator is not ready after %s: %w", patience, err)
	}
	return nil
}

func (i Installation) deploy(ctx context.Context) error {
	manifests, err := os.ReadFile(i.path(manifestsFile))
	if err != nil {
		return err
	}
	img, err := image.Build(image.Spec{Program: i.path(managerFile), User: image.NonRoot, Arch: runtime.GOARCH})
	if err != nil {
		return err
	}
	digest, err := img.Digest()
	if err != nil {
		return err
	}
	// A tag that follows the content makes a new build roll out.
	name, err := image.Registry{}.Push(ctx, image.Named{Image: img, Name: operatorName + ":" + digest.Hex[:12]})
	if err != nil {
		return err
	}
	return apply(ctx, placeholderImage.ReplaceAll(manifests, []byte("image: "+name)))
}

func apply(ctx context.Context, manifests []byte) error {
	cmd := exec.CommandContext(ctx, layout.Bin+"/kubectl", "--kubeconfig="+layout.Kubeconfig, "--cache-dir="+file("cache"),
		"apply", "--server-side", "--force-conflicts", "--validate=false", "--filename=-")
	cmd.Stdin = bytes.NewReader(manifests)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("applying manifests: %w\n%s", err, output)
	}
	return nil
}

func operatorReady(client kubernetes.Interface) check {
	return func(ctx context.Context) error {
		d, err := client.AppsV1().Deployments(operatorNamespace).Get(ctx, operatorName, metav1.GetOptions{})
		if err != nil {
			return err
		}
		want, s := *d.Spec.Replicas, d.Status
		if s.ObservedGeneration < d.Generation || s.UpdatedReplicas != want || s.Replicas != want || s.ReadyReplicas != want {
			return fmt.Errorf("%s/%s has %d pods, %d updated and %d ready", d.Namespace, d.Name, s.Replicas, s.UpdatedReplicas, s.ReadyReplicas)
		}
		return nil
	}
}
