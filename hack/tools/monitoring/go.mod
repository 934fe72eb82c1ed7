module github.com/landfall-dev/landfall/hack/tools/monitoring

go 1.26.0

tool github.com/landfall-dev/landfall/hack/tools/monitoring

require github.com/grafana/grafana-foundation-sdk/go v0.0.22
