package harness

import (
	"cmp"
	"os"
)

// Images of test/testapp, which answer "hello from v1" and "hello from v2", and one that does not exist.
var (
	AppV1        = Image("testapp:v1")
	AppV2        = Image("testapp:v2")
	MissingImage = Image("testapp:missing")
)

// Image returns the full name of NAME:TAG in the registry that the cluster pulls from.
func Image(name string) string {
	return cmp.Or(os.Getenv("LANDFALL_TEST_REGISTRY"), "localhost:5001") + "/" + name
}
