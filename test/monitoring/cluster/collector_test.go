package cluster

import (
	"context"
	"encoding/json"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"github.com/landfall-dev/landfall/test/harness"
)

// span is what the tests read of OTLP's JSON.
type span struct {
	TraceID, SpanID, ParentSpanID, Name string

	Start      int64 `json:"startTimeUnixNano,string"`
	End        int64 `json:"endTimeUnixNano,string"`
	Status     struct{ Message string }
	Attributes []struct {
		Key   string
		Value struct{ StringValue string }
	}
}

func (s span) attribute(key string) string {
	for _, attribute := range s.Attributes {
		if attribute.Key == key {
			return attribute.Value.StringValue
		}
	}
	return ""
}

// collector holds the spans that an OpenTelemetry Collector has written to its log.
type collector struct {
	mu    sync.Mutex
	spans []span
}

func startCollector(e *harness.Env) *collector {
	e.T.Helper()
	runPart(e, "collector")
	ctx, stop := context.WithCancel(e.T.Context())
	log, err := e.Clientset.CoreV1().Pods(e.Namespace).GetLogs("collector", &corev1.PodLogOptions{Follow: true}).Stream(ctx)
	must(e.T, err)
	c := &collector{}
	var reading sync.WaitGroup
	reading.Go(func() {
		defer log.Close()
		if err := c.read(json.NewDecoder(log)); ctx.Err() == nil {
			e.T.Errorf("reading the collector's output: %v", err)
		}
	})
	e.T.Cleanup(func() { stop(); reading.Wait() })
	return c
}

func (c *collector) read(batches *json.Decoder) error {
	for {
		var batch struct {
			ResourceSpans []struct{ ScopeSpans []struct{ Spans []span } }
		}
		if err := batches.Decode(&batch); err != nil {
			return err
		}
		c.mu.Lock()
		for _, resource := range batch.ResourceSpans {
			for _, scope := range resource.ScopeSpans {
				c.spans = append(c.spans, scope.Spans...)
			}
		}
		c.mu.Unlock()
	}
}

// where returns the matching spans in the order in which they arrived.
func (c *collector) where(match func(span) bool) []span {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.spans), func(s span) bool { return !match(s) })
}

// about returns the spans of this name for one WebService.
func (c *collector) about(namespace, service, name string) []span {
	return c.where(func(s span) bool {
		return s.Name == name && s.attribute("k8s.namespace.name") == namespace && s.attribute("landfall.name") == service
	})
}

func (c *collector) children(parent span) []span {
	return c.where(func(s span) bool { return s.TraceID == parent.TraceID && s.ParentSpanID == parent.SpanID })
}
