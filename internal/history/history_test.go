package history_test

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/apply"
	"github.com/landfall-dev/landfall/internal/history"
)

// formatOne is stored in clusters, and must stay readable.
const formatOne = `{"format":1,"template":{"metadata":{"annotations":{"landfall.dev/revision":"good"},"labels":{"app.kubernetes.io/version":"1.0"}},"spec":{"containers":[{"image":"app:1","name":"app"}]}}}`

func TestTheNewestOwnRecordIsReadAndOneThatCannotBeIsNone(t *testing.T) {
	ws := &landfallv1.WebService{ObjectMeta: metav1.ObjectMeta{Name: "web", UID: "ours"}}
	stored := func(number int64, data string, owner *landfallv1.WebService) *appsv1.ControllerRevision {
		return &appsv1.ControllerRevision{Revision: number, Data: runtime.RawExtension{Raw: []byte(data)}, ObjectMeta: metav1.ObjectMeta{
			OwnerReferences: []metav1.OwnerReference{apply.OwnerReference(owner)},
			Annotations:     map[string]string{"landfall.dev/served-generation": "4", "landfall.dev/rollback": `{"failedRevision":"bad","reason":"BadStatus"}`},
		}}
	}
	var record history.Record
	superseded, err := history.Store{}.Refresh(t.Context(), ws, &record, []*appsv1.ControllerRevision{
		stored(1, "{}", ws), stored(2, formatOne, ws), stored(3, "{}", &landfallv1.WebService{}),
	})
	if err != nil || len(superseded) != 1 || record.ServedRevision() != "good" || record.ServedVersion() != "1.0" || record.Generation != 4 || record.Rollback.FailedRevision != "bad" {
		t.Errorf("got %+v, %d superseded, %v", record, len(superseded), err)
	}
	for _, data := range []string{"", `{"format":2}`, `{"format":1,"template":{}}`} {
		record = history.Record{}
		if _, err := (history.Store{}).Refresh(t.Context(), ws, &record, []*appsv1.ControllerRevision{stored(1, data, ws)}); err != nil || record.Served != nil || record.Rollback.FailedRevision != "" {
			t.Errorf("%q gave %+v, %v", data, record, err)
		}
	}
}
