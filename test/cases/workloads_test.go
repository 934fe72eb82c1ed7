package cases

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/landfall-dev/landfall/test/harness"
)

const (
	missing      = "image: $MISSING_IMAGE"
	unsafeSysctl = `securityContext: {sysctls: [{name: net.core.somaxconn, value: "1024"}]}`
)

var rolloutCases = []scenario{
	{
		name: "healthy-with-undeclared-target-port", steps: given(deployment("", ""), webService),
		want: "Ready Ready", says: []string{"no request was sent"},
	},
	{name: "zero-replicas", steps: given(workload("Deployment", "replicas: 0", pod("", ""))), want: "Idle ScaledToZero"},
	{
		name: "rolled-to-missing-image", steps: steps(apply(healthy), untilReady, apply(deployment(missing+", env: [{name: TOKEN, value: hunter2-hunter2}]", ""))),
		want: "Stalled Started ImageNotFound", says: []string{"$MISSING_IMAGE", "ServingOld:1", "containers[app].image", "rollout undo"}, never: []string{"hunter2"},
	},
	{
		name: "recovered-from-missing-image", steps: steps(apply(deployment(missing, "")), until("deployment/web", "ImageNotFound"), apply(healthy)),
		want: "Ready Ready", never: []string{"$MISSING_IMAGE"},
	},
	{
		name: "helm-release-rolled-to-missing-image", steps: steps(helmUpgrade(healthy), untilReady, helmUpgrade(deployment(missing, ""))),
		want: "Stalled Started ImageNotFound", says: []string{"$MISSING_IMAGE", "helm rollback web"}, never: []string{"kubectl rollout undo"},
	},
	{
		name: "paused-with-change", steps: steps(apply(healthy), untilReady, kubectl("rollout pause deployment/web"), kubectl("set image deployment/web app=$APP_V2")),
		want: "Stalled Applied Paused", says: []string{"paused"},
	},
	{name: "paused-without-change", steps: steps(apply(healthy), untilReady, kubectl("rollout pause deployment/web")), want: "Ready Ready"},
	{
		name: "min-ready-seconds", steps: given(workload("Deployment", "minReadySeconds: 500", pod("", ""))),
		want: "Progressing Healthy AwaitingMinReady",
	},
	{
		name: "recreated-with-missing-image",
		steps: steps(apply(workload("Deployment", "strategy: {type: Recreate}", pod("", ""))), untilReady,
			kubectl("set image deployment/web app=$MISSING_IMAGE")),
		want: "Stalled Started ImageNotFound", says: []string{"$MISSING_IMAGE", "Serving:0"},
	},
	{
		name: "statefulset-reverted", object: "statefulset/web",
		steps: steps(apply(workload("StatefulSet", "", pod("", ""))), until("statefulset/web", "Ready"),
			kubectl("set image statefulset/web app=$MISSING_IMAGE"), until("statefulset/web", "ImageNotFound"), kubectl("set image statefulset/web app=$APP_V1")),
		want: "Stalled Applied StalePodBlocksRollout", says: []string{"web-0", "delete pod/web-0"}, never: []string{"correct the image"},
	},
	{
		name: "statefulset-partition", object: "statefulset/web",
		steps: steps(apply(workload("StatefulSet", "replicas: 2, updateStrategy: {rollingUpdate: {partition: 1}}", pod("", ""))), until("statefulset/web", "Ready"),
			kubectl("set image statefulset/web app=$APP_V2")),
		want: "Ready Ready", says: []string{"Partition 1 keeps 1 pod"},
	},
	{
		name: "statefulset-on-delete", object: "statefulset/web",
		steps: steps(apply(workload("StatefulSet", "updateStrategy: {type: OnDelete}", pod("", ""))), until("statefulset/web", "Ready"), kubectl("set image statefulset/web app=$APP_V2")),
		want:  "Stalled Applied AwaitingPodDeletion", says: []string{"OnDelete"},
	},
	{
		name: "statefulset-behind-held-pod", object: "statefulset/web",
		steps: steps(apply(workload("StatefulSet", "", pod("", ""))), until("statefulset/web", "Ready"), hold("pod/web-0"), remove("pod/web-0")),
		want:  "Stalled Applied FinalizerPending", says: []string{"toy.example.com/cleanup", "web-0"},
	},
	{
		name: "daemonset-refused-by-kubelet", object: "daemonset/web", steps: given(workload("DaemonSet", "", pod("", unsafeSysctl))),
		want: "Stalled Started KubeletRejected", says: []string{"net.core.somaxconn"},
	},
	{
		name: "statefulset-pod-name-taken", object: "statefulset/web", steps: given(barePod("web-0", "", ""), workload("StatefulSet", "", pod("", ""))),
		want: "Stalled Applied PodNameTaken", says: []string{"web-0"},
	},
	{name: "daemonset-healthy", object: "daemonset/web", steps: given(workload("DaemonSet", "", pod("", ""))), want: "Ready Ready"},
	{
		name: "daemonset-matches-no-node", object: "daemonset/web", steps: given(workload("DaemonSet", "", pod("", "nodeSelector: {kubernetes.io/os: linxu}"))),
		want: "Idle NoNodeSelected", says: []string{"kubernetes.io/os=linxu", "kubernetes.io/os=linux"},
	},
	{
		name: "daemonset-rolled-to-missing-image", object: "daemonset/web",
		steps: steps(apply(workload("DaemonSet", "", pod("", ""))), until("daemonset/web", "Ready"), kubectl("set image daemonset/web app=$MISSING_IMAGE")),
		want:  "Stalled Started ImageNotFound", says: []string{"$MISSING_IMAGE", "containers[app].image"},
	},
	{
		name: "replicaset-template-fixed", object: "replicaset/web",
		steps: steps(apply(workload("ReplicaSet", "", pod(missing, ""))), until("replicaset/web", "ImageNotFound"), kubectl("set image replicaset/web app=$APP_V1")),
		want:  "Stalled Started ImageNotFound", says: []string{"$MISSING_IMAGE", "never updated"},
	},
	{
		name: "replicationcontroller-crash", object: "replicationcontroller/web",
		steps: given(object("v1", "ReplicationController", "web", "spec: {template: {metadata: {labels: {app: web}}, spec: "+pod("args: [-exit=3]", "")+"}}")),
		want:  "Stalled Started ContainerCrashed", says: []string{"code 3"},
	},
}

func helmUpgrade(manifest string) step {
	return func(e *harness.Env) {
		chart := e.T.TempDir()
		for path, text := range map[string]string{"Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}", "templates/web.yaml": "# The workload.\n" + e.Expand(manifest[len("---\n"):])} {
			path = filepath.Join(chart, path)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
				e.T.Fatal(err)
			}
		}
		if result := e.Helm("upgrade", "--install", "web", chart); result.Code != 0 {
			e.T.Fatal(result)
		}
	}
}

func job(spec, podSpec string) string {
	return object("batch/v1", "Job", "web", "spec: {template: {spec: "+podSpec+"}, "+spec+"}")
}

func cronJob(spec, container string) string {
	return object("batch/v1", "CronJob", "web", "spec: {jobTemplate: {spec: {backoffLimit: 0, template: {spec: "+pod(container, never)+"}}}, "+spec+"}")
}

const (
	never = "restartPolicy: Never"
	// often keeps a case from waiting a minute for each run.
	often = `schedule: "@every 5s"`
)

var batchCases = []scenario{
	{
		name: "cronjob-missing-image", object: "cronjob/web", steps: given(cronJob(`schedule: "* * * * *"`, missing)),
		want: "Stalled Started ImageNotFound", says: []string{"$MISSING_IMAGE", "Jobs are piling up"},
	},
	{
		name: "cronjob-last-run-failed", object: "cronjob/web", steps: given(cronJob(often+", concurrencyPolicy: Forbid", "args: [-exit=17]")),
		want: "Stalled Started ContainerCrashed", says: []string{"code 17"},
	},
	{
		name: "cronjob-blocked-by-stale-job", object: "cronjob/web",
		steps: steps(apply(cronJob(often+", concurrencyPolicy: Forbid", missing)), until("cronjob/web", "ImageNotFound"), apply(cronJob(often+", concurrencyPolicy: Forbid", "args: [-exit=0]"))),
		want:  "Stalled Applied StaleJobBlocksRuns", says: []string{"Forbid"},
	},
	{
		name: "cronjob-over-quota", object: "cronjob/web", steps: steps(quota("count/jobs.batch: 0"), apply(cronJob(often, "args: [-exit=0]"))),
		want: "Stalled Applied QuotaExceeded", says: []string{"count/jobs.batch"},
	},
	{name: "cronjob-between-runs", object: "cronjob/web", steps: given(cronJob(`schedule: "0 0 29 2 *"`, "args: [-exit=0]")), want: "Idle BetweenRuns"},
	{name: "cronjob-suspended", object: "cronjob/web", steps: given(cronJob(often+", suspend: true", missing)), want: "Idle Suspended"},
	{
		name: "job-exits-17", object: "job/web", steps: given(job("backoffLimit: 0", pod("args: [-exit=17]", never))),
		want: "Stalled Started ContainerCrashed", says: []string{"code 17", "BackoffLimitExceeded"},
	},
	{
		name: "job-succeeds-on-retry", object: "job/web",
		steps: given(job("", pod("args: [-fail-once=/data/tried, -exit=0], "+mountsData, "restartPolicy: OnFailure, volumes: [{name: data, emptyDir: {}}]"))),
		want:  "Ready Completed",
	},
	{
		name: "job-past-deadline", object: "job/web", steps: given(job("activeDeadlineSeconds: 2", pod("", never))),
		want: "Stalled Started DeadlineExceeded", says: []string{"deadline"},
	},
	{
		name: "job-kept-alive-by-helper", object: "job/web",
		steps: given(job("", "{restartPolicy: Never, containers: [{name: app, image: $APP_V1, args: [-exit=0]}, {name: proxy, image: $APP_V1}]}")),
		want:  "Progressing Healthy ContainerLingers", says: []string{"proxy"},
	},
	{name: "job-running", object: "job/web", steps: given(job("", pod("", never))), want: "Progressing Healthy JobRunning"},
	{name: "job-suspended", object: "job/web", steps: given(job("suspend: true", pod("", never))), want: "Idle Suspended"},
	{
		name: "job-missing-service-account", object: "job/web", steps: given(job("", pod("args: [-exit=0]", never+", serviceAccountName: runner"))),
		want: "Stalled Applied ServiceAccountNotFound", says: []string{"runner"},
	},
	{name: "pod-exits-17", object: "pod/web", steps: given(barePod("web", "args: [-exit=17]", never)), want: "Stalled Started ContainerCrashed", says: []string{"code 17"}},
	{name: "pod-completed", object: "pod/web", steps: given(barePod("web", "args: [-exit=0]", never)), want: "Ready Completed"},
	{
		name: "pod-past-deadline", object: "pod/web", steps: given(barePod("web", "", "activeDeadlineSeconds: 2")),
		want: "Stalled Started DeadlineExceeded", says: []string{"deadline"},
	},
}
