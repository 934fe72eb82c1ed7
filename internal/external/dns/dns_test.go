package dns

import (
	"net"
	"strings"
	"testing"
	"time"

	"github.com/miekg/dns"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/external"
)

// answering returns a server that gives replies which BIND would not. With a secret, it signs them.
func answering(t *testing.T, secret string, authoritative bool) *Server {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	fake := &dns.Server{Listener: listener, TsigSecret: map[string]string{"key.": secret}, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, request *dns.Msg) {
		reply := new(dns.Msg).SetRcode(request, dns.RcodeNameError)
		if reply.Authoritative = authoritative; secret != "" {
			reply.SetTsig("key.", dns.HmacSHA256, fudgeSeconds, time.Now().Unix())
		}
		_ = w.WriteMsg(reply)
	})}
	go func() { _ = fake.ActivateAndServe() }()
	provider := &landfallv1.DNSProvider{Spec: landfallv1.DNSProviderSpec{Server: listener.Addr().String(), TSIG: landfallv1.TSIG{KeyName: "Key", Algorithm: "hmac-sha256"}}}
	s, err := Open(t.Context(), provider, external.Credentials{secretKey: []byte("b3Vycw==")}, external.NewGate(&landfallv1.ProviderTerms{RequestsPerSecond: 100, TimeoutSeconds: 30}, nil))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Believing such a reply would release a finalizer while the record is still there.
func TestOnlyASignedAuthoritativeReplySaysThatAHostIsFree(t *testing.T) {
	if claim, err := answering(t, "b3Vycw==", true).ReadClaim(t.Context(), "a.test"); err != nil || !claim.Mark.IsZero() {
		t.Errorf("a good reply gives %+v, %v", claim, err)
	}
	for _, c := range []struct {
		secret        string
		authoritative bool
		want          string
	}{{"", true, "not validly signed"}, {"dGhlaXJz", true, "not validly signed"}, {"b3Vycw==", false, "not authoritative"}} {
		if _, err := answering(t, c.secret, c.authoritative).ReadClaim(t.Context(), "a.test"); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}

func TestAHostGoesIntoTheLongestZoneThatHoldsIt(t *testing.T) {
	provider := &landfallv1.DNSProvider{Spec: landfallv1.DNSProviderSpec{Zones: []string{"Example.COM.", "apps.example.com"}}}
	for host, want := range map[string]string{
		"example.com": "example.com", "*.apps.example.com": "apps.example.com", "myapps.example.com": "example.com", "badexample.com": "", "com": "",
	} {
		if got := ZoneOf(provider, host); got != want {
			t.Errorf("%s goes into %q, want %q", host, got, want)
		}
	}
}
