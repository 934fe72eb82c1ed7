# Code generated from config/ by hack/tools/olm. DO NOT EDIT.
FROM scratch
LABEL operators.operatorframework.io.index.configs.v1=/configs
COPY configs /configs
