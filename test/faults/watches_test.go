package faults

import (
	"bufio"
	"encoding/binary"
	"io"
	"maps"
	"net/http"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// watches carries the operator's watches, one event at a time.
type watches struct {
	// held has the resources whose events wait, which keeps the operator's cache of them stale.
	held sync.Map
	// losing drops events, and repeating sends each twice.
	losing, repeating atomic.Bool
	// expired has the resources that lost an event, and whose next watch must start with a list.
	expired                 sync.Map
	delayed, lost, repeated atomic.Int32
}

func (ws *watches) stream(w http.ResponseWriter, request *http.Request) {
	resource := path.Base(request.URL.Path)
	if _, expired := ws.expired.LoadAndDelete(resource); expired && !request.URL.Query().Has("sendInitialEvents") {
		writeStatus(w, http.StatusGone, metav1.StatusReasonExpired)
		return
	}
	out := upstream(request.Context(), request, cluster.Host, nil)
	out.Header.Del("Accept-Encoding")
	response, err := asOperator.RoundTrip(out)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	defer response.Body.Close()
	maps.Copy(w.Header(), response.Header)
	w.WriteHeader(response.StatusCode)
	events, framed := bufio.NewReader(response.Body), strings.Contains(response.Header.Get("Content-Type"), "protobuf")
	for http.NewResponseController(w).Flush() == nil {
		event, err := nextEvent(events, framed)
		if err != nil {
			_, _ = w.Write(event) // A refusal is no event, and has no line end.
			return
		}
		if ws.stall(request, &ws.delayed, func() bool { _, held := ws.held.Load(resource); return held }); ws.stall(request, &ws.lost, ws.losing.Load) {
			// As after a compaction: the events are gone, and only a new list shows their outcome.
			ws.expired.Store(resource, true)
			return
		}
		if ws.repeating.Load() {
			ws.repeated.Add(1)
			event = append(event, event...)
		}
		_, _ = w.Write(event)
	}
}

// stall waits while a condition holds, and counts and reports whether it did.
func (*watches) stall(request *http.Request, count *atomic.Int32, holds func() bool) bool {
	if !holds() {
		return false
	}
	for count.Add(1); holds() && request.Context().Err() == nil; {
		time.Sleep(interval)
	}
	return true
}

func nextEvent(events *bufio.Reader, framed bool) ([]byte, error) {
	if !framed {
		return events.ReadBytes('\n')
	}
	length, err := events.Peek(4)
	if err != nil {
		return nil, err
	}
	event := make([]byte, 4+binary.BigEndian.Uint32(length))
	if _, err := io.ReadFull(events, event); err != nil {
		return nil, err
	}
	return event, nil
}
