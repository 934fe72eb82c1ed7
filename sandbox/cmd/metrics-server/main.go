// Command metrics-server is metrics-server for the end-to-end tests. It is built on the sandbox's
// Kubernetes libraries, which spares compiling a second, older copy of them.
package main

import (
	"log"

	"github.com/spf13/pflag"
	genericapiserver "k8s.io/apiserver/pkg/server"
	"k8s.io/kube-openapi/pkg/common"
	"k8s.io/kube-openapi/pkg/util"
	"k8s.io/kube-openapi/pkg/validation/spec"
	"sigs.k8s.io/metrics-server/cmd/metrics-server/app/options"
	"sigs.k8s.io/metrics-server/pkg/api/generated/openapi"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	opts := options.NewOptions()
	for _, set := range opts.Flags().FlagSets {
		pflag.CommandLine.AddFlagSet(set)
	}
	pflag.Parse()
	config, err := opts.ServerConfig()
	if err != nil {
		return err
	}
	config.Apiserver.OpenAPIConfig.GetDefinitions = definitions
	config.Apiserver.OpenAPIV3Config.GetDefinitions = definitions
	config.Apiserver.OpenAPIV3Config.Definitions = nil
	server, err := config.Complete()
	if err != nil {
		return err
	}
	return server.RunUntil(genericapiserver.SetupSignalHandler())
}

// definitions keys metrics-server's schemas by OpenAPI model name, as current libraries expect,
// in place of Go import path.
func definitions(ref common.ReferenceCallback) map[string]common.OpenAPIDefinition {
	renamed := map[string]common.OpenAPIDefinition{}
	for name, definition := range openapi.GetOpenAPIDefinitions(func(name string) spec.Ref { return ref(util.ToRESTFriendlyName(name)) }) {
		for i, dependency := range definition.Dependencies {
			definition.Dependencies[i] = util.ToRESTFriendlyName(dependency)
		}
		renamed[util.ToRESTFriendlyName(name)] = definition
	}
	return renamed
}
