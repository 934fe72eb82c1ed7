package main

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// example is what a console offers as a first object. It sets nothing that differs between versions.
const example = "examples/hello.yaml"

func csvName(pkg string, version semver.Version) string { return pkg + ".v" + version.String() }

func (r request) csv(pkg string, version semver.Version, in *install) (*v1alpha1.ClusterServiceVersion, error) {
	csv := &v1alpha1.ClusterServiceVersion{}
	if err := readStrictly(filepath.Join(r.root, "config/olm/csv.yaml"), csv); err != nil {
		return nil, err
	}
	icon, err := readIcon(r.root)
	if err != nil {
		return nil, err
	}
	csv.Name, csv.Annotations["containerImage"] = csvName(pkg, version), r.image
	if r.created != "" {
		csv.Annotations["createdAt"] = r.created
	}
	spec := &csv.Spec
	spec.Version.Version, spec.Icon = version, []v1alpha1.Icon{icon}
	spec.InstallStrategy = in.strategy(r.image)
	spec.RelatedImages = []v1alpha1.RelatedImage{{Name: "manager", Image: r.image}}
	spec.CustomResourceDefinitions.Owned = owned(in.crds, spec.CustomResourceDefinitions.Owned)
	if spec.WebhookDefinitions, err = webhooks(in); err != nil {
		return nil, err
	}
	converts := len(spec.WebhookDefinitions) > 0
	if converts {
		spec.DisplayName += " with v1beta1"
	}
	for _, mode := range []v1alpha1.InstallModeType{
		v1alpha1.InstallModeTypeOwnNamespace, v1alpha1.InstallModeTypeSingleNamespace,
		v1alpha1.InstallModeTypeMultiNamespace, v1alpha1.InstallModeTypeAllNamespaces,
	} {
		// A CRD has one webhook for the whole cluster, so OLM allows it to no confined operator.
		spec.InstallModes = append(spec.InstallModes, v1alpha1.InstallMode{Type: mode, Supported: !converts || mode == v1alpha1.InstallModeTypeAllNamespaces})
	}
	csv.Annotations["alm-examples"], err = examples(r.root, spec.CustomResourceDefinitions.Owned)
	return csv, err
}

func readIcon(root string) (v1alpha1.Icon, error) {
	image, err := os.ReadFile(filepath.Join(root, "config/olm/icon.svg"))
	return v1alpha1.Icon{MediaType: "image/svg+xml", Data: base64.StdEncoding.EncodeToString(image)}, err
}

func webhooks(in *install) (all []v1alpha1.WebhookDescription, err error) {
	ports := in.deployment.Spec.Template.Spec.Containers[0].Ports
	for _, crd := range in.crds {
		if crd.Spec.Conversion == nil || crd.Spec.Conversion.Strategy != apiextensionsv1.WebhookConverter {
			continue
		}
		i := slices.IndexFunc(ports, func(port corev1.ContainerPort) bool { return port.Name == "webhook" })
		if i < 0 {
			return nil, fmt.Errorf("%s has a conversion webhook, and the operator no port named webhook", crd.Name)
		}
		webhook := crd.Spec.Conversion.Webhook
		all = append(all, v1alpha1.WebhookDescription{
			Type: v1alpha1.ConversionWebhook, GenerateName: "convert." + crd.Name, ConversionCRDs: []string{crd.Name},
			DeploymentName: in.deployment.Name, ContainerPort: *webhook.ClientConfig.Service.Port, TargetPort: new(intstr.FromInt32(ports[i].ContainerPort)),
			WebhookPath: webhook.ClientConfig.Service.Path, AdmissionReviewVersions: webhook.ConversionReviewVersions,
			SideEffects: new(admissionv1.SideEffectClassNone),
		})
	}
	return all, nil
}

func examples(root string, apis []v1alpha1.CRDDescription) (string, error) {
	var first unstructured.Unstructured
	if err := readStrictly(filepath.Join(root, example), &first); err != nil {
		return "", err
	}
	var all []*unstructured.Unstructured
	for _, api := range apis {
		if kind := first.GroupVersionKind().GroupKind(); kind.Kind == api.Kind {
			first.SetGroupVersionKind(kind.WithVersion(api.Version))
			all = append(all, first.DeepCopy())
		}
	}
	text, err := json.MarshalIndent(all, "", "  ")
	return string(text), err
}
