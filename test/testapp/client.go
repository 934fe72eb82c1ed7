package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/landfall-dev/landfall/test/testapp/fetch"
)

func getOnce(ctx context.Context, url string) error {
	response, err := fetch.Get(ctx, fetch.Request{URL: url})
	if err != nil {
		return err
	}
	fmt.Println(response.Status, response.Body)
	if response.Status >= http.StatusBadRequest {
		return fmt.Errorf("%s answered %d", url, response.Status)
	}
	return nil
}

// relay makes a request from inside the pod, and answers with what happened.
func relay(w http.ResponseWriter, r *http.Request) {
	var outcome fetch.Outcome
	var err error
	outcome.Response, err = fetch.Get(r.Context(), fetch.Request{URL: r.FormValue("url"), Host: r.FormValue("host")})
	if err != nil {
		outcome.Error = err.Error()
	}
	_ = json.NewEncoder(w).Encode(outcome)
}
