packages:
  - packages/*
  - bench

# Every native module here ships prebuilt, so installing runs no scripts and needs no compiler.
allowBuilds:
  esbuild: false

# pdf.js runs only in the browser, so it does not need a canvas for Node.
overrides:
  pdfjs-dist>@napi-rs/canvas: "-"
