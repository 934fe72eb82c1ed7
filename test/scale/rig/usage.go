//go:build linux

package rig

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

// MiB is the unit of every size in a result.
const MiB = 1 << 20

type use struct {
	pid, resident int
	cpuSeconds    float64
}

// usage returns what each program has used. The sandbox's /proc shows no others.
func usage() map[string]use {
	all := map[string]use{}
	processes, _ := procfs.AllProcs() // A process that ends meanwhile is left out.
	for _, p := range processes {
		args, _ := p.CmdLine()
		if stat, err := p.Stat(); err == nil && len(args) > 0 {
			name := filepath.Base(args[0])
			all[name] = use{p.PID, all[name].resident + stat.ResidentMemory(), all[name].cpuSeconds + stat.CPUTime()}
		}
	}
	return all
}

// guardMemory stands in for a control group, which a sandbox without a node does not have.
func (r *Rig) guardMemory(ctx context.Context) {
	for Sleep(ctx, time.Second) == nil {
		total := 0
		for _, u := range usage() {
			total += u.resident
		}
		if total > r.MemoryLimit {
			r.abort(fmt.Errorf("the sandbox holds %d MiB, and the limit is %d", total/MiB, r.MemoryLimit/MiB))
		}
	}
}

// Cost is what a stretch of time took.
type Cost struct {
	Seconds float64
	// CPU is the seconds of each program, and OperatorCPU the contender's.
	CPU         map[string]float64
	OperatorCPU float64
	// PeakRSS is the most MiB that the contender has held since it started.
	PeakRSS  float64
	Requests Requests
}

// Measure returns the cost of work, also if that fails.
func (r *Rig) Measure(work func() error) (Cost, error) {
	requests, before, began := r.CountRequests(), usage(), time.Now()
	failure := work()
	cost := Cost{Seconds: time.Since(began).Seconds(), CPU: map[string]float64{}}
	after := usage()
	for name, u := range after {
		if cost.CPU[name] = u.cpuSeconds; before[name].pid == u.pid {
			cost.CPU[name] -= before[name].cpuSeconds
		}
	}
	program := r.contender.Program()
	if p, err := procfs.NewProc(after[program].pid); err == nil {
		status, _ := p.NewStatus()
		cost.OperatorCPU, cost.PeakRSS = cost.CPU[program], float64(status.VmHWM)/MiB
	}
	var err error
	cost.Requests, err = requests()
	return cost, errors.Join(failure, err)
}

// Busiest lists the programs that took a twentieth or more of the CPU, with their seconds.
func (c Cost) Busiest() string {
	var total float64
	for _, seconds := range c.CPU {
		total += seconds
	}
	var parts []string
	for _, name := range slices.SortedFunc(maps.Keys(c.CPU), func(a, b string) int { return cmp.Compare(c.CPU[b], c.CPU[a]) }) {
		if c.CPU[name] >= total/20 {
			parts = append(parts, fmt.Sprintf("%s %.1f", name, c.CPU[name]))
		}
	}
	return strings.Join(parts, ", ")
}
