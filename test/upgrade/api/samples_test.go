package api

import (
	"os"
	"strings"
	"testing"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
)

// A rule that is added to the schema must not refuse what an earlier release stored.
func TestTheStoredSamplesAreStillAccepted(t *testing.T) {
	e := newEnv(t)
	e.startConverting()
	for file, name := range map[string]string{"webservice-v1.yaml": "web", "webservice-v1beta1.yaml": "api"} {
		text, err := os.ReadFile("../../../api/contract/samples/" + file)
		e.must(err)
		e.Apply(strings.Replace(string(text), "namespace: shop", "namespace: "+e.Namespace, 1), "--server-side", "--validate=strict")
		ws := &landfallv1.WebService{}
		if e.must(e.Get(name, ws)); ws.Spec.Replicas == nil || *ws.Spec.Replicas != 3 {
			t.Errorf("%s is stored as %+v", file, ws.Spec)
		}
	}
}
