//go:build linux

package rig

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/landfall-dev/landfall/test/audit"
)

// Requests counts what the API server logged for one account, refused or not, as in "patch deployments.apps".
// It leaves out what does not grow with the fleet: watches, discovery, the Lease and its event, and reviews of who scrapes.
type Requests map[string]int

// Reads returns the number of gets and lists.
func (r Requests) Reads() int { return r.count("get", "list") }

// Writes returns the number of the others.
func (r Requests) Writes() int {
	return r.count("create", "update", "patch", "delete", "deletecollection")
}

func (r Requests) count(verbs ...string) (total int) {
	for request, n := range r {
		if verb, _, _ := strings.Cut(request, " "); slices.Contains(verbs, verb) {
			total += n
		}
	}
	return total
}

// CountRequests returns a function that gives the contender's requests from now on.
func (r *Rig) CountRequests() func() (Requests, error) {
	offset, err := auditEnd()
	return func() (Requests, error) {
		if err != nil {
			return nil, err
		}
		return requestsSince(offset, r.contender.Account())
	}
}

func isOverhead(r *audit.Request, home string) bool {
	return r.Verb == "watch" || r.ObjectRef.Resource == "" || r.ObjectRef.Namespace == home || strings.HasSuffix(r.ObjectRef.Resource, "reviews")
}

func auditLog() string { return os.Getenv("LANDFALL_SANDBOX_AUDIT_LOG") }

func auditEnd() (int64, error) {
	info, err := os.Stat(auditLog())
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

func requestsSince(offset int64, account client.ObjectKey) (Requests, error) {
	end, err := auditEnd()
	if err != nil || end < offset {
		return nil, errors.Join(errors.New("the audit log was rotated, so requests cannot be counted"), err)
	}
	file, err := os.Open(auditLog())
	if err != nil {
		return nil, err
	}
	defer file.Close()
	user, requests := "system:serviceaccount:"+account.Namespace+":"+account.Name, Requests{}
	lines := bufio.NewScanner(io.NewSectionReader(file, offset, end-offset))
	for lines.Scan() {
		var r audit.Request
		// The first and the last line may be cut.
		if !bytes.Contains(lines.Bytes(), []byte(user)) || json.Unmarshal(lines.Bytes(), &r) != nil {
			continue
		}
		if r.User.Username == user && !isOverhead(&r, account.Namespace) {
			requests[r.Verb+" "+r.Resource()]++
		}
	}
	return requests, lines.Err()
}
