package servers

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/miekg/dns"
)

// The TSIG key, which may update and transfer the zones test and example.com, and only query locked.example.
const (
	KeyName   = "landfall"
	KeySecret = "dGhpcyBrZXkgaXMgb25seSBmb3IgdGhlIHRlc3RzISE=" //nolint:gosec // Made up.
)

const namedConf = `
options {
	directory "."; pid-file none; session-keyfile none;
	listen-on port 5300 { %s; }; listen-on-v6 { none; };
	recursion no; dnssec-validation no; notify no; allow-transfer { none; }; transfers-out 100;
};
controls { };
key "landfall" { algorithm hmac-sha256; secret %q; };
zone "test" { type primary; file "test.zone"; allow-update { key landfall; }; allow-transfer { key landfall; }; };
zone "example.com" { type primary; file "example.zone"; update-policy { grant landfall zonesub A AAAA CNAME TXT; }; allow-transfer { key landfall; }; };
zone "locked.example" { type primary; file "locked.zone"; };
`

// DNS is BIND.
type DNS struct {
	// Address is its host and port.
	Address string
	secrets map[string]string
}

func newDNS(ip string) DNS {
	return DNS{Address: net.JoinHostPort(ip, "5300"), secrets: map[string]string{KeyName + ".": KeySecret}}
}

func (s *Servers) startBIND(ctx context.Context, ip string) error {
	const zone = "@ 60 SOA ns.invalid. admin.invalid. 1 60 60 60 60\n@ 60 NS ns.invalid.\n"
	files := map[string]string{"named.conf": fmt.Sprintf(namedConf, ip, KeySecret), "test.zone": zone, "example.zone": zone, "locked.zone": zone}
	return s.start(ctx, files, nil, "named", "-g", "-n", "1", "-c", "named.conf")
}

// Sign signs a message with the key.
func Sign(message *dns.Msg) *dns.Msg {
	return message.SetTsig(KeyName+".", dns.HmacSHA256, 300, time.Now().Unix())
}

// Records transfers the zone that holds domain, and returns the records at and below it, as sorted lines of "NAME TTL TYPE DATA".
func (d DNS) Records(domain string) (lines []string, err error) {
	transfer := dns.Transfer{TsigSecret: d.secrets, ReadTimeout: time.Minute}
	envelopes, err := transfer.In(Sign(new(dns.Msg).SetAxfr(zoneOf(domain))), d.Address)
	if err != nil {
		return nil, err
	}
	for envelope := range envelopes {
		err = envelope.Error
		for _, rr := range envelope.RR {
			if dns.IsSubDomain(domain+".", rr.Header().Name) {
				lines = append(lines, strings.Join(slices.Delete(strings.Fields(rr.String()), 2, 3), " "))
			}
		}
	}
	slices.Sort(lines)
	return lines, err
}

// Change clears the names in remove and then adds the records in add, all in one zone and one update.
func (d DNS) Change(remove []string, add ...string) error {
	update := new(dns.Msg).SetUpdate(zoneOf(strings.Fields(slices.Concat(remove, add)[0])[0]))
	for _, name := range remove {
		update.RemoveName([]dns.RR{&dns.ANY{Hdr: dns.RR_Header{Name: dns.Fqdn(name)}}})
	}
	for _, line := range add {
		rr, err := dns.NewRR(line)
		if err != nil {
			return err
		}
		update.Insert([]dns.RR{rr})
	}
	client := dns.Client{Net: "tcp", TsigSecret: d.secrets, Timeout: time.Minute}
	reply, _, err := client.Exchange(Sign(update), d.Address)
	if err == nil && reply.Rcode != dns.RcodeSuccess {
		return fmt.Errorf("BIND answers %s", dns.RcodeToString[reply.Rcode])
	}
	return err
}

func zoneOf(name string) string {
	if dns.IsSubDomain("test.", dns.Fqdn(name)) {
		return "test."
	}
	return "example.com."
}
