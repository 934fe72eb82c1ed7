package cluster

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/landfall-dev/landfall/test/harness"
	"github.com/landfall-dev/landfall/test/monitoring"
)

// prometheus is a pod that runs the shipped configuration and rules, with just the rights that they ask for.
type prometheus struct{ *harness.Env }

// startPrometheus also scrapes the metrics Service once for each token, in a job named by its key.
func startPrometheus(e *harness.Env, tokens map[string]string) prometheus {
	e.T.Helper()
	config := "global: {scrape_interval: 2s, evaluation_interval: 2s}\n" + monitoring.Read(e.T, monitoring.Dir+"/prometheus.yaml")
	for job, token := range tokens {
		config += fmt.Sprintf("  - {job_name: %s, scheme: https, tls_config: {insecure_skip_verify: true}, bearer_token: %q,"+
			" static_configs: [{targets: ['landfall-metrics.%s:8443']}]}\n", job, token, operatorNamespace)
	}
	e.Create(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "prometheus"}, StringData: map[string]string{
		"prometheus.yaml": config, "rules.yaml": monitoring.Read(e.T, monitoring.Dir+"/rules.yaml"),
	}})

	account := "--serviceaccount=" + e.Namespace + ":prometheus"
	e.T.Cleanup(func() {
		e.MustKubectl("delete", "role,rolebinding,clusterrolebinding", e.Namespace, inOperators, "--ignore-not-found")
	})
	e.MustKubectl("create", "clusterrolebinding", e.Namespace, "--clusterrole=landfall-metrics-reader", account)
	e.MustKubectl("create", "role", e.Namespace, inOperators, "--verb=list,watch", "--resource=pods")
	e.MustKubectl("create", "rolebinding", e.Namespace, inOperators, "--role="+e.Namespace, account)
	runPart(e, "prometheus")
	return prometheus{e}
}

// runPart starts the pod in testdata/NAME.yaml, and waits until it is ready.
func runPart(e *harness.Env, name string) {
	e.T.Helper()
	e.Apply(strings.ReplaceAll(monitoring.Read(e.T, "testdata/"+name+".yaml"), "$IMAGE", harness.Image(name+":test")))
	e.MustKubectl("wait", "--for=condition=Ready", "--timeout=2m", "pod/"+name)
}

func ask[T any](p prometheus, path string) (T, error) {
	var answer struct {
		Data T `json:"data"`
	}
	response, err := p.GetService("prometheus", "/api/v1/"+path)
	if err != nil {
		return answer.Data, err
	}
	if response.Status != http.StatusOK {
		return answer.Data, fmt.Errorf("status %d: %s", response.Status, response.Body)
	}
	err = json.Unmarshal([]byte(response.Body), &answer)
	return answer.Data, err
}

// finds returns an error unless the query returns a sample.
func (p prometheus) finds(query string) error {
	data, err := ask[struct {
		Result []struct{} `json:"result"`
	}](p, "query?query="+url.QueryEscape("count("+query+")"))
	if err == nil && len(data.Result) == 0 {
		err = errors.New("no data")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", query, err)
	}
	return nil
}

func (p prometheus) awaits(query string) {
	p.T.Helper()
	p.Eventually("Prometheus has data", func() error { return p.finds(query) })
}

// refused returns an error unless the job's last scrape failed with the status.
func (p prometheus) refused(job, status string) error {
	data, err := ask[struct {
		Targets []struct {
			Pool      string `json:"scrapePool"`
			LastError string `json:"lastError"`
		} `json:"activeTargets"`
	}](p, "targets?state=active&scrapePool="+job)
	for _, target := range data.Targets {
		if target.Pool == job && strings.Contains(target.LastError, "HTTP status "+status) {
			return nil
		}
	}
	return errors.Join(err, fmt.Errorf("the targets are %+v", data.Targets))
}
