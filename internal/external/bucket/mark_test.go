package bucket

import (
	"net/http"
	"os"
	"strings"
	"testing"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/external"
)

// Marks like this are on buckets already. One that is no longer understood leaves its data with no owner.
func TestAStoredMarkIsReadAndWrittenAsItWas(t *testing.T) {
	text, err := os.ReadFile("../../../api/contract/samples/bucket-mark.xml")
	if err != nil {
		t.Fatal(err)
	}
	stored := strings.Join(strings.Fields(string(text)), "")
	s := scripted(t, "us-east-1", exchange{"GET ?tagging", http.StatusOK, stored}, exchange{"PUT ?tagging " + strings.TrimPrefix(stored, "<Tagging>"), http.StatusOK, ""})
	want := external.Mark{Cluster: "prod", Namespace: "shop", NamespaceUID: "1111", Name: "web", UID: "2222"}
	if found, err := s.Inspect(t.Context(), "web"); err != nil || found.Mark != want || found.Policy != landfallv1.DeletionRetain {
		t.Errorf("it reads as %+v, %v", found, err)
	}
	if err := s.Tag(t.Context(), "web", State{}, want, landfallv1.DeletionRetain); err != nil {
		t.Error(err)
	}
}
