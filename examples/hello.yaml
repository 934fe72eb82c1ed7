# The least a WebService can say. The app listens on port 8080.
apiVersion: landfall.dev/v1
kind: WebService
metadata:
  name: hello
spec:
  image: example.com/hello:1.4
