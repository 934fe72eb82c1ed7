apiVersion: config.landfall.dev/v1
kind: ManagerConfig
namespaces: [shop, media]
shard: {selector: "!landfall.dev/shard"}
controllers:
  webservice: {enabled: true, workers: 32, syncPeriod: 2m, logLevel: 1}
  dnsrecord: {enabled: true}
  bucket: {enabled: true, workers: 2}
leaderElection: {enabled: true, leaseDuration: 30s, renewDeadline: 20s, retryPeriod: 2s}
health: {bindAddress: ":8081"}
metrics: {bindAddress: ":8443", certDir: /etc/metrics}
pprof: {bindAddress: "127.0.0.1:6060"}
conversion: {bindAddress: ":9443", certDir: /etc/webhook}
reconcileTimeout: 1m
shutdownTimeout: 20s
logLevel: 0
watchSecrets: true
adoption: false
allowed:
  hosts: ["*.{namespace}.example.com"]
  routeAnnotations: ["cert-manager.io/*"]
  serviceAccounts: ["app-*"]
probe:
  routeClasses: [edge]
  routeRanges: [192.0.2.0/24]
