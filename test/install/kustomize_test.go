package install

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/landfall-dev/landfall/test/harness"
)

func TestKustomizeInstallsAndUndeployLeavesTheServices(t *testing.T) {
	s := alone(t)
	manifests := strings.Replace(s.MustKubectl("kustomize", repository+"/config/default"), "image: controller", "image: "+images["manager"], 1)
	s.Apply(manifests, "--server-side", "-n", harness.OperatorNamespace)
	s.serveExample()
	s.AwaitOperator()
	s.MustKubectl("wait", "pdb/landfall-manager", "-n", harness.OperatorNamespace, "--for=jsonpath={.status.disruptionsAllowed}=1", "--timeout=2m")
	s.survives(harness.OperatorNamespace, func() { s.succeed(s.Run("", "make", "-sC", repository, "undeploy", "CONTEXT="+s.KubeContext)) })
}

func TestThePlainManifestsInstallAndKeepTheCRDsApart(t *testing.T) {
	s := alone(t)
	s.MustKubectl("apply", "--server-side", "-n", harness.OperatorNamespace, "-f", dist+"landfall-all-features-crds.yaml", "-f", dist+"landfall-all-features.yaml")
	s.serveExample()
	s.survives(harness.OperatorNamespace, func() {
		s.MustKubectl("delete", "-n", harness.OperatorNamespace, "-f", dist+"landfall-all-features.yaml")
	})
}

// kustomize builds a kustomization in which "CONFIG" stands for the way to config/.
func (s site) kustomize(text string) string {
	s.T.Helper()
	dir := s.T.TempDir()
	config, err := filepath.Abs(repository + "/config")
	s.must(err)
	config, err = filepath.Rel(dir, config)
	s.must(err)
	s.must(os.WriteFile(filepath.Join(dir, "kustomization.yaml"), []byte(strings.ReplaceAll(text, "CONFIG", config)), 0o644))
	return s.MustKubectl("kustomize", dir)
}

// installKustomizeExample installs the example for one team.
func (s site) installKustomizeExample() {
	s.T.Helper()
	example := strings.NewReplacer("../../../config", "CONFIG", "team-shop", s.Namespace).Replace(s.read(repository + "/examples/install/kustomize/kustomization.yaml"))
	s.stopOperatorAtEnd()
	s.Apply(regexp.MustCompile(`image: registry\S+`).ReplaceAllLiteralString(s.kustomize(example), "image: "+images["manager"]), "--server-side")
}
