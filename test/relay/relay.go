// Package relay stands between a client and the test cluster's API server, on
// loopback, to count the client's requests and to cut its connections.
package relay

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"sync"
	"testing"

	"k8s.io/client-go/rest"
)

// Relay forwards requests with the test's own credentials.
type Relay struct {
	server *httptest.Server

	mu       sync.Mutex
	requests []string
	down     bool
}

// New starts a relay that lasts as long as the test.
func New(tb testing.TB, config *rest.Config) *Relay {
	tb.Helper()
	target, err := url.Parse(config.Host)
	if err != nil {
		tb.Fatal(err)
	}
	transport, err := rest.TransportFor(config)
	if err != nil {
		tb.Fatal(err)
	}
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }, Transport: transport,
		FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0),
	}
	r := &Relay{}
	r.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if !r.admit(request) {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, request)
	}))
	tb.Cleanup(func() {
		r.server.CloseClientConnections()
		r.server.Close()
	})
	return r
}

func (r *Relay) admit(request *http.Request) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.requests = append(r.requests, request.Method+" "+request.URL.RequestURI())
	return !r.down
}

// Flag is the kubectl flag that sends a client through the relay.
func (r *Relay) Flag() string { return "--server=" + r.server.URL }

// Take returns the method and URI of each request since the last call, sorted.
func (r *Relay) Take() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	taken := r.requests
	r.requests = nil
	slices.Sort(taken)
	return taken
}

// SetDown drops every connection and each new one, or stops doing so.
func (r *Relay) SetDown(down bool) {
	r.mu.Lock()
	r.down = down
	r.mu.Unlock()
	if down {
		r.server.CloseClientConnections()
	}
}
