// Package external holds what DNS records and buckets share: the ownership
// mark, the failures, and the gate through which every call to a provider goes.
package external

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/diagnose"
)

// Mark says whose a record or bucket is. It is stored with it, at the provider.
type Mark struct {
	Cluster      string
	Namespace    string
	NamespaceUID types.UID
	Name         string
	UID          types.UID
}

const (
	keyCluster      = "landfall.dev/cluster"
	keyNamespace    = "landfall.dev/namespace"
	keyNamespaceUID = "landfall.dev/namespace-uid"
	keyName         = "landfall.dev/name"
	keyUID          = "landfall.dev/uid"
)

// Tags returns the mark as keys and values.
func (m Mark) Tags() map[string]string {
	return map[string]string{
		keyCluster: m.Cluster, keyNamespace: m.Namespace, keyNamespaceUID: string(m.NamespaceUID), keyName: m.Name, keyUID: string(m.UID),
	}
}

// MarkIn returns the mark among tags. A part of one counts, and is nobody's.
func MarkIn(tags map[string]string) Mark {
	return Mark{
		Cluster: tags[keyCluster], Namespace: tags[keyNamespace], NamespaceUID: types.UID(tags[keyNamespaceUID]),
		Name: tags[keyName], UID: types.UID(tags[keyUID]),
	}
}

// IsZero reports whether there is no mark.
func (m Mark) IsZero() bool { return m == Mark{} }

// Names reports whether m is the mark of the object with this UID.
func (m Mark) Names(cluster string, uid types.UID) bool { return m.Cluster == cluster && m.UID == uid }

// MayClaim returns nil if what carries the mark found is m's own, or was left by an
// earlier object of its name. An earlier namespace's takes the administrator's grant.
func (m Mark) MayClaim(id string, found Mark, terms *landfallv1.ProviderTerms) error {
	grant := landfallv1.Grant{ExternalID: id, NamespaceUID: string(m.NamespaceUID)}
	var whose string
	switch {
	case found.IsZero():
		whose = "exists, and has no mark of Landfall's"
	case found.Cluster != m.Cluster:
		whose = fmt.Sprintf("belongs to %q in another cluster, %q", found.Namespace+"/"+found.Name, found.Cluster)
	case found.Namespace != m.Namespace || found.Name != m.Name:
		whose = fmt.Sprintf("belongs to %q", found.Namespace+"/"+found.Name)
	case found.NamespaceUID != m.NamespaceUID && !slices.Contains(terms.Grants, grant):
		whose = fmt.Sprintf("was left by an earlier namespace of this name. To hand it over, the administrator adds "+
			"{externalID: %q, namespaceUID: %q} to the provider's grants", id, m.NamespaceUID)
	default:
		return nil
	}
	return Fail(diagnose.ReasonOwnedElsewhere, "%s %s", id, whose)
}
