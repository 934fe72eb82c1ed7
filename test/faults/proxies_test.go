package faults

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/miekg/dns"
	eventsv1 "k8s.io/api/events/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/landfall-dev/landfall/test/servers"
)

// serve runs a handler on loopback until the test ends, and returns its URL.
func (r *run) serve(handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	r.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// upstream is a request as its server should get it. The Host header stays, since S3 signs it.
func upstream(ctx context.Context, request *http.Request, server string, body []byte) *http.Request {
	target, _ := url.Parse(server)
	out := request.Clone(ctx)
	out.RequestURI, out.URL.Scheme, out.URL.Host, out.Body = "", target.Scheme, target.Host, http.NoBody
	if len(body) > 0 {
		out.Body = io.NopCloser(bytes.NewReader(body))
	}
	return out
}

// relay passes one request through the tap. A write that is on its way arrives even if its sender dies.
func (r *run) relay(w http.ResponseWriter, request *http.Request, c call, body []byte) fault {
	server, transport := outside.Endpoint, http.DefaultTransport
	if c.server == apiServer {
		server, transport = cluster.Host, asOperator
	}
	var (
		status int
		header http.Header
		reply  []byte
	)
	f := r.handle(request.Context(), c, func() bool {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(request.Context()), patience)
		defer cancel()
		response, err := transport.RoundTrip(upstream(ctx, request, server, body))
		if err != nil {
			return false
		}
		defer response.Body.Close()
		if reply, err = io.ReadAll(response.Body); err == nil {
			status, header = response.StatusCode, response.Header
		}
		return response.StatusCode < http.StatusMultipleChoices
	})
	if f == drop || (f == none && status == 0) {
		panic(http.ErrAbortHandler)
	}
	if f == none {
		maps.Copy(w.Header(), header)
		w.WriteHeader(status)
		_, _ = w.Write(reply)
	}
	return f
}

func readBody(request *http.Request) []byte {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	return body
}

func (r *run) proxyAPI(w http.ResponseWriter, request *http.Request) {
	if request.URL.Query().Get("watch") == "true" {
		r.watches.stream(w, request)
		return
	}
	body := readBody(request)
	r.locked(func() { r.sent = append(r.sent, body...) })
	c := call{server: apiServer, what: describeAPI(request, body), write: request.Method != http.MethodGet}
	switch r.relay(w, request, c, body) {
	case conflict:
		writeStatus(w, http.StatusConflict, metav1.StatusReasonConflict)
	case throttle:
		w.Header().Set("Retry-After", "1")
		writeStatus(w, http.StatusTooManyRequests, metav1.StatusReasonTooManyRequests)
	case serverError:
		writeStatus(w, http.StatusInternalServerError, metav1.StatusReasonInternalError)
	}
}

func writeStatus(w http.ResponseWriter, code int, reason metav1.StatusReason) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	fmt.Fprintf(w, `{"kind": "Status", "apiVersion": "v1", "status": "Failure", "message": "injected", "reason": %q, "code": %d}`, reason, code)
}

var (
	apiPrefix = regexp.MustCompile(`^/(api|apis/[^/]+)/[^/]+/(namespaces/[^/]+/)?`)
	generated = regexp.MustCompile(`web-[a-z0-9]+|run\d+|(events/).*`)
)

// describeAPI tells the writes to one object apart by what they say.
func describeAPI(request *http.Request, body []byte) string {
	what := request.Method + " " + generated.ReplaceAllString(apiPrefix.ReplaceAllString(request.URL.Path, ""), "$1*")
	var sent struct {
		Metadata struct {
			Annotations map[string]string
			Finalizers  json.RawMessage
		}
		Status struct{ Conditions []metav1.Condition }
	}
	_ = json.Unmarshal(body, &sent) // What is not JSON needs no more words.
	if ready := meta.FindStatusCondition(sent.Status.Conditions, "Ready"); ready != nil {
		return what + " Ready=" + string(ready.Status)
	}
	if request.Header.Get("Content-Type") == "application/merge-patch+json" {
		words := append([]string{what, string(sent.Metadata.Finalizers)}, slices.Sorted(maps.Keys(sent.Metadata.Annotations))...)
		words = append(words, sent.Metadata.Annotations["landfall.dev/external-state"])
		return strings.ReplaceAll(strings.Join(strings.Fields(strings.Join(words, " ")), " "), "landfall.dev/", "")
	}
	if event := (&eventsv1.Event{}); strings.HasSuffix(what, " events") {
		_, _, _ = scheme.Codecs.UniversalDeserializer().Decode(body, nil, event)
		return what + " " + event.Regarding.Kind + " " + event.Reason
	}
	return what
}

var accessKeyOf = regexp.MustCompile(`Credential=([^/]*)`)

func (r *run) proxyS3(w http.ResponseWriter, request *http.Request) {
	body := readBody(request)
	bucket, _, _ := strings.Cut(strings.TrimPrefix(request.URL.Path, "/"), "/")
	what := request.Method + " bucket"
	for _, part := range []string{"tagging", "versions", "delete", "max-buckets"} {
		if request.URL.Query().Has(part) {
			what += "?" + part
		}
	}
	signed := accessKeyOf.FindStringSubmatch(request.Header.Get("Authorization"))
	r.locked(func() { r.buckets, r.accessKey = append(r.buckets, bucket), signed[1] })
	refuse := func(status int, code string) {
		w.WriteHeader(status)
		// AWS quotes the key in some errors, so a product that repeats a reply would leak it.
		fmt.Fprintf(w, "<Error><Code>%s</Code><Message>injected for %s</Message></Error>", code, signed[1])
	}
	switch r.relay(w, request, call{server: s3Server, what: what, write: request.Method != http.MethodGet}, body) {
	case conflict:
		refuse(http.StatusConflict, "OperationAborted")
	case throttle:
		refuse(http.StatusServiceUnavailable, "SlowDown")
	case serverError:
		refuse(http.StatusInternalServerError, "InternalError")
	}
}

// listenDNS runs the proxy for BIND until the test ends, and returns its address.
func (r *run) listenDNS() string {
	listener, err := new(net.ListenConfig).Listen(r.Context(), "tcp", "127.0.0.1:0")
	r.must(err)
	r.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go r.proxyDNS(&dns.Conn{Conn: conn})
		}
	}()
	return listener.Addr().String()
}

// proxyDNS forwards the very bytes, so that the signatures hold.
func (r *run) proxyDNS(conn *dns.Conn) {
	defer conn.Close()
	request := new(dns.Msg)
	raw, err := conn.ReadMsgHeader(nil)
	if err != nil || request.Unpack(raw) != nil {
		return
	}
	ctx, hungUp := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, conn.Conn)
		hungUp()
	}()
	var reply []byte
	f := r.handle(ctx, describeDNS(request), func() bool {
		bind, err := dns.Dial("tcp", outside.Address)
		if err != nil {
			return false
		}
		defer bind.Close()
		var header dns.Header
		if _, err = bind.Write(raw); err == nil {
			reply, err = bind.ReadMsgHeader(&header)
		}
		return err == nil && header.Bits&0xF == dns.RcodeSuccess
	})
	if code, refused := map[fault]int{conflict: dns.RcodeNXRrset, throttle: dns.RcodeRefused, serverError: dns.RcodeServerFailure}[f]; refused {
		reply, _, _ = dns.TsigGenerate(servers.Sign(new(dns.Msg).SetRcode(request, code)), servers.KeySecret, request.IsTsig().MAC, false)
	}
	if f != drop && reply != nil {
		_, _ = conn.Write(reply)
	}
}

func describeDNS(request *dns.Msg) call {
	switch {
	case request.Opcode != dns.OpcodeUpdate:
		return call{server: dnsServer, what: "query " + dns.TypeToString[request.Question[0].Qtype]}
	case len(request.Ns) == 0:
		return call{server: dnsServer, what: "check"}
	}
	host, _, _ := strings.Cut(request.Ns[0].Header().Name, ".")
	if slices.ContainsFunc(request.Ns, func(rr dns.RR) bool { return rr.Header().Class == dns.ClassINET }) {
		return call{server: dnsServer, what: "publish " + host, write: true}
	}
	return call{server: dnsServer, what: "remove " + host, write: true}
}
