package cases

import "github.com/landfall-dev/landfall/test/harness"

func quota(hard string) step {
	return func(e *harness.Env) { e.Quota("team", "hard: {"+hard+"}") }
}

const thisNamespace = "namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NAMESPACE}}"

var appliedCases = []scenario{
	{
		name: "quota-below-request", steps: steps(quota("requests.cpu: 100m"), apply(deployment("resources: {requests: {cpu: 250m}}", ""))),
		want: "Stalled Applied QuotaExceeded", says: []string{"requests.cpu", `"team"`, "short by 150m"},
	},
	{
		name: "quota-leaves-no-surge", steps: steps(quota("pods: 1"), apply(healthy), untilReady, kubectl("set image deployment/web app=$APP_V2")),
		want: "Stalled Applied QuotaExceeded", says: []string{"pods is short by 1", "ServingOld:1"},
	},
	{
		name: "quota-needs-limits", steps: steps(quota("limits.memory: 1Gi"), apply(healthy)),
		want: "Stalled Applied QuotaNeedsResources", says: []string{"limits.memory"},
	},
	{
		name: "quota-of-replicasets", steps: steps(quota("count/replicasets.apps: 0"), apply(healthy)),
		want: "Stalled Applied QuotaExceeded", says: []string{"count/replicasets.apps"},
	},
	{
		name: "quota-of-claims", object: "statefulset/web",
		steps: steps(quota("requests.storage: 1Mi"), apply(workload("StatefulSet",
			"volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 3Mi}}}}]", pod("", "")))),
		want: "Stalled Applied QuotaExceeded", says: []string{"requests.storage", "short by 2Mi"},
	},
	{
		name:  "limit-range",
		steps: given(object("v1", "LimitRange", "caps", "spec: {limits: [{type: Container, max: {memory: 64Mi}}]}"), deployment("resources: {limits: {memory: 1Gi}}", "")),
		want:  "Stalled Applied LimitRangeViolation", says: []string{"64Mi", `"caps"`},
	},
	{
		name: "pod-security", object: "daemonset/web",
		steps: steps(kubectl("label namespace $NAMESPACE pod-security.kubernetes.io/enforce=restricted"), untilRefused, apply(workload("DaemonSet", "", pod("", "")))),
		want:  "Stalled Applied PodSecurityViolation", says: []string{"restricted", "allowPrivilegeEscalation"},
	},
	{
		name: "missing-service-account", steps: given(deployment("", "serviceAccountName: runner")),
		want: "Stalled Applied ServiceAccountNotFound", says: []string{"runner"},
	},
	{name: "missing-priority-class", steps: given(deployment("", "priorityClassName: urgent")), want: "Stalled Applied PriorityClassNotFound", says: []string{"urgent"}},
	{name: "missing-runtime-class", steps: given(deployment("", "runtimeClassName: gvisor")), want: "Stalled Applied RuntimeClassNotFound", says: []string{"gvisor"}},
	{
		name: "admission-policy",
		steps: steps(applyShared(
			object("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy", "$NAMESPACE", `spec: {validations: [{expression: "false", message: pods need an owner label}],
  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}}`),
			object("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicyBinding", "$NAMESPACE", "spec: {policyName: $NAMESPACE, validationActions: [Deny], matchResources: {"+thisNamespace+"}}"),
		), untilRefused, apply(healthy)),
		want: "Stalled Applied AdmissionDenied", says: []string{"pods need an owner label"},
	},
	{
		name: "admission-webhook-down",
		steps: steps(applyShared(object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "$NAMESPACE",
			`webhooks: [{name: gate.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: $NAMESPACE, name: gate}},
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}], `+thisNamespace+`}]`)), untilRefused, apply(healthy)),
		want: "Stalled Applied WebhookUnavailable", says: []string{"gate.example.com", "does not exist"},
	},
	{
		name: "statefulset-invalid-pod", object: "statefulset/web",
		steps: given(workload("StatefulSet", "", pod(`image: " $APP_V1"`, ""))),
		want:  "Stalled Applied InvalidSpec", says: []string{"whitespace"},
	},
}

func volume(spec string) step {
	return applyShared(object("v1", "PersistentVolume", "$NAMESPACE", "spec: {capacity: {storage: 1Mi}, accessModes: [ReadWriteOnce], storageClassName: $NAMESPACE, hostPath: {path: /run}, "+spec+"}"))
}

func storageClass(spec string) step {
	return applyShared(object("storage.k8s.io/v1", "StorageClass", "$NAMESPACE", spec))
}

var scheduledCases = []scenario{
	{
		name: "requests-too-many-cpus", steps: given(deployment("resources: {requests: {cpu: 6400}}", "")),
		want: "Stalled Scheduled InsufficientResources", says: []string{"cpu", "requests 6400 cpu", "the most any eligible node has"},
	},
	{
		name: "requests-a-gpu", steps: given(deployment("resources: {limits: {example.com/gpu: 1}}", "")),
		want: "Stalled Scheduled InsufficientResources", says: []string{"example.com/gpu", "has is 0"},
	},
	{
		name: "node-selector", steps: given(deployment("", "nodeSelector: {disk: ssd}")),
		want: "Stalled Scheduled NodeSelectorUnmatched", says: []string{"selector", "disk=ssd excludes"},
	},
	{
		name:  "node-affinity",
		steps: given(deployment("", "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In, values: [gpu]}]}]}}}")),
		want:  "Stalled Scheduled NodeSelectorUnmatched", says: []string{"affinity", "pool In [gpu] excludes"},
	},
	{
		name: "taint", steps: steps(spareNode("", "{key: dedicated, value: db, effect: NoSchedule}", nodeIsReady), apply(deployment("", onSpareNode))),
		want: "Stalled Scheduled TaintNotTolerated", says: []string{"taint", "dedicated=db:NoSchedule excludes $NAMESPACE"},
	},
	{
		name: "volume-in-another-zone",
		steps: steps(volume("nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [far]}]}]}}"),
			apply(claim("storageClassName: $NAMESPACE"), deployment("", mountsClaim))),
		want: "Stalled Scheduled VolumeNodeConflict", says: []string{"affinity", "zone In [far]) excludes"},
	},
	{
		name: "anti-affinity",
		steps: given(workload("Deployment", "replicas: 2", pod("",
			"affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/os, labelSelector: {matchLabels: {app: web}}}]}}"))),
		want: "Stalled Scheduled PodAffinityUnmet", says: []string{"anti-affinity", "app=web"},
	},
	{
		name:  "topology-spread",
		steps: given(deployment("", "topologySpreadConstraints: [{maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]")),
		want:  "Stalled Scheduled TopologySpreadUnmet", says: []string{"spread", "rack"},
	},
	{
		name: "host-port-taken",
		steps: steps(spareNode("", "", nodeIsReady),
			apply(workload("Deployment", "replicas: 2", pod("ports: [{containerPort: 8080, hostPort: 18080}]", onSpareNode)))),
		want: "Stalled Scheduled HostPortTaken", says: []string{"port", "18080"},
	},
	{
		name:  "rollout-waits-for-its-own-host-port",
		steps: steps(apply(deployment("ports: [{containerPort: 8080, hostPort: 18081}]", "")), untilReady, kubectl("set image deployment/web app=$APP_V2")),
		want:  "Stalled Scheduled HostPortTaken", says: []string{"18081", "maxUnavailable"},
	},
	{
		name: "no-free-storage",
		steps: steps(applyShared(object("storage.k8s.io/v1", "CSIDriver", "$NAMESPACE", "spec: {storageCapacity: true}")),
			storageClass("provisioner: $NAMESPACE, volumeBindingMode: WaitForFirstConsumer"), apply(claim("storageClassName: $NAMESPACE"), deployment("", mountsClaim))),
		want: "Stalled Scheduled ClaimUnbound", says: []string{"free storage"},
	},
	{
		name: "only-node-cordoned", steps: steps(spareNode("unschedulable: true", "", nodeIsReady), apply(deployment("", onSpareNode))),
		want: "Stalled Scheduled NodesCordoned", says: []string{"cordoned", "uncordon"},
	},
	{name: "scheduling-gate", steps: given(deployment("", "schedulingGates: [{name: example.com/budget}]")), want: "Stalled Scheduled SchedulingGated", says: []string{"example.com/budget"}},
	{
		name: "unknown-scheduler",
		steps: steps(storageClass("provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer"),
			apply(claim("storageClassName: $NAMESPACE"), deployment("", "schedulerName: volcano, "+mountsClaim))),
		want: "Stalled Scheduled SchedulerSilent", says: []string{"volcano"},
	},
	{
		name: "missing-storage-class", steps: given(claim("storageClassName: fast-ssd"), deployment("", mountsClaim)),
		want: "Stalled Scheduled StorageClassNotFound", says: []string{"fast-ssd"},
	},
	{name: "missing-claim", steps: given(deployment("", mountsClaim)), want: "Stalled Scheduled ClaimNotFound", says: []string{`"data"`}},
	{
		name:  "provisioner-absent",
		steps: steps(storageClass("provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer"), apply(claim("storageClassName: $NAMESPACE"), deployment("", mountsClaim))),
		want:  "Stalled Scheduled Provisioning", says: []string{"disk.example.com"},
	},
	{
		name: "claim-awaits-consumer", object: "pvc/data",
		steps: steps(storageClass("provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer"), apply(claim("storageClassName: $NAMESPACE"))),
		want:  "Idle AwaitingConsumer",
	},
	{name: "claim-without-class", object: "pvc/data", steps: given(claim(`storageClassName: ""`)), want: "Stalled Applied ClaimUnbound", says: []string{"no storage class"}},
	{
		name: "volume-too-small", object: "pvc/data",
		steps: steps(volume(""), apply(object("v1", "PersistentVolumeClaim", "data", "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Mi}}, storageClassName: $NAMESPACE}"))),
		want:  "Stalled Applied ClaimUnbound", says: []string{"5Mi", "has 1Mi"}, never: []string{"does not exist"},
	},
	{name: "claim-bound", object: "pvc/data", steps: steps(volume(""), apply(claim("storageClassName: $NAMESPACE"))), want: "Ready Ready"},
	{
		name: "one-namespace-only", flags: []string{"--as=reader"},
		steps: steps(kubectl("create rolebinding reader --clusterrole=view --user=reader"), storageClass("provisioner: disk.example.com"),
			apply(claim("storageClassName: $NAMESPACE"), deployment("", mountsClaim))),
		want: "Stalled Scheduled Provisioning", says: []string{"disk.example.com", "permission to list storageclasses"}, never: []string{"does not exist"},
	},
	{
		name: "node-with-other-conditions", object: "node/$NAMESPACE",
		steps: steps(spareNode("", "", nodeIsReady+`, {type: KernelReady, status: "True"}, {type: StorageReady, status: "True"}`)),
		want:  "Ready Ready", says: []string{"KernelReady=True"},
	},
	{
		name: "node-under-pressure", object: "node/$NAMESPACE",
		steps: steps(spareNode("", "", nodeIsReady+`, {type: DiskPressure, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z"}`)),
		want:  "Stalled Healthy NodePressure", says: []string{"DiskPressure"},
	},
}

var startedCases = []scenario{
	{
		name: "node-lost", object: "pod/web", steps: steps(spareNode("", "", nodeIsReady), apply(barePod("web", "", "nodeName: $NAMESPACE"))),
		want: "Stalled Started NodeNotReady", says: []string{"stopped reporting"},
	},
	{
		name: "evicted-for-scratch-space", steps: given(deployment("args: [-print=filling], resources: {limits: {ephemeral-storage: 1}}", "")),
		want: "Stalled Started Evicted", says: []string{"ephemeral"},
	},
	{
		name:  "recovered-from-a-crash",
		steps: given(deployment("args: [-fail-once=/data/tried], "+mountsData, "volumes: [{name: data, emptyDir: {}}]")),
		want:  "Ready Ready", says: []string{"has recovered after 1 restart"},
	},
	{
		name: "three-replicas-of-missing-image", steps: given(workload("Deployment", "replicas: 3", pod(missing, ""))),
		want: "Stalled Started ImageNotFound", says: []string{"$MISSING_IMAGE", "3 of 3 affected"},
	},
	{name: "invalid-image-name", steps: given(deployment("image: Shop/Web:1", "")), want: "Stalled Started InvalidImageName", says: []string{"Shop/Web:1"}},
	{
		name: "image-never-pulled", steps: given(deployment(missing+", imagePullPolicy: Never", "")),
		want: "Stalled Started ImageNotOnNode", says: []string{"$MISSING_IMAGE", "Never"},
	},
	{name: "registry-down", steps: given(deployment("image: 127.0.0.1:1/web:1", "")), want: "Stalled Started RegistryUnreachable", says: []string{"127.0.0.1:1/web:1"}},
	{
		name: "exits-42", steps: given(deployment(`args: [-exit=42, "-print=cannot reach the database"]`, "")),
		want: "Stalled Started ContainerCrashed", says: []string{"code 42", `"app"`, "restart", "cannot reach the database"},
	},
	{name: "exits-0", steps: given(deployment("args: [-exit=0]", "")), want: "Stalled Started ContainerExited", says: []string{"code 0"}},
	{
		name: "init-container-fails", steps: given(deployment("", "initContainers: [{name: migrate, image: $APP_V1, args: [-exit=1]}]")),
		want: "Stalled Started InitContainerFailed", says: []string{"migrate"},
	},
	{
		name: "init-container-hangs", steps: given(deployment("", `initContainers: [{name: await-db, image: $APP_V1, args: [-idle, "-print=waiting for db"]}]`)),
		want: "Progressing Started InitRunning", says: []string{"await-db", "waiting for db"},
	},
	{
		name: "sidecar-crashes", steps: given(deployment("", "initContainers: [{name: proxy, restartPolicy: Always, image: $APP_V1, args: [-exit=9]}]")),
		want: "Stalled Started ContainerCrashed", says: []string{"proxy", "sidecar"},
	},
	{
		name: "out-of-memory", steps: given(deployment("args: [-allocate=64], resources: {limits: {memory: 32Mi}}", "")),
		want: "Stalled Started OutOfMemory", says: []string{"OOM", "32Mi"},
	},
	{
		name: "configmap-key-near-miss",
		steps: given(object("v1", "ConfigMap", "settings", "data: {db_url: postgres-hunter2}"),
			deployment("env: [{name: DB, valueFrom: {configMapKeyRef: {name: settings, key: DB_URL}}}]", "")),
		want: "Stalled Started ConfigMapKeyNotFound", says: []string{"DB_URL", `"db_url"`}, never: []string{"hunter2"},
	},
	{name: "env-from-missing-secret", steps: given(deployment("envFrom: [{secretRef: {name: keys}}]", "")), want: "Stalled Started SecretNotFound", says: []string{`"keys"`}},
	{
		name: "secret-key-missing-unreadable", flags: []string{"--as=reader"},
		steps: steps(kubectl("create rolebinding reader --clusterrole=view --user=reader"), kubectl("create secret generic keys --from-literal=user=shop"),
			apply(deployment("env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: keys, key: password}}}]", ""))),
		want: "Stalled Started SecretKeyNotFound", says: []string{"password", "permission to get secrets"},
	},
	{
		name: "mounted-secret-missing", steps: given(deployment(mountsData, "volumes: [{name: data, secret: {secretName: tls}}]")),
		want: "Stalled Started SecretNotFound", says: []string{`"tls"`},
	},
	{
		name: "mounted-secret-arrives",
		steps: steps(apply(deployment(mountsData, "volumes: [{name: data, secret: {secretName: tls}}]")), until("deployment/web", "SecretNotFound"),
			kubectl("create secret generic tls --from-literal=a=b")),
		want: "Ready Ready", never: []string{"FailedMount"},
	},
	{
		name: "mounted-key-missing",
		steps: given(object("v1", "ConfigMap", "settings", "data: {app.yml: x}"),
			deployment(mountsData, "volumes: [{name: data, configMap: {name: settings, items: [{key: app.yaml, path: app.yaml}]}}]")),
		want: "Stalled Started ConfigMapKeyNotFound", says: []string{"app.yaml", `"app.yml"`},
	},
	{
		name: "host-path-missing", steps: given(deployment(mountsData, "volumes: [{name: data, hostPath: {path: /no/such/place, type: Directory}}]")),
		want: "Stalled Started VolumeMountFailed", says: []string{"/no/such/place"},
	},
	{
		name: "csi-driver-missing", steps: given(deployment(mountsData, "volumes: [{name: data, csi: {driver: vault.example.com}}]")),
		want: "Stalled Started VolumeMountFailed", says: []string{"vault.example.com"},
	},
	{
		name:  "runtime-handler-missing",
		steps: steps(applyShared(object("node.k8s.io/v1", "RuntimeClass", "$NAMESPACE", "handler: kata")), apply(deployment("", "runtimeClassName: $NAMESPACE"))),
		want:  "Stalled Started SandboxFailed", says: []string{"kata"},
	},
	{name: "command-not-found", steps: given(deployment("command: [/bin/serve]", "")), want: "Stalled Started CommandNotRunnable", says: []string{"/bin/serve"}},
	{name: "runs-as-root", steps: given(deployment("securityContext: {runAsNonRoot: true, runAsUser: 0}", "")), want: "Stalled Started RunsAsRoot", says: []string{"root"}},
	{
		name: "post-start-hook", steps: given(deployment("lifecycle: {postStart: {exec: {command: [/testapp, -exit=1]}}}", "")),
		want: "Stalled Started PostStartHookFailed", says: []string{"postStart"},
	},
	{
		name: "liveness-probe", steps: given(deployment("livenessProbe: {httpGet: {path: /healthz, port: 9999}, periodSeconds: 1, failureThreshold: 2}", "")),
		want: "Stalled Started LivenessProbeFailed", says: []string{"liveness", "9999", "refused"},
	},
	{
		name: "startup-probe-too-short", steps: given(deployment("args: [-delay=1m], startupProbe: {tcpSocket: {port: 8080}, periodSeconds: 1, failureThreshold: 2}", "")),
		want: "Stalled Started StartupProbeFailed", says: []string{"startup"},
	},
	{
		name: "slow-start-within-budget", steps: given(deployment("args: [-delay=10m], startupProbe: {tcpSocket: {port: 8080}, periodSeconds: 10, failureThreshold: 90}", "")),
		want: "Progressing Started StartingUp",
	},
	{
		name: "kubelet-refuses-sysctl", object: "pod/web", steps: given(barePod("web", "", unsafeSysctl)),
		want: "Stalled Started KubeletRejected", says: []string{"net.core.somaxconn"},
	},
}

func readiness(handler string) string { return "readinessProbe: {periodSeconds: 1, " + handler + "}" }

var healthyCases = []scenario{
	{
		name:  "readiness-404-while-available",
		steps: given(workload("Deployment", "strategy: {rollingUpdate: {maxUnavailable: 1}}", pod("args: [-ready-status=404], "+readiness("httpGet: {path: /readyz, port: 8080}"), ""))),
		want:  "Stalled Healthy ReadinessProbeFailed", says: []string{"404", "/readyz"},
	},
	{
		name: "readiness-wrong-port", steps: given(deployment(readiness("tcpSocket: {port: 80}"), "")),
		want: "Stalled Healthy ReadinessProbeRefused", says: []string{"port 80", "log names port 8080"},
	},
	{
		name: "readiness-on-loopback", steps: given(deployment("args: [-bind=127.0.0.1], "+readiness("tcpSocket: {port: 8080}"), "")),
		want: "Stalled Healthy BoundToLoopback", says: []string{"loopback"},
	},
	{
		name: "readiness-command-missing", steps: given(deployment(readiness("exec: {command: [curl, localhost]}"), "")),
		want: "Stalled Healthy ReadinessProbeFailed", says: []string{"curl", "not in the image"},
	},
	{
		name: "readiness-gate", steps: given(deployment("", "readinessGates: [{conditionType: example.com/in-rotation}]")),
		want: "Stalled Healthy ReadinessGateUnmet", says: []string{"example.com/in-rotation"},
	},
}

// fleetingCases show for only a few seconds at a time, which a kubelet that is busy with other cases may not report.
var fleetingCases = []scenario{
	{
		name: "dies-after-five-seconds", steps: given(deployment("args: [-exit=1, -after=5s]", "")),
		want: "Stalled Started ContainerCrashed", says: []string{"code 1", "up again", "Serving:1"},
	},
}
