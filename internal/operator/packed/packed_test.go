package packed_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/operator/packed"
)

func TestEachCopyIsTheWholeOriginal(t *testing.T) {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "web-1", ResourceVersion: "7", Labels: map[string]string{landfallv1.LabelService: "web", "team": "a"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: "app:1"}}},
	}
	o, err := new(packed.Packer).Pack(pod)
	if err != nil || o.Namespace != "shop" || o.Name != "web-1" || o.ResourceVersion != "7" || o.GetLabels()[landfallv1.LabelService] != "web" {
		t.Fatalf("got %+v, %v", o, err)
	}
	o.DeepCopyObject().(*corev1.Pod).Spec.Containers[0].Image = "changed"
	if got := o.DeepCopyObject(); !reflect.DeepEqual(got, pod) {
		t.Errorf("got %+v, want %+v", got, pod)
	}
}

func TestObjectsOfAnySizeComeBackWholeBeforeAndAfterTheDictionaryIsMade(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var packer packed.Packer
	stored := map[*packed.Object]*corev1.Pod{}
	for i := range 300 {
		var text strings.Builder
		for range 1 << random.IntN(15) {
			fmt.Fprintf(&text, "%x ", random.IntN(1<<(1+i%30)))
		}
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("web-", i), Annotations: map[string]string{"note": text.String()}}}
		o, err := packer.Pack(pod)
		if err != nil {
			t.Fatal(err)
		}
		stored[o] = pod
	}
	for o, pod := range stored {
		if !reflect.DeepEqual(o.DeepCopyObject(), pod) {
			t.Errorf("%s came back changed", pod.Name)
		}
	}
}
