apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
clusterDomain: cluster.local
clusterDNS: ["{{.DNSIP}}"]
resolvConf: ""
staticPodPath: "{{.StaticPods}}"
# No change to a shared directory is announced.
fileCheckFrequency: 2s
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

cgroupDriver: cgroupfs
makeIPTablesUtilChains: false
volumePluginDir: /var/lib/kubelet/volume-plugins
evictionHard: {memory.available: 100Mi, nodefs.available: 50Mi, imagefs.available: 50Mi}
