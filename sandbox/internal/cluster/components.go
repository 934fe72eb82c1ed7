//go:build linux

package cluster

import "github.com/landfall-dev/landfall/sandbox/internal/layout"

// A component is a long-running program and its arguments.
type component struct {
	name string
	// program is looked up in PATH, which starts with the sandbox's own.
	program string
	args    []string
}

func builtIn(name string, args []string) component {
	return component{name: name, program: name, args: args}
}

const etcdURL = "http://127.0.0.1:2379"

func etcd() component {
	return builtIn("etcd", []string{
		"--data-dir=" + file("etcd"),
		"--listen-client-urls=" + etcdURL,
		"--advertise-client-urls=" + etcdURL,
		"--listen-peer-urls=http://127.0.0.1:2380",
		"--unsafe-no-fsync",
		"--log-level=warn",
	})
}

func apiServer() component {
	return builtIn("kube-apiserver", []string{
		"--etcd-servers=" + etcdURL,
		"--advertise-address=" + layout.ControlPlaneIP,
		"--service-cluster-ip-range=" + layout.ServiceCIDR,
		"--tls-cert-file=" + file("apiserver.crt"),
		"--tls-private-key-file=" + file("apiserver.key"),
		"--client-ca-file=" + file("ca.crt"),
		"--authorization-mode=Node,RBAC",
		"--enable-admission-plugins=NodeRestriction",

		"--service-account-issuer=https://kubernetes.default.svc.cluster.local",
		"--service-account-key-file=" + file("service-accounts.crt"),
		"--service-account-signing-key-file=" + file("service-accounts.key"),

		"--kubelet-preferred-address-types=InternalIP",
		"--kubelet-certificate-authority=" + file("ca.crt"),
		"--kubelet-client-certificate=" + file("apiserver.crt"),
		"--kubelet-client-key=" + file("apiserver.key"),

		"--requestheader-client-ca-file=" + file("front-proxy-ca.crt"),
		"--requestheader-allowed-names=front-proxy",
		"--requestheader-username-headers=X-Remote-User",
		"--requestheader-group-headers=X-Remote-Group",
		"--requestheader-extra-headers-prefix=X-Remote-Extra-",
		"--proxy-client-cert-file=" + file("front-proxy.crt"),
		"--proxy-client-key-file=" + file("front-proxy.key"),

		"--audit-policy-file=" + file("audit.yaml"),
		"--audit-log-path=" + layout.AuditLog,
		"--audit-log-maxsize=500",
		"--audit-log-maxbackup=1",
	})
}

func controllerManager() component {
	return builtIn("kube-controller-manager", []string{
		"--kubeconfig=" + file("kube-controller-manager.kubeconfig"),
		"--secure-port=0",
		"--leader-elect=false",
		"--use-service-account-credentials",
		"--service-account-private-key-file=" + file("service-accounts.key"),
		"--root-ca-file=" + file("ca.crt"),
		"--flex-volume-plugin-dir=/var/lib/kubelet/volume-plugins",
		"--kube-api-qps=200",
		"--kube-api-burst=400",
		"--horizontal-pod-autoscaler-sync-period=2s",
	})
}

func scheduler() component {
	return builtIn("kube-scheduler", []string{
		"--kubeconfig=" + file("kube-scheduler.kubeconfig"),
		"--secure-port=0",
		"--leader-elect=false",
	})
}
