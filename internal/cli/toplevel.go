package cli

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

var sweepKinds = []schema.GroupKind{
	{Group: "apps", Kind: "Deployment"}, {Group: "apps", Kind: "StatefulSet"}, {Group: "apps", Kind: "DaemonSet"},
	{Group: "batch", Kind: "CronJob"}, {Group: "batch", Kind: "Job"}, {Kind: "Pod"},
}

func topLevel(_ *snapshot.View, objects []snapshot.Object) []snapshot.Object {
	return slices.DeleteFunc(objects, func(o snapshot.Object) bool { return len(o.GetOwnerReferences()) > 0 })
}
