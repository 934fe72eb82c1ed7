package dns

import (
	"os"
	"strings"
	"testing"

	"github.com/miekg/dns"

	"github.com/landfall-dev/landfall/internal/external"
)

// Marks like these are in zones already. One that is no longer understood leaves its host with no owner.
func TestAStoredMarkIsReadAndWrittenAsItWas(t *testing.T) {
	text, err := os.ReadFile("../../../api/contract/samples/dns-mark.zone")
	if err != nil {
		t.Fatal(err)
	}
	want := external.Mark{Cluster: "prod", Namespace: "shop", NamespaceUID: "1111", Name: "web", UID: "2222"}
	zone := strings.Split(string(text), "\n")
	for i, host := range []string{"shop.example.com", "*.shop.example.com"} {
		stored, err := dns.NewRR(zone[i])
		if err != nil {
			t.Fatal(err)
		}
		if marked, _ := markedHost(plain(stored.Header().Name)); marked != host || markIn([]dns.RR{stored}) != want {
			t.Errorf("%s reads as %+v, on %q", stored, markIn([]dns.RR{stored}), marked)
		}
		if written := (Record{Host: host, TTL: 300}).markRecord(want); written.String() != stored.String() {
			t.Errorf("%s is now written as %s", stored, written)
		}
	}
}
