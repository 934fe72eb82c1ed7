package plugin_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/landfall-dev/landfall/test/harness"
)

// team is a production service as a team has it before Landfall. Its route follows.
const team = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {app: web}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: {example.com/team: shop}}
    spec:
      containers:
      - name: server
        image: $APP_V1
        ports: [{name: web, containerPort: 8080}]
        env: [{name: APP_BODY, value: moved}]
        resources: {requests: {cpu: 10m}}
        readinessProbe: {httpGet: {path: /readyz, port: web}, periodSeconds: 1}
        lifecycle: {preStop: {sleep: {seconds: 5}}}
        volumeMounts: [{name: tmp, mountPath: /tmp}]
      volumes: [{name: tmp, emptyDir: {}}]
---
apiVersion: v1
kind: Service
metadata: {name: web-svc}
spec: {selector: {app: web}, ports: [{port: 8000, targetPort: web}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {minReplicas: 2, maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
---
`

const teamIngress = `
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  rules:
  - host: $NAMESPACE.example.com
    http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web-svc, port: {number: 8000}}}}]}
`

// move is a team's service, under steady requests through Traefik.
type move struct {
	*harness.Env
	dir, route string
	load       *harness.Load
	identities string
}

func (m *move) startLoad(proxy harness.Proxy) {
	m.T.Helper()
	request := proxy.Request(m.Namespace+".example.com", "/")
	m.Eventually("two replicas answer through Traefik", func() error {
		var d appsv1.Deployment
		response, err := m.Do(request)
		if err = errors.Join(err, m.Get("web", &d)); err != nil || response.Status != http.StatusOK || d.Status.ReadyReplicas != 2 {
			return errors.Join(err, fmt.Errorf("%+v from %d replicas", response, d.Status.ReadyReplicas))
		}
		return nil
	})
	m.identities, m.load = m.identify(), m.StartLoad(request)
}

func (m *move) objects() []string {
	return []string{"deployment/web", "service/web-svc", m.route + "/web", "hpa/web", "pdb/web"}
}

func (m *move) get(template string) string {
	m.T.Helper()
	return m.MustKubectl(append(append([]string{"get"}, m.objects()...), "--show-managed-fields", "-o", "jsonpath={range .items[*]}"+template+"{end}")...)
}

func (m *move) identify() string {
	// The budget gains this, and so selects the same pods beside a trial as without one.
	const withoutTrials = `"matchExpressions":[{"key":"landfall.dev/trial","operator":"DoesNotExist"}],`
	return strings.Replace(m.get("{.metadata.uid} {.spec.clusterIP} {.spec.selector} "), withoutTrials, "", 1)
}

func (m *move) pods() string {
	return m.MustKubectl("get", "pods", "-o", "go-template={{range .items}}{{if not .metadata.deletionTimestamp}}{{.metadata.name}} {{end}}{{end}}")
}

// follow runs each printed command in a shell, and calls byHand for a step that has none.
func (m *move) follow(printed harness.Result, byHand func()) {
	m.T.Helper()
	expect(m.Env, printed, 0, "\nSteps\n")
	_, steps, _ := strings.Cut(printed.Stderr, "\nSteps\n")
	lines := strings.Split(strings.TrimRight(steps, "\n"), "\n")
	isCommand := func(i int) bool { return i < len(lines) && strings.HasPrefix(lines[i], "       ") }
	for i, line := range lines {
		if isCommand(i) {
			expect(m.Env, m.Run("", "sh", "-ec", `cd "$0"; `+line, m.dir), 0)
		} else if !isCommand(i + 1) {
			byHand()
		}
	}
}

func (m *move) read(name string) string {
	m.T.Helper()
	text, err := os.ReadFile(filepath.Join(m.dir, name))
	if err != nil {
		m.T.Fatal(err)
	}
	return string(text)
}

func (m *move) ownedBy(kinds string) {
	m.T.Helper()
	m.Eventually("the owners are "+kinds, func() error {
		if got := m.get("{.metadata.ownerReferences[*].kind} "); strings.TrimSpace(got) != strings.TrimSpace(kinds) {
			return errors.New(got)
		}
		return nil
	})
}

func (m *move) finish() {
	m.T.Helper()
	// Traefik applies a change up to two seconds late.
	enough := m.load.Sent() + 3*harness.LoadRate
	m.Eventually("more requests were sent", func() error {
		if m.load.Sent() < enough {
			return errors.New("not yet")
		}
		return nil
	})
	if tally := m.load.Stop(); len(tally.Failures) > 0 || tally.Bodies["moved"] != tally.Sent {
		m.T.Errorf("of %d requests, these were answered: %v; and these failed: %q", tally.Sent, tally.Bodies, tally.Failures)
	}
	if now := m.identify(); now != m.identities {
		m.T.Errorf("UIDs, ClusterIP or selectors went from %s to %s", m.identities, now)
	}
}

// It is not parallel, because it stops the operator that all share. Its two moves wait out their soaks together.
func TestATeamMovesInAndOutWithoutDroppingARequest(t *testing.T) {
	var needsOperator sync.WaitGroup
	t.Run("by helm upgrade", func(t *testing.T) {
		needsOperator.Add(1)
		defer needsOperator.Done()
		t.Parallel()
		moveByHelm(t)
	})
	t.Run("leaving with the operator dead", func(t *testing.T) {
		t.Parallel()
		moveByKubectl(t, needsOperator.Wait)
	})
}

func moveByHelm(t *testing.T) {
	m := &move{Env: harness.New(t), dir: t.TempDir(), route: "ingress"}
	proxy := harness.Traefik(t)
	upgrade := func(manifests string, flags ...string) {
		save(m.Env, m.dir, "chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
		save(m.Env, m.dir, "chart/templates/all.yaml", manifests)
		expect(m.Env, m.Helm(append([]string{"upgrade", "--install", "web", filepath.Join(m.dir, "chart")}, flags...)...), 0)
	}
	upgrade(team + teamIngress)
	m.startLoad(proxy)

	adopt := m.Plugin("adopt", "deployment/web")
	expect(m.Env, adopt, 0, "helm.sh/resource-policy=keep", "The pods restart once")
	if strings.Contains(adopt.Stderr, "Cannot be carried") || strings.Contains(m.get("{.metadata.annotations}"), "landfall") {
		t.Fatalf("adopt lost or changed something: %s", adopt)
	}
	m.follow(adopt, func() { upgrade(m.read("web.webservice.yaml")) })
	m.ownedBy(strings.Repeat("WebService ", 5))

	pods := m.pods()
	m.follow(m.Plugin("eject", "webservice/web"), func() { upgrade(m.read("web.manifests.yaml"), "--take-ownership", "--force-conflicts") })
	m.ownedBy("")
	m.finish()
	if now := m.pods(); now != pods {
		t.Errorf("leaving restarted the pods: %s became %s", pods, now)
	}
}

func moveByKubectl(t *testing.T, awaitOthers func()) {
	m := &move{Env: harness.New(t), dir: t.TempDir(), route: "httproute"}
	proxy := harness.Traefik(t)
	m.Apply(team + fmt.Sprintf(`
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: web}
spec:
  hostnames: [$NAMESPACE.example.com]
  parentRefs: [{name: %s, namespace: %s}]
  rules: [{backendRefs: [{name: web-svc, port: 8000}]}]
`, proxy.Gateway.Name, proxy.Gateway.Namespace))
	m.startLoad(proxy)
	unexpected := func() { t.Fatal("a step has no command") }
	m.follow(m.Plugin("adopt", "deployment/web"), unexpected)
	m.ownedBy(strings.Repeat("WebService ", 5))

	awaitOthers()
	m.StopOperator()
	pods := m.pods()
	m.follow(m.Plugin("eject", "webservice/web"), unexpected)
	m.ownedBy("")
	m.finish()
	if now := m.pods(); now != pods {
		t.Errorf("leaving restarted the pods: %s became %s", pods, now)
	}
	if managers := strings.Fields(m.get("{.metadata.managedFields[*].manager} ")); slices.Contains(managers, "landfall") {
		t.Errorf("the operator still owns fields: %v", managers)
	}
	if left := m.MustKubectl("get", "webservices,controllerrevisions", "-o", "name"); left != "" {
		t.Errorf("left behind: %s", left)
	}
}
