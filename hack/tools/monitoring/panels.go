package main

import (
	"fmt"
	"strings"
)

var figures = []figure{
	{"Leaders", "none", 1, "sum(" + series("leader_election_master_status") + ")"},
	{"Replicas scraped", "none", 2, "sum(" + series("up") + ")"},
	{"Synced within 10 minutes", "percentunit", 0.95, `1 - landfall:objective_misses:sum{objective="freshness"} / landfall:objective_events:sum{objective="freshness"}`},
	{"Error budget left", "percentunit", 0.1, `landfall:objective_budget_left:ratio30d{objective="success"}`},
	{"Latency budget left", "percentunit", 0.1, `landfall:objective_budget_left:ratio30d{objective="latency"}`},
	{"Freshness budget left", "percentunit", 0.1, `landfall:objective_budget_left:ratio30d{objective="freshness"}`},
}

var rows = []row{
	{"Reconciles", []graph{
		{"Success rate", "percentunit", "A tenant's mistake is no error.", []line{
			{"{{controller}}", "1 - landfall:reconcile_errors:rate7m / (landfall:reconciles:rate7m > 0)"},
		}},
		{"Results", "ops", "A healthy pass ends as requeue_after, since it books its next resync.", []line{
			{"{{controller}} {{result}}", rate("controller, result", "controller_runtime_reconcile_total")},
		}},
		{"Duration", "s", "The objective is a p99 under 2 s.", []line{
			{"{{controller}} p95", quantile(0.95, "controller", "controller_runtime_reconcile_time_seconds")},
			{"{{controller}} p99", quantile(0.99, "controller", "controller_runtime_reconcile_time_seconds")},
		}},
		{"Budget burn rate", "none", "Over the last hour. At 1, a budget lasts exactly 30 days.", []line{
			{"{{objective}}", "landfall:objective_burn:rate1h"},
		}},
	}},
	{"Workers", []graph{
		{"Busy and maximum workers", "none", "", []line{
			{"{{controller}} busy", "sum by (controller) (" + series("controller_runtime_active_workers") + ")"},
			{"{{controller}} maximum", "max by (controller) (" + series("controller_runtime_max_concurrent_reconciles") + ")"},
		}},
		{"Longest-running reconcile", "s", "A line that keeps climbing is a stuck worker.", []line{
			{"{{controller}}", "max by (controller) (" + series("workqueue_longest_running_processor_seconds") + ")"},
		}},
		{"Step duration, p99", "s", "", []line{
			{"{{controller}} {{step}}", quantile(0.99, "controller, step", "landfall_reconcile_step_duration_seconds")},
		}},
	}},
	{"The leader's queue", []graph{
		{"Depth", "none", "", []line{{"{{controller}}", "landfall:workqueue_depth:sum"}}},
		{"Mean wait", "s", "After a failover this includes the time that the standby held each item.", []line{
			{"{{controller}}", rate("controller", "workqueue_queue_duration_seconds_sum") + " / " + rate("controller", "workqueue_queue_duration_seconds_count")},
		}},
		{"Adds and retries", "ops", "Every booked resync counts as a retry.", []line{
			{"{{controller}} adds", leaderRate("workqueue_adds_total")},
			{"{{controller}} retries", leaderRate("workqueue_retries_total")},
		}},
	}},
	{"Resources", []graph{
		{"By state", "none", "", []line{{"{{kind}} {{state}}", "sum by (kind, state) (" + series("landfall_resources") + ")"}}},
		{"Not ready, by stage", "none", "The first stage that was not reached.", []line{
			{"{{resource_namespace}} {{stage}}", "sum by (resource_namespace, stage) (" + series("landfall_resources", `stage!=""`) + ")"},
		}},
		{"Oldest sync", "s", "Up to five minutes is normal.", []line{
			{"{{kind}}", "time() - min by (kind) (" + series("landfall_last_sync_timestamp_seconds") + ")"},
		}},
		{"Paused and deleting", "none", "", []line{
			{"{{kind}} paused", "count by (kind) (" + series("landfall_paused_since_timestamp_seconds") + ")"},
			{"{{kind}} deleting", "count by (kind) (" + series("landfall_deleting_since_timestamp_seconds") + ")"},
		}},
	}},
	{"Rollouts", []graph{
		{"Change to served", "s", "", []line{
			{"p50", quantile(0.5, "", "landfall_change_to_served_seconds")},
			{"p95", quantile(0.95, "", "landfall_change_to_served_seconds")},
		}},
		{"Stage time, p95", "s", "", []line{{"{{stage}}", quantile(0.95, "stage", "landfall_stage_duration_seconds")}}},
		{"Probe results", "reqps", "", []line{{"{{leg}} {{result}}", rate("leg, result", "landfall_probes_total")}}},
		{"Probe duration, p95", "s", "", []line{{"{{leg}}", quantile(0.95, "leg", "landfall_probe_duration_seconds")}}},
	}},
	{"Calls", []graph{
		{"External calls", "reqps", "To DNS and S3 servers.", []line{
			{"{{protocol}} {{operation}} {{result}}", rate("protocol, operation, result", "landfall_external_calls_total")},
		}},
		{"External call duration, p95", "s", "", []line{
			{"{{protocol}} {{operation}}", quantile(0.95, "protocol, operation", "landfall_external_call_duration_seconds")},
		}},
		{"API requests", "reqps", "429 means that the API server is shedding load.", []line{{"{{code}}", rate("code", "rest_client_requests_total")}}},
		{"API request duration, p99", "s", "", []line{{"{{verb}}", quantile(0.99, "verb", "rest_client_request_duration_seconds")}}},
	}},
	{"Process", []graph{
		{"Cores", "none", "", []line{{"{{pod}}", rate("pod", "process_cpu_seconds_total")}}},
		{"Memory", "bytes", "", []line{{"{{pod}}", series("process_resident_memory_bytes")}}},
	}},
}

// series selects a metric from Landfall alone: other operators export many of the same names.
func series(metric string, matchers ...string) string {
	return metric + "{" + strings.Join(append([]string{`job="landfall-metrics"`}, matchers...), ", ") + "}"
}

func rate(by, counter string) string {
	return fmt.Sprintf("sum by (%s) (rate(%s[$__rate_interval]))", by, series(counter))
}

// leaderRate leaves out the standby, which queues every change too.
func leaderRate(counter string) string {
	return fmt.Sprintf("sum by (controller) (rate(%s[$__rate_interval]) and on (instance) landfall:leader:info)", series(counter))
}

func quantile(q float64, by, histogram string) string {
	return fmt.Sprintf("histogram_quantile(%g, %s)", q, rate(strings.TrimPrefix(by+", le", ", "), histogram+"_bucket"))
}
