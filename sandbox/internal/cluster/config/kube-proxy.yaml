apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
clientConnection: {kubeconfig: "{{.Run}}/kube-proxy.kubeconfig"}
mode: nftables
clusterCIDR: "{{.PodCIDR}}"
# Zeroes leave the host's settings alone.
oomScoreAdj: 0
conntrack: {maxPerCore: 0, tcpEstablishedTimeout: 0s, tcpCloseWaitTimeout: 0s}
