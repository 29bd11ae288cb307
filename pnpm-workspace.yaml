packages:
  - packages/*
  - apps/*
  - e2e
  - test-kit

engineStrict: true
confirmModulesPurge: false
ignoredBuiltDependencies:
  - esbuild
overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3
