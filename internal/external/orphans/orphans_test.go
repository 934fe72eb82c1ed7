package orphans

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/external"
)

func TestWhatChangesDuringTheSurveyIsNeitherOrphanedNorMissing(t *testing.T) {
	object := func(id, state string, provider landfallv1.DNSLabel) landfallv1.External {
		annotations := map[string]string{landfallv1.AnnotationExternalID: id, landfallv1.AnnotationExternalState: state, landfallv1.AnnotationProviderNamespace: "ours"}
		return &landfallv1.Bucket{ObjectMeta: metav1.ObjectMeta{Name: id, UID: types.UID(id), Annotations: annotations}, Spec: landfallv1.BucketSpec{Provider: provider}}
	}
	made := func(id string) landfallv1.External { return object(id, landfallv1.ExternalCreated, "p") }
	marked := func(uid types.UID) holding { return holding{mark: external.Mark{UID: uid}} }
	another := made("another installation's")
	another.GetAnnotations()[landfallv1.AnnotationProviderNamespace] = "theirs"
	steady := []landfallv1.External{another, made("fine"), made("lost"), made("taken"), object("half", landfallv1.ExternalCreating, "p"), object("unread", landfallv1.ExternalCreated, "down")}
	before := append([]landfallv1.External{made("deleted later"), made("deleted early"), object("made late", "", "p")}, steady...)
	after := append([]landfallv1.External{made("made early"), made("made late")}, steady...)
	have := inventory{provider: "p", covers: func(landfallv1.External) bool { return true }, holdings: map[string]holding{
		"fine": marked("fine"), "deleted later": marked("deleted later"), "made early": marked("made early"), "taken": marked("gone"), "half": {}, "untagged": {},
	}}

	report := &Report{}
	report.compare("Bucket", "ours", []inventory{have}, before, after)
	report.sort()
	var got []string
	for _, f := range report.Findings {
		got = append(got, fmt.Sprint(f.Class, " ", f.ExternalID))
	}
	if want := "[Missing lost Missing taken Orphaned taken Orphaned untagged]"; fmt.Sprint(got) != want || report.Matched != 1 || len(report.NotChecked) != 1 {
		t.Errorf("got %+v, want %s", report, want)
	}
}
