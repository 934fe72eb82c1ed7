package servers

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go"
)

// Two keys of one administrator, so that a test can rotate.
const (
	AccessKey     = "AKIDFIRSTFORTESTS"
	SecretKey     = "first-secret-only-for-the-tests"
	NextAccessKey = "AKIDSECONDFORTESTS"
	NextSecretKey = "second-secret-only-for-the-tests"
)

// S3 is SeaweedFS.
type S3 struct {
	// Endpoint is its URL.
	Endpoint string
	Client   *s3.Client
}

func newS3(ip string) S3 {
	endpoint := "http://" + net.JoinHostPort(ip, "8333")
	return S3{Endpoint: endpoint, Client: s3.New(s3.Options{
		BaseEndpoint: &endpoint, UsePathStyle: true, Region: "us-east-1", Credentials: credentials.NewStaticCredentialsProvider(AccessKey, SecretKey, ""),
	})}
}

func (s *Servers) startSeaweedFS(ctx context.Context, ip string) error {
	identities := fmt.Sprintf(`{"identities": [{"name": "admin", "actions": ["Admin", "Read", "Write", "List", "Tagging"],
		"credentials": [{"accessKey": %q, "secretKey": %q}, {"accessKey": %q, "secretKey": %q}]}]}`, AccessKey, SecretKey, NextAccessKey, NextSecretKey)
	// Each bucket would otherwise get seven volumes.
	env := []string{"WEED_MASTER_VOLUME_GROWTH_COPY_1=1", "TMPDIR=" + s.dir}
	return s.start(ctx, map[string]string{"identities.json": identities}, env, "weed", "-logtostderr", "server", "-dir=.", "-ip="+ip,
		"-master.peers=none", "-master.telemetry=false", "-master.volumeSizeLimitMB=64", "-volume.max=2000", "-volume.port=9340", "-volume.minFreeSpace=1MiB",
		"-filer.localSocket="+s.dir+"/filer.sock", "-s3", "-s3.config=identities.json", "-s3.port.iceberg=0", "-s3.localSocket="+s.dir+"/s3.sock")
}

// warmUp succeeds once an object can be stored, which is later than the first answer.
func (s S3) warmUp(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	_, _ = s.Client.CreateBucket(ctx, &s3.CreateBucketInput{Bucket: new("warm-up")}) // It exists on a second try.
	return s.Put(ctx, "warm-up", "key", "text")
}

// Buckets returns the name of every bucket.
func (s S3) Buckets(ctx context.Context) (names []string, err error) {
	out, err := s.Client.ListBuckets(ctx, &s3.ListBucketsInput{})
	if err != nil {
		return nil, err
	}
	for _, bucket := range out.Buckets {
		names = append(names, *bucket.Name)
	}
	return names, nil
}

// Tags returns a bucket's tags.
func (s S3) Tags(ctx context.Context, bucket string) (map[string]string, error) {
	tags := map[string]string{}
	out, err := s.Client.GetBucketTagging(ctx, &s3.GetBucketTaggingInput{Bucket: &bucket})
	if refusal, ok := errors.AsType[smithy.APIError](err); ok && refusal.ErrorCode() == "NoSuchTagSet" {
		return tags, nil
	} else if err != nil {
		return nil, err
	}
	for _, tag := range out.TagSet {
		tags[*tag.Key] = aws.ToString(tag.Value)
	}
	return tags, nil
}

// Put stores an object.
func (s S3) Put(ctx context.Context, bucket, key, text string) error {
	_, err := s.Client.PutObject(ctx, &s3.PutObjectInput{Bucket: &bucket, Key: &key, Body: strings.NewReader(text)})
	return err
}

// Contents returns the first thousand objects in a bucket, by key.
func (s S3) Contents(ctx context.Context, bucket string) (map[string]string, error) {
	listed, err := s.Client.ListObjectsV2(ctx, &s3.ListObjectsV2Input{Bucket: &bucket})
	if err != nil {
		return nil, err
	}
	contents := map[string]string{}
	for _, object := range listed.Contents {
		out, err := s.Client.GetObject(ctx, &s3.GetObjectInput{Bucket: &bucket, Key: object.Key})
		if err != nil {
			return nil, err
		}
		text, err := io.ReadAll(out.Body)
		if err := errors.Join(err, out.Body.Close()); err != nil {
			return nil, err
		}
		contents[*object.Key] = string(text)
	}
	return contents, nil
}
