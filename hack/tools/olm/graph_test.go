package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blang/semver/v4"
)

// history makes up releases from lines of "VERSION CHANNELS [withdrawn]".
func history(lines ...string) (all []release) {
	for _, line := range lines {
		words := strings.Fields(line)
		r := newRelease("p", semver.MustParse(words[0]), strings.Split(words[1], ","))
		r.Withdrawn = len(words) > 2
		all = append(all, r)
	}
	return all
}

func TestEachChannelChainsItsGoodReleasesAndSkipsTheWithdrawn(t *testing.T) {
	documents := catalogOf(history(
		"1.10.0 fast,alpha", "1.0.0 stable,fast,alpha", "1.0.1 stable,fast,alpha withdrawn", "1.0.2 stable,fast,alpha",
		"1.9.0-rc.1 alpha", "1.9.0 stable,fast,alpha",
	))
	var got []string
	for _, d := range documents {
		for _, e := range d.Entries {
			got = append(got, strings.ReplaceAll(fmt.Sprintf("%s %s", d.Name, e), "p.v", ""))
		}
	}
	want := []string{
		"stable {1.0.0  [] }", "stable {1.0.1  [] }", "stable {1.0.2 1.0.0 [1.0.1] >=1.0.0 <1.0.2}", "stable {1.9.0 1.0.2 [] >=1.0.0 <1.9.0}",
		"fast {1.0.0  [] }", "fast {1.0.1  [] }", "fast {1.0.2 1.0.0 [1.0.1] >=1.0.0 <1.0.2}", "fast {1.9.0 1.0.2 [] >=1.0.0 <1.9.0}",
		"fast {1.10.0 1.9.0 [] >=1.9.0-rc.1 <1.10.0}",
		"alpha {1.0.0  [] }", "alpha {1.0.1  [] }", "alpha {1.0.2 1.0.0 [1.0.1] >=1.0.0 <1.0.2}", "alpha {1.9.0-rc.1 1.0.2 [] >=1.0.0 <1.9.0-rc.1}",
		"alpha {1.9.0 1.9.0-rc.1 [] >=1.0.0 <1.9.0}", "alpha {1.10.0 1.9.0 [] >=1.9.0-rc.1 <1.10.0}",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if err := check(documents); err != nil || documents[0].DefaultChannel != "stable" {
		t.Errorf("the default channel is %s, and the check says: %v", documents[0].DefaultChannel, err)
	}
}

func TestAnyHistoryThatEndsWellStrandsNobody(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		lines := []string{"9.0.0 stable,fast,alpha"}
		for _, n := range random.Perm(60)[:random.IntN(12)] {
			lines = append(lines, fmt.Sprintf("%d.%d.%d %s %s", n/20, n/4%5, n%4,
				strings.Join(channelNames[random.IntN(3):], ","), []string{"withdrawn", "", ""}[random.IntN(3)]))
		}
		if err := check(catalogOf(history(lines...))); err != nil {
			t.Fatalf("%q: %v", lines, err)
		}
	}
}

func TestABrokenGraphIsRefused(t *testing.T) {
	// The documents are the package, the channel, and then the bundles.
	for want, damage := range map[string]func(d []document){
		`has ["p.v1.0.0" "p.v1.2.0"]`:              func(d []document) { d[1].Entries[1].Replaces = "" },
		"from p.v1.2.0 to p.v1.0.0 is no upgrade":  func(d []document) { d[1].Entries[0].Replaces = "p.v1.2.0" },
		`to the head p.v1.2.0 from ["p.v1.0.0"]`:   func(d []document) { d[1].Entries[2] = entry{Name: "p.v1.2.0", Skips: []string{"p.v1.1.0"}} },
		"p.v1.3.0 has no bundle":                   func(d []document) { d[1].Entries[2].Name = "p.v1.3.0" },
		"the bundle p.v1.2.0 is in no channel":     func(d []document) { d[1].Entries = d[1].Entries[:2] },
		"the skipRange of p.v1.1.0 is invalid":     func(d []document) { d[1].Entries[1].SkipRange = "1.0 to 1.1" },
		`the default channel of p, "beta", does`:   func(d []document) { d[0].DefaultChannel = "beta" },
		"the bundle p.v1.0.0 is there twice":       func(d []document) { d[3] = d[2] },
		"the bundle p.v1.0.0 has no valid version": func(d []document) { d[2].Properties = nil },
	} {
		documents := catalogOf(history("1.0.0 stable", "1.1.0 stable", "1.2.0 stable"))
		damage(documents)
		refused(t, check(documents), want)
	}
	refused(t, check(catalogOf(history("1.0.0 stable", "1.1.0 stable withdrawn"))), "a withdrawn release needs a successor")
	refused(t, check(nil), "no channel")
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}
