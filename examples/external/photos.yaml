# A service with a DNS record and a bucket, from the providers in providers.yaml.
apiVersion: landfall.dev/v1
kind: WebService
metadata:
  name: photos
  namespace: team-media
spec:
  image: example.com/photos:3.1
  expose:
    hosts: [photos.team-media.example.com]
  dns:
    provider: public
  bucket:
    provider: storage
    # The default, Retain, keeps the data when the WebService goes.
    deletionPolicy: Delete
  env:
    - name: UPLOAD_TO
      value: s3://$(BUCKET_NAME)/uploads
