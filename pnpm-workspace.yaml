packages:
  - packages/*
  - bench

# Every native module here ships prebuilt, so installing runs no scripts and needs no compiler.
allowBuilds:
  esbuild: false

# pdf.js runs only in the browser, so it does not need a canvas for Node.
overrides:
  pdfjs-dist>@napi-rs/canvas: "-"
  # For dockerode's BuildKit sessions and its own SSH client, which OtterBot does not use.
  "dockerode>@grpc/grpc-js": "-"
  "dockerode>@grpc/proto-loader": "-"
  "dockerode>protobufjs": "-"
  "docker-modem>ssh2": "-"
