package webservice

import (
	"context"
	"fmt"
	"slices"

	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/check/probe"
	"github.com/landfall-dev/landfall/internal/operator/children"
)

// The cache's indexes.
const (
	indexService = "service"
	indexHost    = "host"
	indexGateway = "gateway"
)

type index struct {
	object client.Object
	name   string
	values client.IndexerFunc
}

var webServiceIndexes = []index{{&landfallv1.WebService{}, indexGateway, gatewaysOf}, {&landfallv1.WebService{}, indexHost, hostsOf}}

func indexesOn(kinds ...children.Kind) (indexes []index) {
	for _, k := range kinds {
		if indexes = append(indexes, index{k.Object, indexService, serviceLabel}); k.Route {
			indexes = append(indexes, index{k.Object, indexHost, hostsOf})
		}
	}
	return indexes
}

func addIndexes(ctx context.Context, informers cache.Informers, indexes []index) error {
	for _, i := range indexes {
		if err := i.addTo(ctx, informers); err != nil {
			return fmt.Errorf("preparing the cache for %T: %w", i.object, err)
		}
	}
	return nil
}

func (i index) addTo(ctx context.Context, informers cache.Informers) error {
	if i.name != indexService {
		return informers.IndexField(ctx, i.object, i.name, i.values)
	}
	informer, err := informers.GetInformer(ctx, i.object, cache.BlockUntilSynced(false))
	if err != nil {
		return err
	}
	// IndexField files each object a second time, for lists across namespaces. This index has every pod,
	// and is only asked within one, so it leaves that out. Its name and keys are the ones that List looks for.
	return informer.AddIndexers(toolscache.Indexers{"field:" + i.name: func(item any) (keys []string, _ error) {
		if o, ok := item.(client.Object); ok {
			for _, value := range i.values(o) {
				keys = append(keys, o.GetNamespace()+"/"+value)
			}
		}
		return keys, nil
	}})
}

func serviceLabel(o client.Object) []string {
	if name := o.GetLabels()[landfallv1.LabelService]; name != "" {
		return []string{name}
	}
	return nil
}

func hostsOf(o client.Object) []string {
	if ws, ok := o.(*landfallv1.WebService); ok {
		return probe.Hosts(&ws.Spec.Expose)
	}
	var hosts []string
	for _, claim := range claimsOf(o) {
		hosts = append(hosts, claim.Host)
	}
	return slices.Compact(hosts)
}

func gatewaysOf(o client.Object) []string {
	var names []string
	if ws, ok := o.(*landfallv1.WebService); ok {
		for _, key := range gatewayKeys(ws) {
			names = append(names, key.String())
		}
	}
	return names
}
