package main

import (
	"fmt"
	"slices"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/shard"
)

const shards = "$.Values.sharding.shards"

// exposeShards gives each shard a copy of the Deployment. They share all else, and must: a shard with
// another namespace or digest key would rewrite the children of a service that moves to it.
func (c *chart) exposeShards(all *value) {
	name := schema{Type: "string", Pattern: fmt.Sprintf(`^[a-z0-9]([a-z0-9-]{0,%d}[a-z0-9])?$`, shard.MaxNameLength-2)}
	all.define("sharding.shards", []any{}, schema{Type: "array", UniqueItems: true, Items: &name},
		"Names of further operators. Each serves the WebServices whose label has its name, and the main one serves the rest.")
	all.define("sharding.label", landfallv1.LabelShard, labelKey, "That label.")

	c.at(deployment + " metadata/name").text += "{{ with $shard }}-{{ . }}{{ end }}"
	for _, place := range []string{" spec/selector/matchLabels", " spec/template/metadata/labels"} {
		c.at(deployment+place).add(&node{key: landfallv1.LabelShard, text: "{{ quote $shard }}"}, "$shard")
	}
	args := c.at(container + "args")
	args.add(&node{text: "--shard-name={{ $shard }}"}, "$shard")
	args.add(&node{text: `--shard-selector={{ $.Values.sharding.label }}{{ with $shard }}={{ . }}{{ else }} notin ({{ join "," ` + shards + ` }}){{ end }}`}, shards)
	c.at("Role/landfall-leader-election rules/1/resourceNames").add(&node{splice: `(include "landfall.shardLeases" $ | fromYamlArray)`}, shards)
}

// perShard repeats a document for the main operator, whose $shard is empty, and for each shard.
func perShard(lines []string) []string {
	return slices.Concat([]string{`{{- range $shard := prepend (` + shards + ` | default list) "" }}`}, lines, []string{"{{- end }}"})
}
