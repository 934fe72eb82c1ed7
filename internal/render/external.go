package render

import (
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
)

// EnvBucketName is the variable that holds the bucket's name.
const EnvBucketName = "BUCKET_NAME"

// Bucket returns the Bucket that ws asks for.
func Bucket(ws *landfallv1.WebService) *landfallv1.Bucket {
	return &landfallv1.Bucket{ObjectMeta: childMeta(ws, ws.Name, nil), Spec: ws.Spec.Bucket}
}

// AddBucketEnv tells the app where its bucket is. The variables come first, so
// that the user's own can refer to them, and one that the user set is left alone.
func AddBucketEnv(template *corev1.PodTemplateSpec, bucket *landfallv1.Bucket) {
	app, said := &template.Spec.Containers[0], bucket.Annotations
	ours := slices.DeleteFunc([]corev1.EnvVar{
		{Name: EnvBucketName, Value: said[landfallv1.AnnotationExternalID]},
		{Name: "AWS_ENDPOINT_URL_S3", Value: said[landfallv1.AnnotationEndpoint]},
		{Name: "AWS_REGION", Value: said[landfallv1.AnnotationRegion]},
		{Name: "AWS_DEFAULT_REGION", Value: said[landfallv1.AnnotationRegion]},
	}, func(v corev1.EnvVar) bool {
		return v.Value == "" || slices.ContainsFunc(app.Env, func(set corev1.EnvVar) bool { return set.Name == v.Name })
	})
	app.Env = append(ours, app.Env...)
}

// DNSRecord returns the record of one of ws's hosts. It has no targets while the route has no addresses.
func DNSRecord(ws *landfallv1.WebService, host landfallv1.Host, addresses []string) *landfallv1.DNSRecord {
	name := ws.Name + "-" + Hash([]byte(ws.Spec.DNS.Provider), []byte(host))
	return &landfallv1.DNSRecord{
		ObjectMeta: childMeta(ws, name, nil),
		Spec:       landfallv1.DNSRecordSpec{DNS: ws.Spec.DNS, Host: host, Targets: targets(addresses)},
	}
}

// targets prefers IP addresses, since a host can have only one CNAME and nothing beside it.
func targets(addresses []string) []string {
	var ips, names []string
	for _, address := range addresses {
		if ip, err := netip.ParseAddr(address); err == nil {
			ips = append(ips, ip.Unmap().String())
		} else if address != "" {
			names = append(names, strings.ToLower(strings.TrimSuffix(address, ".")))
		}
	}
	if len(ips) == 0 && len(names) > 0 {
		return []string{slices.Min(names)}
	}
	slices.Sort(ips)
	ips = slices.Compact(ips)
	return ips[:min(len(ips), landfallv1.MaxTargets)]
}
