apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
clientConnection: {kubeconfig: "{{.Run}}/kube-proxy.kubeconfig"}
mode: nftables
clusterCIDR: "{{.PodCIDR}}"
