package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/landfall-dev/landfall/internal/collect/dump"
	"github.com/landfall-dev/landfall/internal/diagnose"
	"github.com/landfall-dev/landfall/internal/gate"
	"github.com/landfall-dev/landfall/internal/report"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

type waiting struct {
	selection
	judging
	files, images   []string
	timeout, settle span
	output          format
}

func (a *app) wait() *cobra.Command {
	w := waiting{timeout: span(10 * time.Minute), settle: span(gate.DefaultSettle)}
	cmd := &cobra.Command{
		Use:   "wait (TYPE/NAME ... | -f FILE | -l SELECTOR)",
		Short: "Wait until a release has landed, and fail early if it cannot",
		Long: `Follow objects through the stages until all are Ready and have stayed so for
the settling period. Fail as soon as one is Stalled, rolled back or superseded.

If the change may not have reached the cluster yet, as under GitOps, say what to
expect with --image or -f. The previous release then neither passes nor fails.

Exit codes: 0 landed, 2 failed, 3 or 4 timed out, 1 the command itself failed.`,
		Example: `  # After kubectl apply
  kubectl landfall wait -f manifests/

  # After helm upgrade
  helm get manifest shop | kubectl landfall wait -f -

  # After a push that Argo CD or Flux has yet to sync
  kubectl landfall wait deploy/web --image example.com/web:1.5 --timeout 15m`,
		ValidArgsFunction: a.completeObjects,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.runWait(cmd.Context(), &w, args) },
	}
	flags := cmd.Flags()
	w.selection.addFlags(flags)
	w.judging.addFlags(flags)
	w.output.addFlag(cmd)
	flags.StringArrayVarP(&w.files, "filename", "f", nil, "wait for the manifests at this `path`, or - for standard input")
	flags.StringSliceVar(&w.images, "image", nil, "wait until this `image` is the one that runs")
	flags.Var(&w.timeout, "timeout", "how long to wait for Ready")
	flags.Var(&w.settle, "settle", "how long all must stay Ready, with no restart")
	flags.BoolP("recursive", "R", true, "")
	_ = flags.MarkHidden("recursive") // It is accepted out of habit: directories are always read in depth.
	return cmd
}

func (a *app) runWait(ctx context.Context, w *waiting, args []string) error {
	switch {
	case len(args) == 0 && len(w.files) == 0 && w.selector == "":
		return errors.New("say what to wait for: TYPE/NAME, -f FILE or -l SELECTOR")
	case len(args) > 0 && len(w.files) > 0:
		return errors.New("give either names or -f, not both")
	case slices.Contains(w.images, "") || len(w.images) == 0 && w.flags.Changed("image"):
		return errors.New("--image is empty; is a variable not set?")
	}
	src, err := a.open(ctx, nil)
	if err != nil {
		return err
	}
	targets, err := a.targets(ctx, src, w, args)
	if err != nil {
		return err
	}
	page, start := a.out, time.Now()
	if w.output == asJSON {
		page = a.errOut
	}
	waiter := &gate.Waiter{
		Cluster: src.cluster, Targets: targets, Images: w.images, Options: a.judgeOptions(&w.judging),
		Settle: w.settle.duration(), Timeout: w.timeout.duration(),
	}
	narrate(waiter, page, start)
	reading, err := waiter.Wait(ctx)
	if page.Clear(); err != nil {
		return err
	}
	return a.conclude(src, w, reading, page, time.Since(start))
}

func narrate(waiter *gate.Waiter, page *report.Page, start time.Time) {
	progress := report.NewProgress(page)
	troubled := false
	waiter.OnTrouble = func(err error) {
		if !troubled {
			progress.Note(time.Since(start), "Still trying: "+err.Error())
		}
		troubled = true
	}
	waiter.OnReading = func(reading gate.Reading) {
		var note string
		if reading.Outcome == gate.Settling {
			note = fmt.Sprintf("Settling: it has to stay good for %s.", waiter.Settle)
		}
		if troubled {
			progress.Note(time.Since(start), "The cluster answers again.")
		}
		troubled = false
		progress.Show(time.Since(start), reading.Verdicts, note)
	}
}

func (a *app) conclude(src *source, w *waiting, reading gate.Reading, page *report.Page, took time.Duration) error {
	diagnose.SortWorstFirst(reading.Verdicts)
	result := &report.Result{Cluster: src.name, Time: src.cluster.Now(), Verdicts: reading.Verdicts}
	a.exitCode = result.ExitCode()
	ending := map[gate.Outcome]report.Span{
		gate.Passed: {Style: report.Green, Text: "Landed"},
		gate.Failed: {Style: report.Red, Text: "Failed"},
	}[reading.Outcome]
	page.Line(report.Span{Style: report.Faint, Text: fmt.Sprintf("%6.1fs  ", took.Seconds())}, cmp.Or(ending, report.Span{Style: report.Yellow, Text: "Timed out"}))
	page.Line()
	if err := a.print(result, w.output); err != nil {
		return err
	}
	if w.output == asText && len(result.Verdicts) > 1 && a.exitCode != report.ExitGood {
		// Whoever reads a pipeline's log cannot ask again about that moment.
		a.out.Line()
		a.out.Verdict(result, &result.Verdicts[0])
	}
	return nil
}

func (a *app) targets(ctx context.Context, src *source, w *waiting, args []string) ([]gate.Target, error) {
	if len(w.files) > 0 {
		return a.manifestTargets(src, w)
	}
	subjects, err := subjectsOf(src, args)
	if err != nil {
		return nil, err
	}
	var targets []gate.Target
	if len(subjects) > 0 && subjects[0].name != "" && w.selector == "" && !w.allNamespaces {
		for _, s := range subjects {
			targets = append(targets, gate.Target{Ref: s.ref(src.namespace)})
		}
		return targets, nil
	}
	c, err := w.choose(ctx, src, args)
	if err = cmp.Or(err, src.session.Trouble()); err != nil {
		return nil, err
	}
	for _, problem := range c.skipped {
		a.warn(problem)
	}
	for _, o := range c.objects {
		targets = append(targets, gate.Target{Ref: snapshot.RefOf(o)})
	}
	if len(targets) == 0 {
		return nil, errors.New("no object matches; to await one that does not exist yet, name it or use -f")
	}
	return targets, nil
}

func (s subject) ref(namespace string) snapshot.Ref {
	if !s.kind.Namespaced {
		namespace = ""
	}
	return snapshot.Ref{APIVersion: s.kind.GroupVersion().String(), Kind: s.kind.Kind, Namespace: namespace, Name: s.name}
}

func (a *app) manifestTargets(src *source, w *waiting) ([]gate.Target, error) {
	selector, err := labels.Parse(w.selector)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	d, err := dump.Read(a.streams.In, w.files...)
	if err != nil {
		return nil, err
	}
	// A gate that skipped a manifest could pass without it.
	if err := errors.Join(d.Skipped...); err != nil {
		return nil, err
	}
	var targets []gate.Target
	for _, o := range d.Objects() {
		if !selector.Matches(labels.Set(o.GetLabels())) || transient(o) {
			continue
		}
		ref := snapshot.RefOf(o)
		if ref.Name == o.GetGenerateName() {
			return nil, fmt.Errorf("%s has only a generateName; pipe in the output of kubectl create -o yaml, which has its name", ref)
		}
		ref.Namespace = cmp.Or(ref.Namespace, src.namespace)
		if kind, ok := src.catalog.Find(ref.GroupKind()); ok && !kind.Namespaced {
			ref.Namespace = ""
		}
		targets = append(targets, gate.Target{Ref: ref, Manifest: o})
	}
	if len(targets) == 0 {
		return nil, errors.New("the files hold nothing to wait for")
	}
	return targets, nil
}

// transient reports whether a manifest is a hook, which its tool runs and removes by itself, or is never applied.
func transient(o snapshot.Object) bool {
	annotations := o.GetAnnotations()
	return annotations["helm.sh/hook"] != "" || annotations["argocd.argoproj.io/hook"] != "" ||
		annotations["config.kubernetes.io/local-config"] == "true"
}
