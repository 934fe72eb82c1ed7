package envtest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/landfall-dev/landfall/internal/plugin/wait"
)

// deploymentOf returns the Deployment web, with more fields of its spec, of its pod and of its container.
func deploymentOf(spec, pod, container string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: {app: web}}, spec: {%s selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {%s containers: [{name: app, %s}]}}}}`, spec, pod, container)
}

func manifestOf(apiVersion, kind, fields string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: web}, %s}", apiVersion, kind, fields)
}

// asReader is the flag for a user who may read everything in the namespace and write nothing, so gets no dry run.
func (t terminal) asReader() string {
	t.Helper()
	t.kubectl(manifestOf("rbac.authorization.k8s.io/v1", "Role", `rules: [{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}]`), "create")
	t.kubectl("", "create", "rolebinding", "reader", "--role=web", "--user=reader")
	t.eventually("the reader's role", func() error {
		if _, output := t.plugin("", "why", "configmap/none", "--as=reader"); !strings.Contains(output, "there is no") {
			return errors.New(output)
		}
		return nil
	})
	return "--as=reader"
}

// awaits requires wait -f to wait for a field or, if that is "", to find that the release has arrived.
// No pod runs here, so one that has arrived need not be Ready.
func (t terminal) awaits(manifest, field string, flags ...string) {
	t.Helper()
	code, output := t.plugin(manifest, append([]string{"wait", "-f", "-", "--timeout=0s", "--settle=0s", "-o", "json"}, flags...)...)
	awaiting := strings.Contains(output, string(wait.ReasonAwaitingRelease))
	if code == 1 || strings.Contains(output, string(wait.ReasonAwaitingObject)) || awaiting != (field != "") || awaiting && (code != 3 || !strings.Contains(output, field)) {
		t.Errorf("with %q, want it to await %q of\n%s\ngot exit code %d:\n%s", flags, field, manifest, code, output)
	}
}

// appliers are the ways to write a manifest, first and again. The last updates it, as Helm 3 does.
var appliers = map[string][2][]string{
	"client-side": {{"apply"}, {"apply"}},
	"server-side": {{"apply", "--server-side"}, {"apply", "--server-side"}},
	"update":      {{"create", "--field-manager=helm"}, {"replace", "--field-manager=helm"}},
}

type change struct{ before, after, field string }

func changes() map[string]change {
	container := func(before, after, field string) change {
		return change{deploymentOf("", "", "image: a, "+before), deploymentOf("", "", "image: a, "+after), field}
	}
	ws := func(before, after, field string) change {
		return change{webService("web", "image: a, "+before), webService("web", "image: a, "+after), field}
	}
	of := func(apiVersion, kind, before, after, field string) change {
		return change{manifestOf(apiVersion, kind, before), manifestOf(apiVersion, kind, after), field}
	}
	const backend = "http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}"
	return map[string]change{
		"resources":        container("resources: {limits: {cpu: 0.5}}", "resources: {limits: {cpu: 0.5, memory: 1024Mi}}", "resources.limits.memory"),
		"envFrom":          container("envFrom: [{secretRef: {name: a}}]", "envFrom: [{secretRef: {name: b}}]", "envFrom[0].secretRef.name"),
		"a port":           container("ports: [{containerPort: 53}]", "ports: [{containerPort: 53}, {containerPort: 54, protocol: UDP}]", "ports[54/UDP]"),
		"a dropped env":    container("env: [{name: A, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}, {name: B, value: b}]", "env: [{name: A, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]", "env[B]"),
		"a dropped probe":  container("livenessProbe: {httpGet: {port: 80}}", "", "livenessProbe"),
		"dropped args":     container("args: [a]", "", "args"),
		"replicas":         {deploymentOf("replicas: 2,", "", "image: a"), deploymentOf("replicas: 0,", "", "image: a"), "spec.replicas of 0 (it has 2)"},
		"a pod's field":    {deploymentOf("", "hostNetwork: false,", "image: a"), deploymentOf("", "automountServiceAccountToken: false,", "image: a"), "automountServiceAccountToken"},
		"files":            ws("files: [{path: /a, content: old}]", "files: [{path: /a, content: new}]", "spec.files[/a].content"),
		"version":          ws("version: '2'", "version: '2.0'", "spec.version"),
		"port":             ws("stallAfter: 90s", "port: 9090", "spec.port"),
		"a dropped host":   ws("expose: {hosts: [one.example.com, two.example.com]}", "expose: {hosts: [one.example.com]}", "spec.expose.hosts"),
		"a ConfigMap":      of("v1", "ConfigMap", "data: {a: b}", "data: {a: c}", "data.a"),
		"a dropped key":    of("v1", "ConfigMap", "data: {a: b, c: d}", "data: {a: b}", "data.c"),
		"all keys dropped": of("v1", "ConfigMap", "data: {a: b}", "", "data"),
		"a dropped annotation": {
			"{apiVersion: v1, kind: ConfigMap, metadata: {name: web, annotations: {a: b, c: d}}}",
			"{apiVersion: v1, kind: ConfigMap, metadata: {name: web, annotations: {a: b}}}", "metadata.annotations.c",
		},
		"a Secret":        of("v1", "Secret", "stringData: {a: b}", "stringData: {a: c}", "data.a"),
		"a Service":       of("v1", "Service", "spec: {clusterIP: '', ports: [{port: 80}]}", "spec: {ports: [{port: 80, targetPort: 81}]}", "spec.ports[80].targetPort"),
		"an Ingress":      of("networking.k8s.io/v1", "Ingress", "spec: {rules: [{host: a.test, "+backend+"}]}", "spec: {rules: [{host: b.test, "+backend+"}]}", "spec.rules[0].host"),
		"a policy":        of("networking.k8s.io/v1", "NetworkPolicy", "spec: {podSelector: {}, ingress: [{ports: [{port: 80}]}]}", "spec: {podSelector: {}}", "spec.ingress"),
		"another version": of("autoscaling/v1", "HorizontalPodAutoscaler", "spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, maxReplicas: 2, targetCPUUtilizationPercentage: 50}", "spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, maxReplicas: 2, targetCPUUtilizationPercentage: 60}", "targetCPUUtilizationPercentage"),
		"a custom kind":   of("toys.example.com/v1", "Toy", "spec: {size: 1}", "spec: {size: 1, loud: false}", "spec.loud"),
	}
}

// one renames a manifest's object, so that many can share a namespace.
func one(name, manifest string) string {
	name = strings.NewReplacer(" ", "-", "'", "").Replace(strings.ToLower(name))
	return "---\n" + strings.NewReplacer("metadata: {name: web", "metadata: {name: "+name, `metadata: {name: "web"`, "metadata: {name: "+name).Replace(manifest) + "\n"
}

func TestWaitAwaitsEveryFieldOfAManifest(t *testing.T) {
	newTerminal(t).define("Toy", "toys.example.com")
	for how, commands := range appliers {
		t.Run(how, func(t *testing.T) {
			term := newTerminal(t)
			reader := term.asReader()
			var before, after strings.Builder
			for name, c := range changes() {
				before.WriteString(one(name, c.before))
				after.WriteString(one(name, c.after))
			}
			term.kubectl(before.String(), commands[0]...)
			term.awaits(before.String(), "", reader)
			for name, c := range changes() {
				term.awaits(one(name, c.after), c.field)
				term.awaits(one(name, c.after), c.field, reader)
			}
			term.kubectl(after.String(), commands[1]...)
			term.awaits(after.String(), "", reader)
			term.awaits(term.kubectl(after.String(), "get", "-o", "yaml"), "", reader)
		})
	}
}

// rewrite makes admission move the namespace's Deployments to a mirror, and give them a sidecar.
func (t terminal) rewrite() {
	t.Helper()
	policy := fmt.Sprintf(`
apiVersion: admissionregistration.k8s.io/%[2]s
kind: MutatingAdmissionPolicy
metadata: {name: %[1]s}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}}
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}]
  mutations:
  - patchType: ApplyConfiguration
    applyConfiguration:
      expression: >
        Object{spec: Object.spec{template: Object.spec.template{spec: Object.spec.template.spec{containers:
          object.spec.template.spec.containers.filter(c, !c.image.startsWith("mirror/")).map(c, Object.spec.template.spec.containers{name: c.name, image: "mirror/" + c.image})
          + [Object.spec.template.spec.containers{name: "proxy", image: "mirror/proxy"}]}}}}
---
apiVersion: admissionregistration.k8s.io/%[2]s
kind: MutatingAdmissionPolicyBinding
metadata: {name: %[1]s}
spec: {policyName: %[1]s}
`, t.name, policyVersion())
	t.kubectl(policy, "apply")
	t.eventually("the policy to take effect", func() error {
		if made := t.kubectl(deploymentOf("", "", "image: a"), "create", "--dry-run=server", "-o", "yaml"); !strings.Contains(made, "mirror/a") {
			return errors.New(made)
		}
		return nil
	})
}

func TestWaitAllowsForAdmission(t *testing.T) {
	old, next := deploymentOf("", "", "image: 'a:1'"), deploymentOf("", "", "image: 'a:2'")
	for how, commands := range appliers {
		t.Run(how, func(t *testing.T) {
			term := newTerminal(t)
			term.rewrite()
			term.kubectl(old, commands[0]...)
			term.awaits(next, "the image a:2 (it has mirror/a:1)")
			if stored := term.kubectl(old, "get", "-o", "yaml"); strings.Contains(stored, "a:2") {
				t.Fatalf("the dry run was stored:\n%s", stored)
			}
			term.kubectl(next, commands[1]...)
			term.awaits(next, "")
			if how == "client-side" {
				term.awaits(next, "", term.asReader())
			}
			term.kubectl("", "set", "image", "deploy/web", "app=a:1")
			term.awaits(next, "the image a:2")
		})
	}
}

func TestWaitAllowsForWhatOthersAddAndForAnAutoscaler(t *testing.T) {
	manifest := deploymentOf("replicas: 2,", "", "image: a, env: [{name: A, value: a}]")
	for how, commands := range appliers {
		t.Run(how, func(t *testing.T) {
			term := newTerminal(t)
			term.kubectl(manifest, commands[0]...)
			term.kubectl("", "set", "env", "deploy/web", "RELOADED=now")
			term.kubectl("", "rollout", "restart", "deploy/web")
			term.awaits(manifest, "")
			term.kubectl("", "scale", "deploy/web", "--replicas=5")
			term.awaits(manifest, "spec.replicas of 2 (it has 5)")
			term.kubectl("", "autoscale", "deploy/web", "--max=9")
			term.awaits(manifest, "")
			term.kubectl("", "scale", "deploy/web", "--replicas=0")
			term.awaits(manifest, "spec.replicas of 2 (it has 0)")
		})
	}
}

func TestWaitTakesAppliedPodsJobsAndStatefulSetsAsArrived(t *testing.T) {
	const pod = "restartPolicy: Never, tolerations: [{key: a, operator: Exists}], containers: [{name: app, image: a, resources: {limits: {cpu: 1}}}]"
	all := one("a", manifestOf("v1", "Pod", "spec: {"+pod+"}")) + one("a", manifestOf("batch/v1", "Job", "spec: {template: {spec: {"+pod+"}}}")) +
		one("a", manifestOf("apps/v1", "StatefulSet", `spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: app, image: a}]}},
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}]}`))
	for how, commands := range appliers {
		t.Run(how, func(t *testing.T) {
			term := newTerminal(t)
			term.kubectl(all, commands[0]...)
			term.awaits(all, "", term.asReader())
		})
	}
}

func TestWaitFollowsManifestsFromAbsentThroughOldToLanded(t *testing.T) {
	term := newTerminal(t)
	const job = "spec: {ttlSecondsAfterFinished: 0, template: {spec: {restartPolicy: Never, containers: [{name: app, image: a}]}}}"
	const at = `"2026-01-01T00:00:00Z"`
	const finished = `{"status":{"succeeded":1,"startTime":` + at + `,"completionTime":` + at +
		`,"conditions":[{"type":"SuccessCriteriaMet","status":"True"},{"type":"Complete","status":"True"}]}}`
	old := one("a", manifestOf("v1", "Secret", "stringData: {password: hunter-old}"))
	next := one("a", manifestOf("v1", "Secret", "stringData: {password: hunter-new}")) + one("a", manifestOf("batch/v1", "Job", job))
	code, output := term.pluginWith([]cue{
		{"does not exist yet", func() { term.kubectl(old, "apply") }},
		{"data.password", func() {
			term.kubectl(next, "apply")
			term.kubectl("", "patch", "job/a", "--subresource=status", "--type=merge", "-p", finished)
			term.kubectl("", "delete", "job/a")
		}},
	}, next, "wait", "-f", "-", "--settle=0s", "--timeout=1m")
	if code != 0 || !containsAll(output, "data.password", "Landed") || strings.Contains(output, "hunter") {
		t.Errorf("exit code %d:\n%s", code, output)
	}
}
