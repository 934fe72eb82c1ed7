apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
clusterDomain: cluster.local
clusterDNS: ["{{.DNSIP}}"]
resolvConf: ""
staticPodPath: "{{.StaticPods}}"
maxPods: 250
serializeImagePulls: false
registryPullQPS: 0

address: "{{.NodeIP}}"
tlsCertFile: "{{.Run}}/kubelet.crt"
tlsPrivateKeyFile: "{{.Run}}/kubelet.key"
authentication:
  anonymous: {enabled: false}
  webhook: {enabled: true}
  x509: {clientCAFile: "{{.Run}}/ca.crt"}
authorization: {mode: Webhook}

# Take the host as it is.
protectKernelDefaults: true
failCgroupV1: false
failSwapOn: false
cgroupDriver: cgroupfs
oomScoreAdj: 0
makeIPTablesUtilChains: false
volumePluginDir: /var/lib/kubelet/volume-plugins

# The disk is the host's, and may be nearly full of other things.
imageGCHighThresholdPercent: 100
imageGCLowThresholdPercent: 99
evictionHard: {memory.available: 100Mi, nodefs.available: 50Mi, imagefs.available: 50Mi}
