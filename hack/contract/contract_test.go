package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const repository = "../.."

func TestNothingPublicHasChanged(t *testing.T) {
	if err := check(repository, surfaces); err != nil {
		t.Error("\n" + err.Error())
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func failsWith(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("want an error with %q, got: %v", phrase, err)
		}
	}
}

// tree is a copy of what the facts are read from.
type tree struct {
	*testing.T
	root string
}

func copyTree(t *testing.T) tree {
	t.Helper()
	root := t.TempDir()
	files, err := filesUnder(repository, "", "api", "internal", "config", "charts", "hack/packaging")
	must(t, err)
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(repository, file))
		must(t, err)
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(root, file)), 0o755))
		must(t, os.WriteFile(filepath.Join(root, file), text, 0o644))
	}
	return tree{t, root}
}

func (t tree) edit(file, old, with string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(t.root, file))
	if must(t.T, err); !strings.Contains(string(text), old) {
		t.Fatalf("%s has no %q", file, old)
	}
	must(t.T, os.WriteFile(filepath.Join(t.root, file), []byte(strings.Replace(string(text), old, with, 1)), 0o644))
}

func (t tree) git(args ...string) {
	t.Helper()
	identity := []string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false", "-c", "tag.gpgSign=false"}
	_, err := git(t.root, append(identity, args...)...)
	must(t.T, err)
}

func (t tree) commit() {
	t.Helper()
	t.git("add", recordDir)
	t.git("commit", "--message=Record")
}

func only(names ...string) []surface {
	return slices.DeleteFunc(slices.Clone(surfaces), func(s surface) bool { return !slices.Contains(names, s.name) })
}

const (
	crd     = "config/crd/bases/landfall.dev_webservices.yaml"
	reasons = "internal/diagnose/reasons.go"
)

func TestABreakIsNamedAndRegeneratingDoesNotClearIt(t *testing.T) {
	for promise, edit := range map[string]struct{ surface, file, old, with string }{
		`WebService v1 .spec.drainSeconds {`:       {"api", crd, "  drainSeconds:", "  drainTime:"},
		`"default":8080`:                           {"api", crd, "default: 8080", "default: 80"},
		`"required":["image"]`:                     {"api", crd, "            - image\n", "            - image\n            - port\n"},
		`.spec.tier may be "Critical"`:             {"api", crd, "- Critical", "- Vital"},
		"reason ImageNotFound":                     {"names", reasons, `"ImageNotFound"`, `"NoSuchImage"`},
		"key landfall.dev/namespace-uid":           {"names", "internal/external/mark.go", "namespace-uid", "namespace-id"},
		"key landfall.dev/metrics":                 {"names", "config/components/network-policy/policy.yaml", "landfall.dev/metrics:", "landfall.dev/scrape:"},
		"field manager landfall-external":          {"names", "internal/controller/lifecycle/lifecycle.go", `"landfall-external"`, `"external"`},
		"api/v1 func WasCreated(metav1.Object)":    {"go", "api/v1/external.go", "func WasCreated", "func wasCreated"},
		"api/v1 type External interface":           {"go", "api/v1/external.go", "\tProviderName() string", "\tProviderName() string\n\tZone() string"},
		"doctor verdicts[].checks[].name may be L": {"plugin", "internal/doctor/verdict.go", `"Lease"`, `"Election"`},
		"rule NoLeader":                            {"monitoring", "config/monitoring/rules.yaml", "alert: NoLeader", "alert: Leaderless"},
		"chart value clusterEvidence boolean":      {"install", "charts/landfall/values.schema.json", `"clusterEvidence"`, `"evidence"`},
		"object ClusterRole/landfall-plugin":       {"install", "config/rbac/plugin_role.yaml", "name: landfall-plugin", "name: landfall-reader"},
		"sample dns-mark.zone":                     {"stored", samples + "/dns-mark.zone", "_landfall.", "_owner."},
	} {
		t.Run(promise, func(t *testing.T) {
			tree, one := copyTree(t), only(edit.surface)
			tree.edit(edit.file, edit.old, edit.with)
			failsWith(t, update(tree.root, one), "breaks users", promise)
			failsWith(t, check(tree.root, one), "breaks users", promise)
		})
	}
}

// The programs are linked in and cannot be edited here, so their records are given a promise that they do not keep.
func TestAProgramThatLacksWhatWasPromisedIsABreak(t *testing.T) {
	for name, promise := range map[string][2]string{
		"operator":   {"flag --adoption bool", "flag --adopt bool"},
		"plugin":     {"exit 2 for Progressing with Stalled", "exit 3 for Progressing with Stalled"},
		"monitoring": {"landfall_probes_total{leg,result}", "landfall_probes_total{leg}"},
		"stored":     {"snapshot question.probe bool", "snapshot question.probe string"},
	} {
		tree := copyTree(t)
		tree.edit(recordDir+"/"+name+".txt", promise[0], promise[1])
		failsWith(t, update(tree.root, only(name)), "breaks users", promise[1], "instead", promise[0])
	}
}

func TestAnAdditionOnlyAsksToBeRecorded(t *testing.T) {
	tree, some := copyTree(t), only("api", "names")
	tree.edit(reasons, "const (", "const (\nReasonNew Reason = \"New\"")
	tree.edit(crd, "- Critical", "- Critical\n                - Vital")
	err := check(tree.root, some)
	if failsWith(t, err, "make contract", "reason New", `may be "Vital"`); err != nil && strings.Contains(err.Error(), "breaks users") {
		t.Errorf("an addition counts as a break: %v", err)
	}
	must(t, update(tree.root, some))
	must(t, check(tree.root, some))
}

func TestDeletingFromTheRecordTakesNoPromiseBack(t *testing.T) {
	tree, names := copyTree(t), only("names")
	tree.git("init")
	tree.commit()
	tree.edit(reasons, "const (", "const (\nReasonNew Reason = \"New\"")
	must(t, update(tree.root, names))
	tree.commit()
	tree.git("tag", "v1.0.0")

	tree.edit(reasons, `"New"`, `"Newer"`)
	tree.edit(reasons, `"ImageNotFound"`, `"NoSuchImage"`)
	must(t, os.Remove(filepath.Join(tree.root, recordDir, "names.txt")))
	tree.commit()
	failsWith(t, update(tree.root, names), "promises:\n    reason ImageNotFound\n    reason New\n")

	must(t, os.WriteFile(filepath.Join(tree.root, withdrawnFile), []byte("# Why.\nreason ImageNotFound\nreason New\n"), 0o644))
	must(t, update(tree.root, names))
	must(t, check(tree.root, names))
}
