packages:
  - packages/*
  - bench

# Every native module here ships prebuilt, so installing runs no scripts and needs no compiler.
allowBuilds:
  esbuild: false
