package harness

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"strconv"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/landfall-dev/landfall/test/testapp/fetch"
)

type (
	// Request is a GET, with an optional Host header.
	Request = fetch.Request
	// Response is an answer of any status.
	Response = fetch.Response
	// Caller sends one request from some place in the cluster's network.
	Caller func(context.Context, Request) (Response, error)
)

// ServiceURL returns the URL of a path on the ClusterIP and first port of the named Service.
func (e *Env) ServiceURL(name, path string) (string, error) {
	var service corev1.Service
	if err := e.Get(name, &service); err != nil {
		return "", err
	}
	return "http://" + net.JoinHostPort(service.Spec.ClusterIP, strconv.Itoa(int(service.Spec.Ports[0].Port))) + path, nil
}

// GetService requests a path from the named Service, through kube-proxy.
func (e *Env) GetService(name, path string) (Response, error) {
	e.T.Helper()
	url, err := e.ServiceURL(name, path)
	if err != nil {
		return Response{}, err
	}
	return e.Do(Request{URL: url})
}

// Do sends one request to an address in the cluster's network.
func (e *Env) Do(request Request) (Response, error) {
	e.T.Helper()
	return e.caller()(e.T.Context(), request)
}

// callers holds, for each namespace, the way to its cluster addresses from outside the sandbox.
var callers sync.Map

func (e *Env) caller() Caller {
	e.T.Helper()
	if InSandbox() {
		return fetch.Get
	}
	stored, _ := callers.LoadOrStore(e.Namespace, sync.OnceValue(func() Caller { return e.ClientPod(nil) }))
	start, _ := stored.(func() Caller)
	return start()
}

// ClientPod starts a pod with the given labels, and returns a Caller whose requests come from it.
// A NetworkPolicy can select it, where it takes the test's own process for a caller outside the cluster.
func (e *Env) ClientPod(labels map[string]string) Caller {
	e.T.Helper()
	name := e.startApp(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Labels: labels}})
	return func(ctx context.Context, request Request) (Response, error) {
		answer, err := e.askPod(ctx, name, "/-/get", map[string]string{"url": request.URL, "host": request.Host})
		if err != nil {
			return Response{}, err
		}
		var outcome fetch.Outcome
		if err := json.Unmarshal(answer, &outcome); err != nil {
			return Response{}, fmt.Errorf("reading the answer of %s: %w", name, err)
		}
		if outcome.Error != "" {
			return Response{}, errors.New(outcome.Error)
		}
		return outcome.Response, nil
	}
}

// startApp runs the test app in pod, and returns the pod's name once it answers.
func (e *Env) startApp(pod *corev1.Pod) string {
	e.T.Helper()
	pod.GenerateName, pod.Spec.Containers = "client-", []corev1.Container{{Name: "client", Image: AppV1}}
	e.Create(pod)
	e.Eventually(pod.Name+" answers", func() error {
		_, err := e.askPod(e.T.Context(), pod.Name, "/healthz", nil)
		return err
	})
	return pod.Name
}

// TellPods sends a control request, such as "/-/status/500" or "/-/stop", to every running test app
// on port 8080 that the label selector matches.
func (e *Env) TellPods(selector, path string) {
	e.T.Helper()
	pods, err := e.Clientset.CoreV1().Pods(e.Namespace).List(e.T.Context(),
		metav1.ListOptions{LabelSelector: selector, FieldSelector: "status.phase=Running"})
	if err != nil || len(pods.Items) == 0 {
		e.T.Fatalf("no running pod matches %q (error: %v)", selector, err)
	}
	for i := range pods.Items {
		pod := &pods.Items[i]
		if _, err := e.askPod(e.T.Context(), pod.Name, path, nil); err != nil && pod.DeletionTimestamp == nil {
			e.T.Fatalf("sending %s to %s: %v", path, pod.Name, err)
		}
	}
}

func (e *Env) askPod(ctx context.Context, pod, path string, query map[string]string) ([]byte, error) {
	return e.Clientset.CoreV1().Pods(e.Namespace).ProxyGet("http", pod, "8080", path, query).DoRaw(ctx)
}
