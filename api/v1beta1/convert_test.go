package v1beta1_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/randfill"

	v1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/api/v1beta1"
)

const (
	stable = "landfall.dev/v1"
	beta   = "landfall.dev/v1beta1"
)

// random returns the same WebService, with every field filled at random or left out, as each version spells it.
func random(t *testing.T, seed int64) map[string][]byte {
	t.Helper()
	ws := &v1.WebService{}
	randfill.NewWithSeed(seed).NilChance(0.2).NumElements(1, 2).Funcs(
		func(raw *runtime.RawExtension, c randfill.Continue) {
			raw.Raw = fmt.Appendf(nil, `{"spec":{"count":%d,"replicas":%d}}`, c.Uint64(), c.Uint64())
		},
		func(set *metav1.FieldsV1, _ randfill.Continue) { set.SetRawString(`{"f:spec":{"f:count":{}}}`) },
	).Fill(ws)
	ws.TypeMeta = metav1.TypeMeta{APIVersion: stable, Kind: "WebService"}

	type plainSpec v1.WebServiceSpec
	type betaSpec struct {
		plainSpec
		Count *int32 `json:"count,omitempty"`
	}
	old := struct {
		*v1.WebService
		Spec betaSpec `json:"spec"`
	}{ws.DeepCopy(), betaSpec{plainSpec(ws.Spec), ws.Spec.Replicas}}
	old.APIVersion, old.Spec.Replicas = beta, nil

	inStable, err := json.Marshal(ws)
	if err != nil {
		t.Fatal(err)
	}
	inBeta, err := json.Marshal(old)
	if err != nil {
		t.Fatal(err)
	}
	return map[string][]byte{stable: inStable, beta: inBeta}
}

func parsed(t *testing.T, text []byte) (tree any) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&tree); err != nil {
		t.Fatal(err)
	}
	return tree
}

func convertsTo(t *testing.T, object []byte, version string, want []byte) []byte {
	t.Helper()
	got, err := v1beta1.Convert(object, version)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(parsed(t, want), parsed(t, got)); diff != "" {
		t.Fatalf("to %s (-want +got):\n%s", version, diff)
	}
	return got
}

func TestRandomObjectsMakeTheRoundTripBothWays(t *testing.T) {
	const seeds = 100
	var counted, withStatus int
	for seed := range int64(seeds) {
		in := random(t, seed)
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			for from, to := range map[string]string{stable: beta, beta: stable} {
				convertsTo(t, convertsTo(t, in[from], to, in[to]), from, in[from])
			}
		})
		var ws v1.WebService
		if err := json.Unmarshal(in[stable], &ws); err != nil {
			t.Fatal(err)
		}
		if ws.Spec.Replicas != nil {
			counted++
		}
		if ws.Status.Replicas != 0 && len(ws.Status.Conditions) > 0 {
			withStatus++
		}
	}
	if counted == 0 || counted == seeds || withStatus == 0 {
		t.Errorf("the seeds lack variety: of %d, %d set replicas and %d have a status", seeds, counted, withStatus)
	}
}

func TestWhatGoTypesWouldChangeIsKept(t *testing.T) {
	for _, rest := range []string{
		`"spec":{"FIELD":0}`,
		`"spec":{"FIELD":null}`,
		`"spec":{"stallAfter":"60s","resources":{"limits":{"cpu":"0.5"}},"args":[],"env":[{"name":"A","value":""}]}`,
		`"spec":{"FIELD":2,"resources":{"limits":{"cpu":"1e1.5"}}}`,
		`"spec":{"FIELD":2,"newerField":{"big":9007199254740993,"text":"<\u2028>"}},"status":{"replicas":1,"newerField":true}`,
		`"spec":null`,
		`"metadata":{"name":"only-a-part"}`,
	} {
		in := func(version, field string) []byte {
			return fmt.Appendf(nil, `{"apiVersion":%q,"kind":"WebService",%s}`, version, strings.ReplaceAll(rest, "FIELD", field))
		}
		convertsTo(t, in(beta, "count"), stable, in(stable, "replicas"))
		convertsTo(t, in(stable, "replicas"), beta, in(beta, "count"))
		convertsTo(t, in(beta, "count"), beta, in(beta, "count"))
	}
}

func TestWhatCannotBeConvertedIsRefusedWithTheCause(t *testing.T) {
	for _, c := range [][3]string{
		{`{"apiVersion":"landfall.dev/v1beta1","kind":"WebService","spec":{"count":1,"replicas":2}}`, stable, "no replicas: write count"},
		{`{"apiVersion":"landfall.dev/v1beta1","kind":"WebService","spec":[]}`, stable, "the spec"},
		{`{"apiVersion":"landfall.dev/v1","kind":"WebService"}`, "landfall.dev/v2", `"landfall.dev/v2"`},
		{`{"apiVersion":"other.example/v1","kind":"WebService"}`, beta, `"other.example/v1"`},
		{`{"apiVersion":"landfall.dev/v1","kind":"Bucket"}`, beta, `"Bucket"`},
		{`null`, beta, "only a WebService"},
		{`{"apiVersion":`, beta, "reading the object"},
	} {
		if _, err := v1beta1.Convert([]byte(c[0]), c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s to %s: got %v, want an error with %s", c[0], c[1], err, c[2])
		}
	}
}
