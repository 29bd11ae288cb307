packages:
  - packages/*
  - apps/*
  - e2e

engineStrict: true
confirmModulesPurge: false
ignoredBuiltDependencies:
  - esbuild
