package bucket

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

const (
	// namePrefix keeps clear of the prefixes that AWS reserves, and gives an IAM policy something to match.
	namePrefix  = "landfall-"
	maxName     = 63
	hashLength  = 16
	checkLength = 6
)

// Name returns the name of the bucket for a Bucket object. It ends in a hash of all three
// arguments, and then in a check by which [IsNamedBy] knows a bucket that lost its tags.
func Name(cluster, namespace, name string) string {
	readable := namePrefix + namespace + "-" + strings.ReplaceAll(name, ".", "-")
	readable = strings.TrimRight(readable[:min(len(readable), maxName-1-hashLength-checkLength)], "-")
	stem := readable + "-" + digest(hashLength, cluster, namespace, name)
	return stem + digest(checkLength, cluster, stem)
}

// IsNamedBy reports whether [Name] gave a bucket its name in that cluster.
func IsNamedBy(cluster, bucket string) bool {
	split := max(len(bucket)-checkLength, 0)
	return strings.HasPrefix(bucket, namePrefix) && bucket[split:] == digest(checkLength, cluster, bucket[:split])
}

func digest(length int, parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "/")))
	return hex.EncodeToString(sum[:])[:length]
}
