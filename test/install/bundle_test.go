package install

import (
	"encoding/base64"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/yaml"
)

// OLM itself is not run. These tests do with a ClusterServiceVersion what OLM's documentation says that it does.

// csv is the part of a ClusterServiceVersion that is installed. OLM's own type would raise this module's dependencies.
type csv struct {
	Spec struct {
		Install struct {
			Spec struct {
				Deployments []struct {
					Name  string
					Label map[string]string
					Spec  appsv1.DeploymentSpec
				}
				Permissions, ClusterPermissions []permissions
			}
		}
		WebhookDefinitions []webhook
	}
}

type permissions struct {
	ServiceAccountName string
	Rules              []rbacv1.PolicyRule
}

type webhook struct {
	DeploymentName, WebhookPath string
	ContainerPort               int32
	TargetPort                  intstr.IntOrString
	ConversionCRDs              []string
}

func TestTheCSVServesAllNamespaces(t *testing.T) {
	s, home := alone(t), newHome(t)
	home.installBundle("bundle", nil)
	s.serveExample()
	s.checkWhatItCannotCheck(false)
	s.neverRefused(home.Namespace)
}

func TestTheCSVWithConversionUsesOLMsCertificate(t *testing.T) {
	s, home := alone(t), newHome(t)
	home.installBundle("bundle-conversion", nil)
	s.serveExample()
	s.Eventually("the example is served as v1beta1", s.readsAsV1beta1)
	s.neverRefused(home.Namespace)
}

func (s site) decode(text string, into any) {
	s.T.Helper()
	s.must(yaml.Unmarshal([]byte(text), into))
}

// installBundle installs one for an OperatorGroup with the given targets. None means all.
func (s site) installBundle(dir string, targets []string) {
	s.T.Helper()
	files, err := filepath.Glob(dist + "olm/" + dir + "/manifests/*")
	s.must(err)
	var c csv
	apply := []string{"apply", "--server-side", "--force-conflicts"}
	for _, file := range files {
		if strings.HasSuffix(file, ".clusterserviceversion.yaml") {
			s.decode(s.read(file), &c)
		} else {
			apply = append(apply, "-f", file)
		}
	}
	s.MustKubectl(apply...)

	install := c.Spec.Install.Spec
	s.Create(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: install.Permissions[0].ServiceAccountName}})
	s.grant("cluster", "", install.ClusterPermissions[0])
	s.grant("own", s.Namespace, install.Permissions[0])
	for _, target := range targets {
		s.grant("target", target, install.Permissions[0])
	}
	if targets == nil {
		s.grant("target", "", install.Permissions[0])
	}
	d := install.Deployments[0]
	metav1.SetMetaDataAnnotation(&d.Spec.Template.ObjectMeta, "olm.targetNamespaces", strings.Join(targets, ","))
	for _, w := range c.Spec.WebhookDefinitions {
		s.connect(w, &d.Spec)
	}
	s.stopOperatorAtEnd()
	s.Create(&appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: d.Name, Labels: d.Label}, Spec: d.Spec})
}

// grant gives permissions in a namespace, or with "" everywhere.
func (s site) grant(name, namespace string, p permissions) {
	s.T.Helper()
	meta := metav1.ObjectMeta{Name: s.Namespace + "-" + name, Namespace: namespace}
	subjects := []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Name: p.ServiceAccountName, Namespace: s.Namespace}}
	if namespace == "" {
		s.Create(&rbacv1.ClusterRole{ObjectMeta: meta, Rules: p.Rules})
		s.Create(&rbacv1.ClusterRoleBinding{ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: meta.Name}, Subjects: subjects})
		return
	}
	s.Create(&rbacv1.Role{ObjectMeta: meta, Rules: p.Rules})
	s.Create(&rbacv1.RoleBinding{ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: meta.Name}, Subjects: subjects})
}

// connect gives a conversion webhook its Service and certificate, and points the CRDs at it.
func (s site) connect(w webhook, d *appsv1.DeploymentSpec) {
	s.T.Helper()
	name := w.DeploymentName + "-service"
	chain, key, err := cert.GenerateSelfSignedCertKey(name+"."+s.Namespace+".svc", nil, nil)
	s.must(err)
	s.Create(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string][]byte{corev1.TLSCertKey: chain, corev1.TLSPrivateKeyKey: key}})
	s.Create(&corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.ServiceSpec{
		Selector: d.Selector.MatchLabels, Ports: []corev1.ServicePort{{Port: w.ContainerPort, TargetPort: w.TargetPort}},
	}})
	pod := &d.Template.Spec
	pod.Volumes = append(pod.Volumes, corev1.Volume{Name: "webhook-cert", VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: name}}})
	pod.Containers[0].VolumeMounts = append(pod.Containers[0].VolumeMounts, corev1.VolumeMount{Name: "webhook-cert", MountPath: "/tmp/k8s-webhook-server/serving-certs"})
	for _, crd := range w.ConversionCRDs {
		s.MustKubectl("patch", "crd", crd, "--type=merge", "-p", fmt.Sprintf(
			`{"spec":{"conversion":{"webhook":{"clientConfig":{"caBundle":%q,"service":{"namespace":%q,"name":%q,"port":%d,"path":%q}}}}}}`,
			base64.StdEncoding.EncodeToString(chain), s.Namespace, name, w.ContainerPort, w.WebhookPath))
	}
}
