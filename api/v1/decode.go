package v1

import "k8s.io/apimachinery/pkg/util/json"

// UnmarshalJSON keeps a decoding error in Undecodable and
// leaves the spec empty.
//
// The schemas of some core types admit values that their Go types refuse, such
// as the quantity "1e1.5" or a port number above 2^31. Failing here would fail
// the whole list, and one tenant's object would stop the operator for everyone.
// An empty spec has no image, so the API server refuses to store it back.
func (s *WebServiceSpec) UnmarshalJSON(data []byte) error {
	type plain WebServiceSpec
	if err := json.Unmarshal(data, (*plain)(s)); err != nil {
		*s = WebServiceSpec{Undecodable: err.Error()}
	}
	return nil
}
